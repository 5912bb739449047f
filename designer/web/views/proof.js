// Shows a download's choices beside one of its pages. Go says which choices there are, in designer/downloads.

/** @import { Download, PrintChoice } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
/** @import { Order, Proofing } from "../work/proofs.js" */
import { attempt, state } from "../state.js";
import { h, valueOf } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { paintPage } from "../ui/paint.js";
import { sentence, withCommas } from "../words.js";
import { isCutOff } from "../work/editing.js";
import { downloadAsShown, hasPages, refreshProof, startProof } from "../work/proofs.js";
import { closeDialog, openDialog } from "./dialog.js";
import { printKeyControls } from "./printing.js";
import { button, checkbox, hint, iconButton, labelled, repeats, section, select, textInput } from "./widgets.js";

/**
 * The proof that the dialog was last opened on.
 * @type {Proofing | null}
 */
let inView = null;

/**
 * Returns the format that a download's ID ends in.
 * @param {string} id
 */
export const formatOf = (id) => id.slice(id.lastIndexOf(".") + 1).toUpperCase();

/**
 * Takes up one choice.
 * @param {Proofing} proofing
 * @param {string} key
 * @param {string} value
 */
function choose(proofing, key, value) {
  proofing.chosen[key] = value;
  refreshProof(proofing);
}

/**
 * Makes the field for a number or a length.
 * @param {Proofing} proofing
 * @param {PrintChoice} choice
 * @param {string} id
 */
function numberField(proofing, { key, kind, blank, mayBeNegative, problem }, id) {
  const keypad = kind === "whole" ? "numeric" : "decimal";
  return textInput({
    id,
    value: proofing.chosen[key] ?? "",
    placeholder: blank,
    inputmode: !mayBeNegative && keypad,
    "aria-invalid": Boolean(problem) && "true",
    oninput: (event) => choose(proofing, key, valueOf(event)),
  });
}

/**
 * Makes a check box for each option of a choice of several.
 * @param {Proofing} proofing
 * @param {PrintChoice} choice
 * @param {string} id
 */
function tickList(proofing, { key, label, value, options = [] }, id) {
  const ticked = (proofing.chosen[key] ?? value).split(",");
  const boxes = options.map((option) => {
    const others = ticked.filter((other) => other !== option.value);
    return checkbox(`${id}-${option.value}`, option.words, ticked.includes(option.value), (on) =>
      choose(proofing, key, (on ? [...others, option.value] : others).join(",")),
    );
  });
  return h("fieldset.across", { id }, h("legend", {}, label), boxes);
}

/**
 * Makes the control of one choice. What was just chosen shows while Go's answer is on its way.
 * @param {Proofing} proofing
 * @param {PrintChoice} choice
 */
function controlOf(proofing, choice) {
  const { key, label, options = [] } = choice;
  const id = `choice-${key}`;
  const latest = proofing.chosen[key] ?? choice.value;
  switch (choice.kind) {
    case "flag":
      return checkbox(id, label, latest === "true", (on) => choose(proofing, key, String(on)));
    case "list":
      return tickList(proofing, choice, id);
    case "choice": {
      const value = options.some((option) => option.value === latest) ? latest : choice.value;
      const list = select({ id }, options, value, (chosen) => choose(proofing, key, chosen));
      return labelled(id, label, list, key === "game" ? "across" : "");
    }
    default:
      return labelled(id, label, numberField(proofing, choice, id));
  }
}

/**
 * Shows some choices side by side, with their hints under them all so that none moves as it is changed.
 * @param {Proofing} proofing
 * @param {PrintChoice[]} choices
 */
function choiceGrid(proofing, choices) {
  const controls = choices.map((choice) => controlOf(proofing, choice));
  const hints = choices.map((choice) => choice.hint && hint(choice.hint));
  return [h("div.pairs", {}, controls), hints];
}

/**
 * Shows the choices that are kept in the file.
 * @param {OpenFile} file
 * @param {string[]} keys
 */
function keptChoices(file, keys) {
  const model = file.view?.model ?? file.view?.battle;
  if (!model || keys.length === 0) return null;
  const heading = h("h3", {}, file.view?.battle ? "Kept with the battle" : "Kept with the fleet");
  const controls = h("div.pairs", {}, printKeyControls(model.extras, keys, "kept-"));
  return h("fieldset.kept", { disabled: isCutOff(file) }, heading, controls);
}

/**
 * Shows all the choices. Those that few players need are folded away, until one has a value.
 * @param {Proofing} proofing
 */
function choicesOf(proofing) {
  const { file, proof, part } = proofing;
  if (!proof) return h("div.settings");
  const plain = proof.choices.filter((choice) => !choice.fold);
  const folded = proof.choices.filter((choice) => choice.fold);
  const open = folded.some((choice) => choice.value !== "");
  const fold = folded.length > 0 && h("summary", { id: "proof-fold" }, folded[0].fold);
  const names = [part?.sides, part?.players, part?.groups, part?.units].flat().filter(Boolean);
  return h(
    "div.settings",
    {},
    names.length > 0 && h("p.note", {}, `Only ${names.join(", ")}`),
    file && h("h3", {}, "For this download"),
    choiceGrid(proofing, plain),
    fold && h("details", { open }, fold, choiceGrid(proofing, folded)),
    file && keptChoices(file, proof.fileKeys),
  );
}

/**
 * Returns why there is nothing to download, or "".
 * @param {Proofing} proofing
 */
function problemOf({ proof, failure }) {
  const wrong = proof?.choices.find((choice) => choice.problem);
  return failure || (wrong ? `${wrong.label}: ${wrong.problem}` : (proof?.problem ?? ""));
}

/**
 * Shows the page, or the last that could be made, under any problem.
 * @param {Proofing} proofing
 */
function pageOf(proofing) {
  const { shown, what } = proofing;
  const problem = problemOf(proofing);
  const note = problem && h("p.stale.error", { id: "proof-problem", role: "status" }, sentence(problem));
  if (!shown) return h("div.easel", {}, note || h("progress", { "aria-label": "Drawing the page" }));
  const { width, height, page, count, isClear } = shown;
  const props = {
    id: "proof-page",
    role: "img",
    "aria-label": `${what.label}, page ${page.index + 1} of ${count}`,
    // The page is as large as fits the easel both ways.
    style: { aspectRatio: `${width} / ${height}`, width: `min(100cqw, ${(100 * width) / height}cqh)` },
  };
  return h(problem ? "div.easel.faded" : "div.easel", {}, h(isClear ? "canvas.clear" : "canvas.paper", props), note);
}

/**
 * Shows the buttons that turn the pages, if there are several.
 * @param {Proofing} proofing
 */
function pager(proofing) {
  const { shown, page } = proofing;
  if (!shown || shown.count === 1 || !hasPages(proofing)) return null;
  /**
   * Shows another page.
   * @param {number} index
   */
  function turnTo(index) {
    proofing.page = index;
    refreshProof(proofing);
  }
  const isLast = page >= shown.count - 1;
  return h(
    "div.pager",
    {},
    iconButton("proof-earlier", "back", "Page before", () => turnTo(page - 1), { disabled: page === 0, ...repeats }),
    h("span", { id: "proof-place" }, `${withCommas(shown.page.index + 1)} of ${withCommas(shown.count)}`),
    iconButton("proof-later", "next", "Next page", () => turnTo(page + 1), { disabled: isLast, ...repeats }),
  );
}

/**
 * Makes the download, unless what was typed last turns out to be wrong.
 * @param {Proofing} proofing
 */
async function finish(proofing) {
  await proofing.running;
  if (!hasPages(proofing) || inView !== proofing) return;
  closeDialog();
  await attempt(() => downloadAsShown(proofing), "Making your file");
}

/**
 * Shows what the download will hold, and the button that makes it.
 * @param {Proofing} proofing
 * @param {(() => void) | undefined} back
 */
function footOf(proofing, back) {
  const isReady = hasPages(proofing);
  const props = { kind: "primary", icon: /** @type {const} */ ("download"), disabled: !isReady };
  return h(
    "div.foot",
    {},
    back && button("proof-back", "Back", back, { icon: "back" }),
    h("p.hint", { id: "proof-summary", role: "status" }, isReady && proofing.proof?.summary),
    button("proof-download", "Download", () => finish(proofing), props),
  );
}

/**
 * Opens the dialog with a download's choices and preview.
 * @param {Order & {back?: () => void}} order With back, the dialog has a button that does that.
 */
export function showProof({ back, ...order }) {
  const proofing = startProof(order);
  const viewer = () => h("div.viewer", {}, pageOf(proofing), pager(proofing));
  const body = () => [choicesOf(proofing), viewer(), footOf(proofing, back)];
  const onclose = () => {
    inView = null;
  };
  inView = proofing;
  openDialog("proof", order.what.label, body, onclose);
}

/**
 * Opens that dialog for the whole of a file.
 * @param {OpenFile} file
 * @param {string} id The download's.
 */
export function showProofOf(file, id) {
  const what = state.setup?.downloads.find((download) => download.id === id);
  if (what) showProof({ file, what });
}

/** Paints the dialog's page, and asks for another if the file has changed. */
export function paintProof() {
  if (!inView || state.dialog?.id !== "proof") return;
  if (inView.view !== inView.file?.view) refreshProof(inView);
  const canvas = document.getElementById("proof-page");
  if (canvas instanceof HTMLCanvasElement && inView.shown) paintPage(canvas, inView.shown.page.drawing, inView.shown);
}

/**
 * Makes a button that says what a download is for, and leads to its proof.
 * @param {Download} what
 * @param {() => void} onclick
 */
export function proofButton({ id, label, about }, onclick) {
  const words = h("span", {}, h("b", {}, label), h("small", {}, about));
  return h("button.extra", { id: `proof-${id}`, onclick }, words, icon("next"));
}

/** Shows the start screen's section for the pages that need no fleet. */
export function generalPages() {
  const general = state.setup?.downloads.filter((what) => what.isGeneral) ?? [];
  const buttons = general.map((what) => proofButton(what, () => showProof({ file: null, what })));
  return section("Print without a fleet", "", h("div.extras", {}, buttons));
}
