// What the page shows. Views only read it, and whatever changes it calls change.

/** @import { Doc, FileState, Setup } from "./types.js" */
/** @typedef {{text: string, error?: boolean, action?: {label: string, run: () => unknown, holds?: () => boolean}}} Notice */
/** @typedef {{id: string, title: string, body: () => import("./ui/dom.js").Children, onclose?: () => void}} Dialog */

export const state = {
  /** @type {Setup | null} */ setup: null,
  /** Why the designer could not start. */ failure: "",
  /** How much of a large file has been fetched, from 0 to 1. @type {number | null} */ progress: null,
  /** Long work that the player is waiting for, in words. */ working: "",
  /** How many calls and writes are under way. */ busy: 0,

  /** The file in view, or null for the start screen. @type {Doc | null} */ doc: null,
  tab: "designs",
  narrow: false,
  dropping: false,
  /** @type {Dialog | null} */ dialog: null,
  /** @type {Notice | null} */ notice: null,

  /** The file that is served, as it is on disk. @type {FileState | null} */ file: null,
  /** Why it cannot be read. */ fileTrouble: "",
  /** @type {"" | "stopped" | "locked"} */ unreachable: "",
  /** @type {"" | "full" | "refused"} */ storeTrouble: "",
};

let render = () => {};
let scheduled = false;

/** @param {() => void} renderer */
export function renderWith(renderer) {
  render = renderer;
}

/** @param {Partial<typeof state>} [changes] */
export function change(changes) {
  Object.assign(state, changes);
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    render();
  });
}

/** Marks the page as busy until some work is done. @template T @param {Promise<T>} work */
export async function tracked(work) {
  state.busy++;
  try {
    return await work;
  } finally {
    state.busy--;
  }
}

/** Go's messages are made to follow a file's name. @param {string} text */
export const sentence = (text) => (/^\S*[.\d_]\S/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1)).replace(/[^.?!]$/, "$&.");

/** @param {unknown} error */
export const wordsOf = (error) => sentence(error instanceof Error ? error.message : String(error));

const noticeMilliseconds = 10_000;

/** @param {string} text @param {Notice["action"]} [action] */
export function tell(text, action) {
  const notice = { text, action };
  change({ notice });
  setTimeout(() => state.notice === notice && change({ notice: null }), noticeMilliseconds);
}

/** It stays until the player's next step. @param {unknown} error */
export const complain = (error) => change({ notice: { text: wordsOf(error), error: true } });

/** Runs what the player asked for, and shows why if it fails. @param {() => Promise<unknown>} action @param {string} [working] */
export async function attempt(action, working = "") {
  change({ notice: null, working });
  try {
    await tracked(action());
  } catch (error) {
    complain(error);
  }
  change({ working: "" });
}

/** @param {string} [id] */
export const gameOf = (id = (state.doc?.view?.model ?? state.doc?.view?.battle)?.game) =>
  [state.doc?.view?.model?.ownGame, ...(state.setup?.games ?? [])].find((game) => game?.id === id);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const token = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
