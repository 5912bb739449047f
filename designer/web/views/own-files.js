// Choosing a file of one's own for a fleet to use: an include, a form, a font, a language or a picture.

/** @import { About, Control, Doc } from "../types.js" */
import { call } from "../engine/core.js";
import { describeAll } from "../library/listing.js";
import { add, fileNamed } from "../library/records.js";
import { attempt, state } from "../state.js";
import { h } from "../ui/dom.js";
import { edit, settled } from "../work/document.js";
import { docOf } from "../work/keeping.js";
import { visit } from "../work/opening.js";
import { receive } from "../work/transfer.js";
import { button, chooseFiles, closeDialog, iconButton, openDialog } from "./parts.js";

const pictures = { kinds: ["picture"], accept: ".png,.jpg,.jpeg,.svg" };

/** By the key that names the file. @type {Record<string, {title: string, kinds: string[], accept: string, start?: [method: string, label: string, from: string]}>} */
const choices = {
  include: { title: "Include a file", kinds: ["navy", "tables", "fleet"], accept: "" },
  template: { title: "A form of your own", kinds: ["template"], accept: "", start: ["startTemplate", "Start from the form in use", "form"] },
  font: { title: "A font of your own", kinds: ["font"], accept: ".ttf" },
  lang: { title: "A language of your own", kinds: ["language"], accept: "", start: ["startLanguage", "Start from the language in use", "lang"] },
  picture: { title: "A picture for its record and counter", ...pictures },
  emblem: { title: "An emblem for page heads and counters", ...pictures },
};

/** @param {Doc} doc @param {Pick<Control, "of" | "path">} control */
export async function chooseFile(doc, { of, path }) {
  const key = String(path.at(-1));
  const [{ title, kinds, accept, start }, model] = [choices[key], doc.view?.model];
  await describeAll();
  /** @type {(About & {name: string})[]} */
  const all = await call("candidates", await settled(doc));
  const suitable = all.filter(({ kind, game }) => kinds.includes(kind) && [model?.game, ""].includes(game));
  const use = (/** @type {string} */ name) => {
    closeDialog();
    edit({ op: key === "include" ? "add" : "set", of, path, value: name }, doc);
  };
  const fromDevice = (/** @type {File[]} */ files) =>
    attempt(async () => {
      closeDialog();
      for (const record of await receive(files, false)) use(record.name);
    });
  /** Copies what is in use to the library, to be changed as text. */
  const startOwn = async () => {
    const file = await call(start?.[0] ?? "", { game: model?.game, choice: model?.extras[start?.[2] ?? ""].value });
    const id = await add(file);
    use(file.name);
    await settled(doc);
    visit(docOf(id), "yaml", true);
  };
  openDialog("choose-file", title, () => [
    h("div.menu", {}, suitable.map((file, i) =>
      h("button.offer", { id: `candidate-${i}`, onclick: () => use(file.name) }, h("span", {}, h("b", {}, file.title), " ", file.summary), h("small", {}, file.name)),
    )),
    doc.served
      ? h("p.hint", {}, `${suitable.length ? "These are" : "There are none"} in the folder of ${state.file?.name}. Put a file there to use it.`)
      : h(
          "div.actions",
          {},
          button("from-device", "Open from this device", () => chooseFiles(fromDevice, accept), { sign: "open" }),
          start && button(`new-${key}`, start[1], () => attempt(startOwn), { sign: "rename" }),
        ),
  ]);
}

/** The file that a control names, with buttons to change that. @param {Control} control @param {string} id @param {string} usual What holds with none. */
export function ownFile(control, id, usual) {
  const [doc, key, { of, path, value }] = [/** @type {Doc} */ (state.doc), String(control.path.at(-1)), control];
  const [record, what] = [choices[key].start && !doc.served && fileNamed(value), control.label.toLowerCase()];
  return h(
    "div.line",
    {},
    h("p.own", { id }, h("b", {}, `${control.label} `), value || usual),
    record && iconButton(`edit-${key}`, "rename", `Change the ${what}`, () => visit(docOf(record.id), "yaml", true)),
    value && iconButton(`clear-${key}`, "close", `Stop using ${value}`, () => edit({ op: "set", of, path, value: "" })),
    button(`choose-${key}`, "Choose", () => attempt(() => chooseFile(doc, control)), { "aria-label": `Choose the ${what}` }),
  );
}
