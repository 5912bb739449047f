// The list of downloads, for the whole file or a part of it.

/** @import { Doc, Download, Option } from "../types.js" */
import { call } from "../engine/core.js";
import { attempt, change, state } from "../state.js";
import { h } from "../ui/dom.js";
import { settled } from "../work/document.js";
import { download, downloadText, linkStart } from "../work/transfer.js";
import { button, closeDialog, labelled, openDialog, select } from "./parts.js";
import { showShared } from "./share.js";

/** @param {Doc} doc @param {Download} what @param {object} [part] */
export function fetchFile(doc, what, part) {
  closeDialog();
  attempt(() => download(doc, what, part), "Making your file");
}

/** @param {Doc} doc */
export const share = (doc) => attempt(async () => showShared(await call("share", { ...(await settled(doc)), choice: linkStart() })));

const lists = { sides: "Side", players: "Player", groups: "Group", units: "Unit" };

/** @param {Doc} doc */
export async function showDownloads(doc) {
  const isTemplate = doc.view?.isTemplate;
  /** With errors there is no part to choose, but the file itself can still be had. @type {Record<string, Option[]>} */
  const choices = isTemplate ? {} : await settled(doc).then((subject) => call("parts", subject)).catch(() => ({}));
  /** @type {Record<string, string>} */
  const chosen = {};
  const part = () => ({ ...Object.fromEntries(Object.keys(lists).map((list) => [list, chosen[list] ? [chosen[list]] : []])), sort: chosen.sort });
  /** @param {string} list @param {string} label @param {Option[]} options */
  const chooser = (list, label, options) => labelled(`part-${list}`, label, select({ id: `part-${list}` }, options, chosen[list] ?? options[0].value, (value) => change(void (chosen[list] = value))));
  const text = () => {
    closeDialog();
    attempt(() => downloadText(doc));
  };
  openDialog("downloads", state.narrow && !isTemplate ? "Share or download" : "Download", () => [
    choices.sort && h("details", {}, h("summary", { id: "part" }, "Only a part, or in another order"), h("div.naming", {},
      Object.entries(lists).map(([list, label]) => choices[list].length > (list === "groups" ? 0 : 1) && chooser(list, label, [{ value: "", words: "All" }, ...choices[list]])),
      chooser("sort", "Order of units, by", choices.sort))),
    h(
      "div.menu",
      {},
      state.narrow && !isTemplate && button("share", "Share a link", () => share(doc), { sign: "link" }),
      !isTemplate && state.setup?.downloads.map((what) =>
        (doc.view?.battle ? !what.forFleets : !what.forBattles) && button(`download-${what.id}`, what.label, () => fetchFile(doc, what, part()), { sign: "download" })),
      button("download-text", `${isTemplate ? "This file" : doc.view?.battle ? "Battle file" : "Fleet file"} (YAML)`, text, { sign: "download" }),
    ),
  ]);
}
