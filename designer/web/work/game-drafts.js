// Starts a game's draft, changes its files, and saves it as a game that fleets can use. Package gamedraft has the
// draft's format.

/** @import { StartGameRequest, TriedGame } from "../calls.js" */
/** @import { OpenFile, Stored } from "../types.js" */
import { call } from "../engine/core.js";
import { describeAll, titleOf } from "../library/listing.js";
import { takeIn } from "../library/receiving.js";
import { add, fileNamed, libraryFiles, newestFirst, withFreeNames, write } from "../library/records.js";
import { usersOf } from "../library/uses.js";
import { tell } from "../state.js";
import { setText, settled } from "./editing.js";
import { openFileOf } from "./keeping.js";
import { readFiles } from "./local-files.js";
import { startFleet, visit } from "./opening.js";

/**
 * A game's folder, as its draft holds it.
 * @typedef {object} Draft
 * @property {{name: string, title: string}} [savedAs]
 * @property {Record<string, string>} texts
 * @property {Record<string, string>} [pictures]
 */

/** The main file of a game's folder. */
export const gameFile = "game.yaml";

/**
 * Says whether a text is a draft.
 * @param {string} text
 */
export const isDraft = (text) => text.startsWith('{"gameDraft":');

/**
 * Reads a draft's text.
 * @param {string} text
 * @returns {Draft}
 */
export const draftOf = (text) => JSON.parse(text);

/**
 * Changes a draft, as a step that can be undone.
 * @param {OpenFile} file
 * @param {(draft: Draft) => void} alter
 * @param {string} [field] The ID of the control that the change was typed in.
 */
export function changeDraft(file, alter, field) {
  const draft = draftOf(file.text);
  alter(draft);
  setText(file, JSON.stringify(draft), field);
}

/**
 * Opens a new draft.
 * @param {StartGameRequest} request
 */
export function startGame(request) {
  return withFreeNames(async () => {
    const id = await add({ ...(await call("startGame", request)), followsTitle: true });
    visit(openFileOf(id), "yaml");
  });
}

/**
 * Finds the game of the library that saving a draft would replace.
 * @param {string} text
 */
function savedGameOf(text) {
  const { savedAs } = draftOf(text);
  const game = savedAs && fileNamed(savedAs.name);
  return game && !game.deleted && titleOf(game) === savedAs.title ? game : undefined;
}

/**
 * Opens the draft of a game in the library, which it starts if there is none.
 * @param {Stored} game
 */
export async function editGame(game) {
  const drafts = libraryFiles().filter((record) => record.about?.kind === "draft");
  const draft = drafts.sort(newestFirst).find((record) => savedGameOf(record.text ?? "")?.id === game.id);
  if (draft) visit(openFileOf(draft.id), "yaml");
  else await startGame({ game: game.name });
}

/**
 * Adds one of the example games to the library, and opens its example fleet.
 * @param {string} start The game's ID.
 */
export async function tryExampleGame(start) {
  const { tops } = await takeIn(() => call("addExampleGame", { start }));
  await startFleet({ example: tops[0].name });
}

/**
 * Puts files in a draft, or else writes out its form, and shows the last of them.
 * @param {OpenFile} file
 * @param {File[]} chosen With none, the form is written out.
 */
export async function addToGame(file, chosen) {
  const files = await readFiles(chosen);
  const { name, text } = await call("addToGame", { ...(await settled(file)), files, wantsForm: files.length === 0 });
  file.gameFile = name;
  setText(file, text);
}

/**
 * Checks a draft, and works out what saving it would do to the fleets of its game. It changes nothing.
 * @param {OpenFile} file
 */
export async function tryGame(file) {
  const subject = await settled(file);
  await describeAll();
  const replaced = savedGameOf(subject.text);
  const users = replaced ? usersOf(replaced).map((user) => user.name) : [];
  const tried = await call("tryGame", { ...subject, replaces: replaced?.name, users });
  return { tried, replaced };
}

/**
 * Saves what tryGame has checked, in place of a game or as a new one.
 * @param {OpenFile} file
 * @param {TriedGame} tried
 * @param {Stored} [replaced]
 */
export async function saveGame(file, { title, zip }, replaced) {
  const name = replaced?.name ?? zip.name;
  if (replaced) await write(replaced.id, { data: zip.data, updated: Date.now() });
  else await add(zip);
  const noteSaved = (/** @type {Draft["savedAs"]} */ savedAs) =>
    changeDraft(file, (draft) => Object.assign(draft, { savedAs }));
  noteSaved({ name, title });
  await describeAll();
  if (!replaced) {
    tell(`Saved ${title} as a game.`, { label: "Start a fleet", run: () => startFleet({ game: name }) });
    return;
  }
  const undo = async () => {
    await write(replaced.id, { data: replaced.data, updated: Date.now() });
    noteSaved({ name, title: titleOf(replaced) });
    await describeAll();
    tell(`${titleOf(replaced)} and its fleets are as they were. This draft still has your changes.`);
  };
  tell(`Saved ${title}, and its fleets follow it.`, { label: "Undo", run: undo });
}
