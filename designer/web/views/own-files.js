// Lets the player choose a file of their own for a fleet to use: an include, a form, a font, a language or a picture.

/** @import { Candidate, Control, Model, TextFile } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { call } from "../engine/core.js";
import { describeAll } from "../library/listing.js";
import { add, fileNamed } from "../library/records.js";
import { attempt, state } from "../state.js";
import { h } from "../ui/dom.js";
import { edit, settled } from "../work/editing.js";
import { openFileOf } from "../work/keeping.js";
import { visitAside } from "../work/opening.js";
import { addFiles } from "../work/transfer.js";
import { closeDialog, openDialog } from "./dialog.js";
import { chooseFiles } from "./picker.js";
import { thumbnailNamed } from "./thumbnail.js";
import { actions, button, hint, iconButton } from "./widgets.js";

/**
 * How to start a file from the built-in one that is in use.
 * @typedef {object} Starter
 * @property {string} label
 * @property {(model: Model | null | undefined) => Promise<TextFile>} start Asks Go for its text.
 */

const pictures = { kinds: ["picture"], accept: ".png,.jpg,.jpeg,.svg" };

/**
 * What can be chosen, by the key that names the file.
 * @type {Record<string, {title: string, kinds: string[], accept?: string, starter?: Starter}>}
 */
const choices = {
  include: { title: "Include a file", kinds: ["navy", "tables", "fleet"] },
  template: {
    title: "A form of your own",
    kinds: ["template"],
    starter: {
      label: "Start from the form in use",
      start: (model) => call("startTemplate", { game: model?.game, form: model?.extras.form.value }),
    },
  },
  font: { title: "A font of your own", kinds: ["font"], accept: ".ttf" },
  lang: {
    title: "A language of your own",
    kinds: ["language"],
    starter: {
      label: "Start from the language in use",
      start: (model) => call("startLanguage", { language: model?.extras.lang.value }),
    },
  },
  picture: { title: "A picture for its record and counter", ...pictures },
  diagram: { title: "A diagram, whose shapes are named after tracks", kinds: ["picture"], accept: ".svg" },
  emblem: { title: "An emblem for page heads and counters", ...pictures },
};

/**
 * Asks Go which other files a file could use.
 * @param {OpenFile} file
 * @returns {Promise<Candidate[]>}
 */
export async function candidatesFor(file) {
  await describeAll();
  return call("candidates", await settled(file));
}

/**
 * Lists files to choose from.
 * @param {Candidate[]} candidates
 * @param {(name: string) => void} use
 */
export function candidateMenu(candidates, use) {
  const buttons = candidates.map(({ name, kind, title, summary }, i) => {
    const isPicture = kind === "picture";
    const words = h("span", {}, h("b", {}, title), !isPicture && [" ", summary]);
    const props = { id: `candidate-${i}`, onclick: () => use(name) };
    return h("button.offer", props, isPicture && thumbnailNamed(name), words, h("small", {}, name));
  });
  return h("div.menu", {}, buttons);
}

/**
 * Opens the dialog that chooses the file for a control.
 * @param {OpenFile} file
 * @param {Pick<Control, "of" | "path">} control
 */
export async function chooseOwnFile(file, { of, path }) {
  const key = String(path.at(-1));
  const { title, kinds, accept, starter } = choices[key];
  const model = file.view?.model;
  const candidates = await candidatesFor(file);
  const suitable = candidates.filter(({ kind, game }) => kinds.includes(kind) && (game === "" || game === model?.game));

  /**
   * Makes the control name a file.
   * @param {string} name
   */
  function use(name) {
    closeDialog();
    edit({ op: key === "include" ? "add" : "set", of, path, value: name }, file);
  }

  /**
   * Adds files to the library, and uses them.
   * @param {File[]} chosen
   */
  async function useChosen(chosen) {
    closeDialog();
    for (const record of await addFiles(chosen)) use(record.name);
  }

  /**
   * Copies what is in use to the library, uses the copy, and opens it to be changed as text.
   * @param {Starter} how
   */
  async function startOwn({ start }) {
    const copy = await start(model);
    const id = await add(copy);
    use(copy.name);
    await settled(file);
    visitAside(openFileOf(id), "yaml");
  }

  /** Shows how to get a file that is not listed. */
  function otherWays() {
    if (file.served) {
      const these = suitable.length > 0 ? "These are" : "There are none";
      return hint(`${these} in the folder of ${state.diskFile?.name}. Put a file there to use it.`);
    }
    const fromDevice = () => chooseFiles((chosen) => attempt(() => useChosen(chosen)), { accept });
    return actions(
      button("from-device", "Open from this device", fromDevice, { icon: "open" }),
      starter && button(`new-${key}`, starter.label, () => attempt(() => startOwn(starter)), { icon: "rename" }),
    );
  }

  openDialog("choose-file", title, () => [candidateMenu(suitable, use), otherWays()]);
}

/**
 * Shows the file that a control names, with buttons to change that.
 * @param {Control} control
 * @param {string} id
 * @param {string} usual What holds with no file.
 */
export function ownFile(control, id, usual) {
  const { of, path, value, label } = control;
  const file = /** @type {OpenFile} */ (state.openFile);
  const key = String(path.at(-1));
  const what = label.toLowerCase();
  const editable = choices[key].starter && !file.served && fileNamed(value);
  const choose = () => attempt(() => chooseOwnFile(file, control));
  return h(
    "div.line",
    {},
    value && choices[key].kinds.includes("picture") && thumbnailNamed(value),
    h("p.own", { id }, h("b", {}, `${label} `), value || usual),
    editable &&
      iconButton(`edit-${key}`, "rename", `Change the ${what}`, () => visitAside(openFileOf(editable.id), "yaml")),
    value && iconButton(`clear-${key}`, "close", `Stop using ${value}`, () => edit({ op: "set", of, path, value: "" })),
    button(`choose-${key}`, "Choose", choose, { "aria-label": `Choose the ${what}` }),
  );
}
