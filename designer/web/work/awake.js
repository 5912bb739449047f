// Keeps the screen on during a battle.

import { state } from "../state.js";

/** @type {WakeLockSentinel | null} */
let lock = null;
let isAsking = false;

const isWanted = () => Boolean(state.openFile?.isPlay) && !document.hidden;

/** Asks for the lock. */
async function ask() {
  isAsking = true;
  try {
    lock = await navigator.wakeLock.request("screen");
  } catch {
    // Safari refuses unless the player has just tapped, and any browser may when the battery is low.
  }
  isAsking = false;
  if (!isWanted()) letGo();
}

/** Lets the screen sleep. */
function letGo() {
  lock?.release();
  lock = null;
}

/**
 * Keeps the screen on while a battle is in view. A browser may refuse, or take the lock back, so this is called again
 * whenever the page is drawn or tapped.
 */
export function keepAwake() {
  if (!isWanted()) {
    letGo();
    return;
  }
  const isHeld = lock !== null && !lock.released;
  if (navigator.wakeLock && !isHeld && !isAsking) ask();
}
