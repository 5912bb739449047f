// Offers to move fleets to a changed copy of a game, a navy or any other file that they use. A file that arrives never
// replaces one, so without this they would keep to the old one with no word.

/** @import { Intake } from "../library/receiving.js" */
/** @import { Stored } from "../types.js" */
import { call } from "../engine/core.js";
import { inShort } from "../library/deleting.js";
import { titleOf } from "../library/listing.js";
import { fileNamed, libraryFiles } from "../library/records.js";
import { usersOf } from "../library/uses.js";
import { putRight, warn } from "../state.js";
import { setText, settled } from "./editing.js";
import { openFileOf } from "./keeping.js";

/**
 * Finds the files in use that a newcomer seems to be another version of: its namesake, and any game of the same title.
 * @param {Stored} newcomer
 * @param {Record<string, string>} namesakes
 */
function earlierVersionsOf(newcomer, namesakes) {
  const namesake = fileNamed(namesakes[newcomer.name] ?? "");
  const isSameGame = (/** @type {Stored} */ other) =>
    newcomer.about?.kind === "game" && other.about?.kind === "game" && titleOf(other) === titleOf(newcomer);
  const versions = new Set([...(namesake ? [namesake] : []), ...libraryFiles().filter(isSameGame)]);
  return [...versions].filter((other) => other.id !== newcomer.id && other.about?.kind === newcomer.about?.kind);
}

/**
 * Points every file that names one of some files at another. They all move, since a battle's fleets must share a game.
 * @param {Stored[]} earlier
 * @param {Stored} newcomer
 */
async function move(earlier, newcomer) {
  /** @type {{id: string, was: string, now: string}[]} */
  const moves = [];
  for (const { id } of new Set(earlier.flatMap(usersOf))) {
    const subject = await settled(openFileOf(id));
    let now = subject.text;
    for (const old of earlier) {
      now = (await call("repoint", { name: subject.name, text: now, from: old.name, to: newcomer.name })).text;
    }
    if (now !== subject.text) moves.push({ id, was: subject.text, now });
  }
  for (const { id, now } of moves) setText(openFileOf(id), now);
  return moves;
}

/**
 * Makes the offer for each file that has come and is another version of one in use.
 * @param {Intake} intake
 */
export function offerToMove({ receipt, tops, count }) {
  for (const newcomer of tops) {
    const earlier = earlierVersionsOf(newcomer, receipt.namesakes);
    const users = [...new Set(earlier.flatMap(usersOf))];
    if (users.length === 0) continue;
    const topic = `move to ${newcomer.id}`;
    const run = async () => {
      const moves = await move(earlier, newcomer);
      const undo = () => {
        for (const { id, was } of moves) setText(openFileOf(id), was);
        putRight(topic);
      };
      const holds = () => moves.every(({ id, now }) => openFileOf(id).text === now);
      warn(`Moved ${inShort(users)} to ${newcomer.name}.`, { topic, holds, actions: [{ label: "Undo", run: undo }] });
    };
    // A file that the library had already may well be the older one.
    const isNew = count > 0;
    const actions = [{ label: isNew ? "Use the new one" : `Use ${newcomer.name}`, run }];
    const verb = users.length === 1 ? "uses" : "use";
    const news = `${newcomer.name} is another version of ${titleOf(earlier[0])}.`;
    const inUse = isNew ? "the old one" : earlier.map((old) => old.name).join(" or ");
    warn(`${news} ${inShort(users)} still ${verb} ${inUse}.`, { topic, actions });
  }
}
