// Shows the start screen: ways to begin a fleet, and the library.

/** @import { Example, Game, Setup, Start } from "../calls.js" */
/** @import { Stored } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { build } from "../engine/assets.js";
import { runningCore } from "../engine/wasm.js";
import { libraryFiles } from "../library/records.js";
import { attempt, gameOf, state } from "../state.js";
import { isIOS } from "../ui/device.js";
import { h } from "../ui/dom.js";
import { icon, logo, silhouette } from "../ui/icons.js";
import { blankServedFile } from "../work/disk.js";
import { tryExampleGame } from "../work/game-drafts.js";
import { startFleet } from "../work/opening.js";
import { startBattle } from "../work/transfer.js";
import { openDialog } from "./dialog.js";
import { chooseGameToStartFrom } from "./game-editor.js";
import { helpButton } from "./help.js";
import { libraryList } from "./library.js";
import { chooseFiles } from "./picker.js";
import { generalPages } from "./proof.js";
import { askForLink } from "./share.js";
import { takeFiles } from "./spreadsheet.js";
import { actions, button, hint, section } from "./widgets.js";

/** What the bar says of working offline, and what the screen adds if the player should know more. */
const readinessWords = {
  fetching: { brief: "Not yet ready offline", more: "" },
  ready: { brief: "Ready offline", more: "" },
  lacksFonts: {
    brief: "Partly ready offline",
    more:
      "All works offline except Help, and letters such as Ł, Ж and 艦, whose fonts are not on this device yet. " +
      "They are fetched while this page is open and online.",
  },
  cutOff: {
    brief: "Not ready offline",
    more: "fleetsheet could not finish loading. Open this page once more while you are online.",
  },
  unable: {
    brief: "Works only online",
    more:
      "This browser will not keep fleetsheet for use offline. That happens in a private window, on a full device, " +
      "and at an address that does not start with https.",
  },
};

/** The ID of the tile that was pressed last, for as long as it waits for the core. */
let waitingTile = "";

/** Shows the bar over the start screen. */
export function startBar() {
  const { offline } = state;
  const readiness =
    offline && h(`p.readiness.${offline}`, { id: "readiness", role: "status" }, readinessWords[offline].brief);
  const brand = h("div.brand", {}, logo(), h("h1", {}, "fleetsheet"), readiness);
  return h("header.bar", {}, brand, h("div.tools", {}, helpButton()));
}

/** Says what will not work offline, and why. */
function offlineNote() {
  const words = state.offline && readinessWords[state.offline].more;
  return words ? h("p.note.advice", { id: "offline-note" }, words) : null;
}

/**
 * Runs a tile's action once the core can. If the player presses again meanwhile, only the last press counts.
 * @param {string} id
 * @param {() => Promise<void>} start
 */
async function startFromTile(id, start) {
  if (build) {
    waitingTile = id;
    try {
      await runningCore();
      const hasChosenOtherwise = waitingTile !== id || state.openFile;
      if (hasChosenOtherwise) return;
    } finally {
      if (waitingTile === id) waitingTile = "";
    }
  }
  await start();
}

/**
 * Shows the start screen. If the served file has yet to be started, the ways to start it come before the library.
 * @param {Setup} setup
 */
export function startScreen(setup) {
  const pitch = "Design a starship fleet, and print its record sheets, markers and roster for tomorrow's game.";
  const startsServedFile = blankServedFile() !== null;
  const title = startsServedFile ? `Start ${state.diskFile?.name}` : "Start a fleet";
  const column = h(
    "div.column",
    {},
    libraryFiles().length === 0 && h("p.pitch", {}, pitch),
    !startsServedFile && libraryList(),
    section(title, "", newTiles(setup), openActions()),
    startsServedFile && libraryList(),
    section("Or try an example", "", exampleTiles(setup)),
    generalPages(),
    offlineNote(),
    footer(),
  );
  return h("main.start", { tabindex: -1 }, column);
}

/**
 * Makes a tile that starts something.
 * @param {object} tile
 * @param {string} tile.id
 * @param {() => Promise<void>} tile.start
 * @param {Child[]} tile.pictures
 * @param {string} tile.title
 * @param {string | undefined} tile.summary
 * @param {string} [tile.smallPrint]
 * @param {boolean} [tile.isNew] Whether it starts something empty, and not an example.
 */
function tile({ id, start, pictures, title, summary, smallPrint, isNew }) {
  const isWaiting = waitingTile === id;
  return h(
    isNew ? "button.tile.new" : "button.tile",
    { id, "aria-busy": isWaiting ? "true" : undefined, onclick: () => attempt(() => startFromTile(id, start)) },
    h("span.squadron", {}, pictures),
    h("b", {}, isNew && icon("add"), title),
    h("span", {}, summary),
    smallPrint && h("small", {}, smallPrint),
  );
}

/**
 * Makes the tile for a new fleet of a built-in game.
 * @param {Game} game
 */
function gameTile({ id, title, types }) {
  return tile({
    id: `new-${id}`,
    start: () => startFleet({ game: id }),
    pictures: types.slice(0, 4).map((type) => silhouette(type.value, id)),
    title: "New fleet",
    summary: title,
    isNew: true,
  });
}

/**
 * Makes the tile for a new fleet of a game in the library.
 * @param {Stored} record
 */
function ownGameTile({ id, name, about }) {
  return tile({
    id: `new-of-${id}`,
    start: () => startFleet({ game: name }),
    pictures: [icon("extras")],
    title: "New fleet",
    summary: about?.title,
    smallPrint: name,
    isNew: true,
  });
}

/**
 * Makes the tile for the example of a game in the library.
 * @param {Stored} record
 */
function ownExampleTile({ id, name, about }) {
  return tile({
    id: `example-of-${id}`,
    start: () => startFleet({ example: name }),
    pictures: [icon("extras")],
    title: about?.title ?? name,
    summary: "The example that came with it",
    smallPrint: name,
  });
}

/** Returns the games in the library. */
const ownGames = () => libraryFiles().filter((record) => record.about?.kind === "game");

/**
 * Shows the tiles that start something empty. A served file can be only a fleet of a built-in game.
 * @param {Setup} setup
 */
function newTiles({ games, starts }) {
  const battle = tile({
    id: "new-battle",
    start: () => startBattle(),
    pictures: [icon("battle")],
    title: "New battle",
    summary: "Sides, teams and objectives",
    isNew: true,
  });
  const game = tile({
    id: "new-game",
    start: async () => chooseGameToStartFrom(starts, ownGames()),
    pictures: [icon("rename")],
    title: "New game",
    summary: "Write the rules and records of your own",
    isNew: true,
  });
  return h("div.tiles", {}, games.map(gameTile), !blankServedFile() && [ownGames().map(ownGameTile), battle, game]);
}

/**
 * Makes the tile for an example fleet.
 * @param {Example} example
 */
function exampleTile({ id, name, game, summary, types }) {
  return tile({
    id: `example-${id}`,
    start: () => startFleet({ example: id }),
    pictures: types.map((type) => silhouette(type, game)),
    title: name,
    summary,
    smallPrint: gameOf(game)?.title,
  });
}

/**
 * Makes the tile for an example game, unless the library has that.
 * @param {Start} start
 */
function exampleGameTile({ id, title, about, isExample }) {
  if (!isExample || ownGames().some((record) => record.name === `${id}.zip`)) return null;
  return tile({
    id: `example-game-${id}`,
    start: () => tryExampleGame(id),
    pictures: [icon("extras")],
    title,
    summary: about,
    smallPrint: "A small game of our own",
  });
}

/**
 * Shows the examples, with the starter fleet first.
 * @param {Setup} setup
 */
function exampleTiles({ examples, starts }) {
  const starter = examples.filter((example) => example.id === "starter");
  const others = examples.filter((example) => example.id !== "starter");
  const battle = tile({
    id: "example-battle",
    start: () => startBattle({ isExample: true }),
    pictures: [icon("battle")],
    title: "Siege of Ceres",
    summary: "A battle for two teams of two",
  });
  const notForServedFile = [battle, starts.map(exampleGameTile), ownGames().map(ownExampleTile)];
  return h("div.tiles", {}, [...starter, ...others].map(exampleTile), !blankServedFile() && notForServedFile);
}

/** Shows the buttons that bring in files and links. */
function openActions() {
  return actions(
    button("open", "Open files", () => chooseFiles(takeFiles), { icon: "open" }),
    button("open-folder", "Add a game's folder", () => chooseFiles(takeFiles, { isFolder: true }), { icon: "open" }),
    button("open-link", "Open a link", askForLink, { icon: "link" }),
    hint(
      "Fleets, spreadsheets, Full Thrust ships, games, pictures, templates, fonts, languages or a backup. " +
        "You can drop them here too.",
    ),
  );
}

/** Opens the terms of all that is in a static build. */
function showLicences() {
  const text = h("pre.scroller", { tabindex: 0, role: "group", "aria-label": "Licences" }, build?.licences);
  openDialog("licences", "Licences", () => [text]);
}

/** Shows the small print at the foot of the screen. */
function footer() {
  const licences = h("button.link", { id: "licences", onclick: showLicences }, "Licences");
  const link = { id: "single-file", href: "fleetsheet.html", download: "fleetsheet.html" };
  const singleFile = h("a", link, "Get fleetsheet as one file, to keep or pass on");
  // The single file is the one part of the site that is not kept for use offline, and an iPad cannot run it.
  const offersSingleFile = build?.isSite && navigator.onLine && !isIOS();
  return hint("Your fleets stay on this device. ", build && licences, offersSingleFile && [" · ", singleFile]);
}
