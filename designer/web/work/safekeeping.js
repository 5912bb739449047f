// Asks the browser to promise that it will keep the library, and picks the moment to say so if it will not.

import { isServed } from "../engine/core.js";
import { library } from "../library/records.js";
import { storedValue } from "../library/simple-stores.js";
import { change, state, tracked } from "../state.js";
import { isInstalled } from "../ui/device.js";
import { lastBackup, notBackedUp, recordsOfWork } from "./backups.js";
import { watchInstalling } from "./installing.js";
import { saves } from "./saving.js";

/** A player who has touched nothing for this long is not in the middle of something. */
const pauseMilliseconds = 15_000;

/** This is just under a week, so that a player who comes on the same day each week is reminded each time. */
const quietMilliseconds = 6 * 24 * 60 * 60_000;

const dismissedAt = storedValue("reminder dismissed");
const loadedAt = Date.now();

let hasAsked = false;
let pauseTimer = 0;

/**
 * Calls one of the browser's functions about its promise. A page that is not secure has none of them.
 * @param {"persist" | "persisted"} question
 */
async function learnPromise(question) {
  const isPromised = await navigator.storage?.[question]?.().catch(() => false);
  change({ isPromised: isPromised ?? false });
}

/** Asks for the promise once in a visit. Firefox puts that to the player, so it waits until there is new work. */
function askOnNewWork() {
  if (hasAsked || state.isPromised) return;
  const isWorthAsking = recordsOfWork().some((record) => record.updated >= loadedAt || isInstalled());
  if (!isWorthAsking) return;
  hasAsked = true;
  learnPromise("persist");
}

/** Starts to remind the player, if edits are at risk and nothing has been said or done about that lately. */
function remindIfDue() {
  if (state.isPromised !== false || state.isReminding) return;
  const lastHeeded = Math.max(Number(dismissedAt.get()), lastBackup()?.time ?? 0);
  if (Date.now() - lastHeeded < quietMilliseconds) return;
  // An example or a file that has only been opened can be opened again.
  const hasEdits = notBackedUp().some((record) => record.undo?.length);
  if (hasEdits) change({ isReminding: true });
}

/** Starts to wait for a pause afresh. */
function awaitPause() {
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(remindIfDue, pauseMilliseconds);
}

/** Stops the reminder for some days. */
export function dismissReminder() {
  dismissedAt.set(String(Date.now()));
  change({ isReminding: false });
}

/**
 * Starts to look after the library. The reminder moves the page down, so it comes only between two things that the
 * player does: at the start of a visit, after a download, or in a pause. Under serve the server keeps a copy.
 */
export async function watchOverLibrary() {
  if (isServed) return;
  const hasLoaded = new Promise((resolve) => library.addEventListener("change", resolve, { once: true }));
  watchInstalling(() => learnPromise("persist"));
  saves.addEventListener("saved", remindIfDue);
  for (const type of ["pointerdown", "keydown", "input"]) addEventListener(type, awaitPause, { capture: true });
  await Promise.all([tracked(learnPromise("persisted")), hasLoaded]);
  library.addEventListener("change", askOnNewWork);
  askOnNewWork();
  remindIfDue();
}
