// Asks Go for the files that are made from a fleet or a battle.

/** @import { UnitSelection } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { call } from "../engine/core.js";
import { settled } from "./editing.js";
import { saveFile } from "./saving.js";

/**
 * Has Go make one of the downloads that its setup lists.
 * @param {OpenFile} file
 * @param {string} id The download's ID, such as "pack.pdf".
 * @param {Partial<UnitSelection>} [part] Which sides, players, groups or units it is of.
 */
export async function download(file, id, part) {
  const subject = await settled(file);
  await saveFile(await call("download", { ...subject, download: id, part, side: file.show.side }));
}
