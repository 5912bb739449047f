// What the page knows, and the signal to draw it again.

/** @import { Edit, FileState, Model, Offer, Preview, Problem, Setup, Total } from "./types.js" */

export const state = {
  /** @type {Setup} */ setup: { path: "", games: [], examples: [], downloads: [] },
  /** @type {FileState} */ file: { name: "", id: "", text: "", version: "", stamp: "" },

  /** The fleet file. Everything else is worked out from it. */
  text: "",
  /** The version on disk that the text started from, or "" for none. */
  base: "",
  /** Edits that Go has not made yet. @type {Edit[]} */
  pending: [],
  /** @type {string[]} */ undo: [],
  /** @type {string[]} */ redo: [],

  /** @type {Model | null} */ model: null,
  /** Whether the model is of the present text, which it is not while that cannot be read. */
  readable: true,
  /** @type {Problem[]} */ problems: [],
  /** @type {Total | null} */ total: null,
  /** The last good pages. @type {Preview | null} */
  shown: null,
  /** Whether the pages are of an earlier text. */
  stale: false,
  busy: false,
  offline: false,

  choosing: false,
  tab: "units",
  design: "",
  newType: "",
  newUnit: "",
  openUnit: -1,
  preview: { part: "sheets", counters: false },
  fit: { cost: "", locks: /** @type {string[]} */ ([]), offers: /** @type {Offer[]} */ ([]), text: "" },
  /** @type {{text: string, error: boolean, answers?: {label: string, act: () => void}[]} | null} */ notice: null,
  confirmingSave: false,
};

let draw = () => {};

/** @param {() => void} listener */
export function onChange(listener) {
  draw = listener;
}

/** @param {Partial<typeof state>} [changes] */
export function change(changes = {}) {
  Object.assign(state, changes);
  draw();
}

/** @param {string} text */
export const tell = (text) => change({ notice: { text, error: false } });

/** @param {unknown} error */
export const complain = (error) => change({ notice: { text: error instanceof Error ? error.message : String(error), error: true } });

export const game = () => state.setup.games.find((g) => g.id === state.model?.game) ?? state.setup.games[0];

export const unsaved = () => state.text !== state.file.text || state.pending.length > 0;
