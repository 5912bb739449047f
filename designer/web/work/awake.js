// Keeps the screen on during a battle.

import { state } from "../state.js";

/** @type {Promise<WakeLockSentinel | void> | null} */
let wakeLock = null;

/** Keeps the screen on while a battle is in view. A browser lets go when the page is hidden, and may refuse. */
export function keepAwake() {
  const isWanted = state.openFile?.isPlay && !document.hidden;
  if (isWanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => {}) ?? null;
    return;
  }
  wakeLock?.then((lock) => lock?.release());
  wakeLock = null;
}
