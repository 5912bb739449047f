// The start screen: ways to begin a fleet, and the library.

/** @import { Setup } from "../types.js" */
import { build } from "../engine/assets.js";
import { libraryFiles } from "../library/records.js";
import { attempt, gameOf, state } from "../state.js";
import { h } from "../ui/dom.js";
import { logo, sign, silhouette } from "../ui/signs.js";
import { vacantDoc } from "../work/disk.js";
import { startFleet } from "../work/opening.js";
import { startBattle } from "../work/transfer.js";
import { libraryList } from "./library.js";
import { button, chooseFiles, openDialog, section } from "./parts.js";
import { askForLink } from "./share.js";
import { openFiles } from "./spreadsheet.js";

/** @param {string[]} types @param {string} game */
const squadron = (types, game) => h("span.squadron", {}, types.map((type) => silhouette(type, game)));

/** @param {Setup} setup */
const beginnings = ({ games }) =>
  h("div.tiles", {}, games.map(({ id, title, types }) =>
    h("button.tile.new", { id: `new-${id}`, onclick: () => attempt(() => startFleet({ game: id })) },
      squadron(types.slice(0, 4).map((type) => type.value), id), h("b", {}, sign("add"), "New fleet"), h("span", {}, title)),
  ), !vacantDoc() && libraryFiles().filter(({ about }) => about?.kind === "game").map(({ id, name, about }) =>
    h("button.tile.new", { id: `new-of-${id}`, onclick: () => attempt(() => startFleet({ game: name })) },
      h("span.squadron", {}, sign("extras")), h("b", {}, sign("add"), "New fleet"), h("span", {}, about?.title), h("small", {}, name)),
  ), !vacantDoc() && h("button.tile.new", { id: "new-battle", onclick: () => attempt(() => startBattle()) },
    h("span.squadron", {}, sign("battle")), h("b", {}, sign("add"), "New battle"), h("span", {}, "Sides, teams and objectives")));

/** @param {Setup} setup */
const examples = (setup) =>
  h("div.tiles", {}, setup.examples.toSorted((a, b) => Number(b.id === "starter") - Number(a.id === "starter")).map(({ id, name, game, summary, types }) =>
    h("button.tile", { id: `example-${id}`, onclick: () => attempt(() => startFleet({ choice: id })) },
      squadron(types, game), h("b", {}, name), h("span", {}, summary), h("small", {}, gameOf(game)?.title)),
  ), !vacantDoc() && h("button.tile", { id: "example-battle", onclick: () => attempt(() => startBattle("example")) },
    h("span.squadron", {}, sign("battle")), h("b", {}, "Siege of Ceres"), h("span", {}, "A battle for two teams of two")));

const showLicences = () => openDialog("licences", "Licences", () => [h("pre.scroller", { tabindex: 0, role: "group", "aria-label": "Licences" }, build?.licences)]);

/** @param {Setup} setup */
export const startScreen = (setup) => [
  h("header.bar", {}, h("div.brand", {}, logo(), h("h1", {}, "fleetsheet"))),
  h(
    "main.start",
    { tabindex: -1 },
    h(
      "div.column",
      {},
      libraryFiles().length === 0 && h("p.pitch", {}, "Design a starship fleet, and print its record sheets, markers and roster for tomorrow's game."),
      !vacantDoc() && libraryList(),
      section(vacantDoc() ? `Start ${state.file?.name}` : "Start a fleet", "", beginnings(setup), h(
        "div.actions",
        {},
        button("open", "Open files", () => chooseFiles(openFiles), { sign: "open" }),
        button("open-folder", "Add a game's folder", () => chooseFiles(openFiles, "", true), { sign: "open" }),
        button("open-link", "Open a link", askForLink, { sign: "link" }),
        h("p.hint", {}, "Fleets, spreadsheets, Full Thrust ships, games, pictures, templates, fonts, languages or a backup. You can drop them here too."),
      )),
      vacantDoc() && libraryList(),
      section("Or try an example", "", examples(setup)),
      h("p.hint", {}, "Your fleets stay on this device. ", build && h("button.link", { id: "licences", onclick: showLicences }, "Licences"),
        build?.isSite && [" · ", h("a", { id: "single-file", href: "fleetsheet.html", download: "fleetsheet.html" }, "Get fleetsheet as one file, to keep or pass on")]),
    ),
  ),
];
