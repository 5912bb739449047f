// Shows a game that is being written: the choice of what to start from, its files, and what saving it would do.

/** @import { Effect, Start } from "../calls.js" */
/** @import { OpenFile, Stored } from "../types.js" */
import { call } from "../engine/core.js";
import { titleOf } from "../library/listing.js";
import { attempt, change } from "../state.js";
import { h } from "../ui/dom.js";
import { sentence } from "../words.js";
import { settled } from "../work/editing.js";
import { addToGame, changeDraft, draftOf, gameFile, saveGame, startGame, tryGame } from "../work/game-drafts.js";
import { saveFile } from "../work/saving.js";
import { closeDialog, openDialog } from "./dialog.js";
import { chooseFiles } from "./picker.js";
import { actions, button, hint, pressed, problemDot, severityOf } from "./widgets.js";

/**
 * Asks what a new game starts from.
 * @param {Start[]} starts
 * @param {Stored[]} ownGames
 */
export function chooseGameToStartFrom(starts, ownGames) {
  /**
   * Makes one choice.
   * @param {string} id
   * @param {string} title
   * @param {string} about
   * @param {Parameters<typeof startGame>[0]} request
   */
  function offer(id, title, about, request) {
    const onclick = () => attempt(() => startGame(request));
    return h("button.offer", { id: `start-from-${id}`, onclick }, h("b", {}, title), h("small", {}, about));
  }
  const ours = starts.map(({ id, title, about }) => offer(id, title, about, { start: id }));
  const own = ownGames.map((game) => offer(game.id, titleOf(game), game.name, { game: game.name, isCopy: true }));
  openDialog("new-game", "Start from the game most like yours", () => [
    h("div.menu", {}, ours, own),
    hint("You get a copy to change, beside a page that follows as you type."),
  ]);
}

/**
 * Returns the name of the draft's file that is in view.
 * @param {OpenFile} file
 */
export function gameFileInView(file) {
  const { texts, pictures = {} } = draftOf(file.text);
  return Object.hasOwn(texts, file.gameFile) || Object.hasOwn(pictures, file.gameFile) ? file.gameFile : gameFile;
}

/**
 * Shows a button for each of a draft's files, and those that add and remove one.
 * @param {OpenFile} file
 */
export function gameFiles(file) {
  const { texts, pictures = {} } = draftOf(file.text);
  const shown = gameFileInView(file);
  const others = Object.keys({ ...texts, ...pictures }).filter((name) => name !== gameFile);
  const isPicture = (/** @type {string} */ name) => Number(!name.endsWith(".yaml"));
  others.sort((a, b) => isPicture(a) - isPicture(b) || a.localeCompare(b));
  const chips = [gameFile, ...others].map((name) => {
    const problem = file.view?.problems.find((found) => found.file === name);
    const onclick = () => {
      file.gameFile = name;
      change();
    };
    const props = { id: `game-file-${name}`, ...pressed(name === shown), onclick };
    return h("button.chip", props, h("span", {}, name), problem && problemDot(severityOf(problem)));
  });
  const choose = () => chooseFiles((chosen) => chosen.length > 0 && attempt(() => addToGame(file, chosen)));
  const addForm = () => attempt(() => addToGame(file, []));
  const remove = () =>
    changeDraft(file, (draft) => {
      delete draft.texts[shown];
      delete draft.pictures?.[shown];
    });
  const removing = button("remove-game-file", `Remove ${shown}`, remove, { kind: "chip.adding", icon: "remove" });
  const lacksForm = file.view?.preview && !file.view.game?.hasForms;
  return h(
    "div.chips.game-files",
    { role: "group", "aria-label": "The game's files" },
    chips,
    button("add-game-file", "Add a file", choose, { kind: "chip.adding", icon: "add" }),
    lacksForm && button("add-game-form", "Add a form", addForm, { kind: "chip.adding", icon: "add" }),
    shown !== gameFile && removing,
  );
}

/**
 * Shows what a changed game does to one fleet or battle.
 * @param {Effect} effect
 */
function effectLine({ title, before, after, isBroken }) {
  if (isBroken) return h("li.error", {}, h("b", {}, title), ` will not print until it is mended. ${sentence(after)}`);
  return h("li", {}, h("b", {}, title), before === after ? ` stays at ${after}.` : ` goes from ${before} to ${after}.`);
}

/**
 * Saves a draft as a game, after showing what that does to any fleets of it.
 * @param {OpenFile} file
 */
async function askToSave(file) {
  const { tried, replaced } = await tryGame(file);
  if (!replaced || tried.effects.length === 0) {
    await saveGame(file, tried, replaced);
    return;
  }
  const save = (/** @type {Stored | undefined} */ over) => () => {
    closeDialog();
    attempt(() => saveGame(file, tried, over));
  };
  openDialog("saving-game", `The fleets of ${titleOf(replaced)} will follow`, () => [
    h("ul.effects", { id: "game-effects" }, tried.effects.map(effectLine)),
    hint("Battles that are in play keep the rules that they began with."),
    actions(
      button("replace-game", "Save, and change them", save(replaced), { kind: "primary" }),
      button("save-other-game", "Save as another game", save(undefined)),
      button("keep-writing", "Keep writing", closeDialog),
    ),
  ]);
}

/**
 * Makes the button that saves a draft as a game.
 * @param {OpenFile} file
 */
export function saveGameButton(file) {
  return button("save-game", "Save the game", () => attempt(() => askToSave(file)), { kind: "gold" });
}

/**
 * Offers a draft's folder, and the schema that lets an editor check it.
 * @param {OpenFile} file
 */
export function showGameDownloads(file) {
  const download = (/** @type {boolean} */ isSchema) => () =>
    attempt(async () => saveFile(await call("gameDownload", { ...(await settled(file)), isSchema })));
  openDialog("downloads", "Download", () => [
    h(
      "div.menu",
      {},
      button("download-game", "The game as a zip, to send or to keep", download(false), { icon: "download" }),
      button("download-schema", "A JSON Schema of game.yaml, for an editor", download(true), { icon: "download" }),
    ),
  ]);
}
