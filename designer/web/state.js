// Holds what the page shows. Views read the state, and whatever alters it calls change, which draws the page again.

/** @import { FileState, Setup } from "./calls.js" */
/** @import { OpenFile } from "./types.js" */
/** @import { Children } from "./ui/dom.js" */
import { wordsOf } from "./words.js";

/**
 * A message about what has just happened.
 * @typedef {object} Notice
 * @property {string} text
 * @property {boolean} [error]
 * @property {NoticeAction[]} [actions]
 */

/**
 * What a notice that stays in view has besides.
 * @typedef {object} Lasting
 * @property {string} place The ID of the file that it shows with, or "" for the start screen.
 * @property {string} topic What it is about. A later notice of the same topic takes its place, and success ends it.
 * @property {() => boolean} [holds] It shows only while this returns true.
 */

/**
 * The button of a notice.
 * @typedef {object} NoticeAction
 * @property {string} label
 * @property {() => unknown} run
 * @property {() => boolean} [holds] The button shows only while this returns true.
 */

/**
 * A dialog over the page.
 * @typedef {object} Dialog
 * @property {string} id
 * @property {string} title
 * @property {() => Children} body It is called each time that the page is drawn.
 * @property {() => void} [onclose]
 */

/**
 * All that the page shows, apart from the library's records.
 * @typedef {object} State
 * @property {Setup | null} setup It is null until the designer has started.
 * @property {string} failure Why the designer could not start.
 * @property {number | null} progress How much of a large font has been fetched, from 0 to 1.
 * @property {number | null} coreFetched How much of the core has come over the network, from 0 to 1.
 * @property {boolean} awaitsCore Whether something is waiting for the core to start.
 * @property {import("./engine/offline.js").Readiness} offline How far the site works with no network.
 * @property {string} working Long work that the player is waiting for, in words.
 * @property {number} busy How many calls and writes are under way.
 * @property {OpenFile | null} openFile The file in view, or null for the start screen.
 * @property {string} tab The editor's tab that is in view.
 * @property {boolean} narrow Whether the screen is too narrow for the pages to stand beside the editor.
 * @property {boolean} dropping Whether files are being dragged over the page.
 * @property {Dialog | null} dialog
 * @property {Notice | null} notice It goes after a while, or at the player's next step.
 * @property {(Notice & Lasting)[]} lasting They stay until they are dismissed or put right. The newest is last.
 * @property {FileState | null} diskFile The file that is served, as it is on disk.
 * @property {string} diskTrouble Why the file that is served cannot be read.
 * @property {"" | "stopped" | "locked"} unreachable Whether the server has stopped, or wants another secret.
 * @property {"" | "full" | "refused"} storeTrouble Why the browser has not stored the latest work.
 * @property {boolean | null} isPromised Whether the browser has promised to keep the library, once that is known.
 * @property {boolean} isReminding Whether the player is being reminded to keep the library safe.
 */

/** @type {State} */
export const state = {
  setup: null,
  failure: "",
  progress: null,
  coreFetched: null,
  awaitsCore: false,
  offline: "",
  working: "",
  busy: 0,
  openFile: null,
  tab: "designs",
  narrow: false,
  dropping: false,
  dialog: null,
  notice: null,
  lasting: [],
  diskFile: null,
  diskTrouble: "",
  unreachable: "",
  storeTrouble: "",
  isPromised: null,
  isReminding: false,
};

const noticeMilliseconds = 10_000;

let render = () => {};
let isRenderScheduled = false;

/**
 * Sets the function that draws the page.
 * @param {() => void} renderer
 */
export function renderWith(renderer) {
  render = renderer;
}

/**
 * Alters the state and draws the page again. Changes that are made together are drawn once.
 * @param {Partial<State>} [changes]
 */
export function change(changes) {
  Object.assign(state, changes);
  if (isRenderScheduled) return;
  isRenderScheduled = true;
  queueMicrotask(() => {
    isRenderScheduled = false;
    render();
  });
}

/**
 * Marks the page as busy until some work is done.
 * @template T
 * @param {Promise<T>} work
 */
export async function tracked(work) {
  state.busy++;
  try {
    return await work;
  } finally {
    state.busy--;
  }
}

/**
 * Shows a notice for a while.
 * @param {string} text
 * @param {NoticeAction} [action]
 */
export function tell(text, action) {
  const notice = { text, actions: action ? [action] : [] };
  change({ notice });
  setTimeout(() => {
    if (state.notice === notice) change({ notice: null });
  }, noticeMilliseconds);
}

/** Returns the place of a notice about what is in view. */
export const placeInView = () => state.openFile?.id ?? "";

/**
 * Takes away any lasting notice of a topic from what is in view.
 * @param {string} topic
 */
export function putRight(topic) {
  change({ lasting: state.lasting.filter((notice) => notice.place !== placeInView() || notice.topic !== topic) });
}

/** Takes away the errors, which mean nothing once the player has gone elsewhere. */
export function forgetErrors() {
  change({ lasting: state.lasting.filter((notice) => !notice.error) });
}

/**
 * Shows something that the player must not miss, until it is dismissed or put right.
 * @param {string} text
 * @param {Partial<Notice & Lasting>} [more]
 */
export function warn(text, more = {}) {
  const notice = { text, place: placeInView(), topic: text, ...more };
  putRight(notice.topic);
  change({ lasting: [...state.lasting, notice], notice: null });
}

/**
 * Shows why something was not done. The first error of the file in view is the likely cause, so mending that ends it.
 * @param {unknown} error
 * @param {string} [topic] It is the work that is under way, unless another is given.
 */
export function complain(error, topic = state.working) {
  const file = state.openFile;
  const errorsNow = () => (file?.view?.problems ?? []).filter(({ advice }) => !advice).map(({ message }) => message);
  const [cause] = errorsNow();
  warn(wordsOf(error), { error: true, topic, holds: cause ? () => errorsNow().includes(cause) : undefined });
}

/**
 * Runs what the player asked for, and shows why if it fails.
 * @param {() => Promise<unknown>} action
 * @param {string} [working] What to say while it runs.
 */
export async function attempt(action, working = "") {
  putRight(working);
  change({ notice: null, working });
  try {
    await tracked(action());
  } catch (error) {
    complain(error, working);
  }
  change({ working: "" });
}

/**
 * Finds a game by its ID, or with no ID the game of the file in view.
 * @param {string} [id]
 */
export function gameOf(id) {
  const view = state.openFile?.view;
  const wanted = id ?? (view?.model ?? view?.battle)?.game;
  const games = [view?.model?.ownGame, ...(state.setup?.games ?? [])];
  return games.find((game) => game?.id === wanted);
}
