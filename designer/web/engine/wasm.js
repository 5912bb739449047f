// Reaches Go in a static build, where it runs in the worker that workers/core.js sets up.

import { change, state } from "../state.js";
import { build, MissingAsset, readAsset } from "./assets.js";
import { Refusal } from "./errors.js";
import { keepOffline } from "./offline.js";

/**
 * Go in a worker of its own.
 * @typedef {object} Core
 * @property {(method: string, request: string | File) => Promise<ArrayBuffer>} send
 */

/**
 * A first visit waits for the rest of the site to be kept, so that a player who has seen a page can count on it
 * offline. It waits no longer than this after the core has come, since the site works online either way.
 */
const patienceMilliseconds = 10_000;

/**
 * The compiled program, or the work of getting it. It is null again if that fails.
 * @type {Promise<WebAssembly.Module> | null}
 */
let program = null;

/**
 * The core that is running or starting. While this is null, the next call starts one.
 * @type {Promise<Core> | null}
 */
let core = null;

let isCoreRunning = false;

/**
 * Resolves when the site has been kept, or patience has run out. It is null from then on.
 * @type {Promise<void> | null}
 */
let keeping = null;

/** Counts the waits that the page is showing. */
let waits = 0;

/** @param {unknown} why */
const cannotRun = (why) => new Refusal(`this browser could not run fleetsheet (${why}); your work is kept`);

/**
 * Shows how much of the core has come. The page is drawn again only for each whole percent.
 * @param {number} fraction
 */
function showFetched(fraction) {
  const coreFetched = Math.floor(100 * fraction) / 100;
  if (coreFetched !== state.coreFetched) change({ coreFetched });
}

/**
 * Compiles the core while it is still coming.
 * @param {ReadableStream} contents
 */
function compile(contents) {
  return WebAssembly.compileStreaming(new Response(contents, { headers: { "Content-Type": "application/wasm" } }));
}

/** Returns the compiled program, which it fetches if need be. */
function compiledProgram() {
  program ??= readAsset("core", compile, showFetched).catch((error) => {
    program = null;
    change({ coreFetched: null });
    if (error instanceof MissingAsset) throw new Refusal(`fleetsheet could not finish loading; ${error.message}`);
    throw cannotRun(error);
  });
  return program;
}

/**
 * Gives the worker a large font that it has asked for, or says why not.
 * @param {Worker} worker
 * @param {string} name
 */
async function sendFont(worker, name) {
  const readAll = (/** @type {ReadableStream} */ contents) => new Response(contents).arrayBuffer();
  try {
    // A first visit is fetching every font already.
    await keeping;
    const font = await readAsset(name, readAll, (progress) => change({ progress }));
    worker.postMessage({ font }, [font]);
  } catch (error) {
    const cause = "some letters here need a font for other alphabets, which this device does not have yet";
    worker.postMessage({ noFont: `${cause}; ${/** @type {Error} */ (error).message}` });
  }
  change({ progress: null });
}

/**
 * Runs the program in a new worker.
 * @param {WebAssembly.Module} module
 * @returns {Core}
 */
function runInWorker(module) {
  const script = URL.createObjectURL(new Blob([build?.worker ?? ""], { type: "text/javascript" }));
  const worker = new Worker(script);

  /**
   * The calls that await an answer, oldest first, which is the order in which Go answers.
   * @type {{resolve: (reply: ArrayBuffer) => void, reject: (error: Error) => void}[]}
   */
  const waiting = [];

  /**
   * Why the worker has failed, if it has.
   * @type {Refusal | null}
   */
  let failure = null;

  /**
   * Gives up the worker, and fails every call that awaits it.
   * @param {string} why
   */
  function stop(why) {
    failure = cannotRun(why);
    worker.terminate();
    forgetCore();
    for (const call of waiting.splice(0)) call.reject(failure);
  }

  worker.onerror = (event) => stop(event.message);
  worker.onmessage = ({ data }) => {
    if (data.stopped) stop(data.stopped);
    else if (data.font) sendFont(worker, data.font);
    else if (data.refused) waiting.shift()?.reject(new Refusal(data.refused));
    else waiting.shift()?.resolve(data.reply);
  };
  worker.postMessage({ program: module });

  /** @type {Core["send"]} */
  function send(method, request) {
    if (failure) return Promise.reject(failure);
    return new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage({ method, request });
    });
  }
  return { send };
}

/** Lets the next call start another core. */
function forgetCore() {
  core = null;
  isCoreRunning = false;
}

/**
 * Waits for the site to be kept, within reason.
 * @param {Promise<void>} siteKept
 */
async function waitPatiently(siteKept) {
  const patience = new Promise((resolve) => setTimeout(resolve, patienceMilliseconds));
  await Promise.race([siteKept, patience]);
  keeping = null;
}

/** Starts the core that answers the page. Go starts up and works while the rest of the site is being kept. */
async function startCore() {
  const compiled = compiledProgram();
  const siteKept = keepOffline(compiled);
  const started = runInWorker(await compiled);
  keeping = waitPatiently(siteKept);
  await started.send("ready", "{}");
  isCoreRunning = true;
  return started;
}

/** Returns the core, which it starts if need be. */
function startedCore() {
  core ??= startCore().catch((error) => {
    forgetCore();
    throw error;
  });
  return core;
}

/** Starts the core before anything needs it. Whatever does need it will try again, and show any failure. */
export function prepareCore() {
  startedCore().catch(() => {});
}

/** Fetches what the site still lacks for use offline. It is for when the network has come back. */
export function resumeFetching() {
  if (core) keepOffline(compiledProgram());
  else prepareCore();
}

/**
 * Shows that the page is waiting, until some part of starting is done.
 * @template T
 * @param {Promise<T>} work
 */
async function waitInView(work) {
  waits++;
  change({ awaitsCore: true });
  try {
    return await work;
  } finally {
    waits--;
    change({ awaitsCore: waits > 0 });
  }
}

/** Returns the core once it is running. */
export const runningCore = () => (isCoreRunning ? startedCore() : waitInView(startedCore()));

/**
 * Sends a request to the core.
 * @param {string} method
 * @param {object} request A File is not copied, and the core reads it a part at a time.
 * @returns {Promise<any>}
 */
export async function callWasm(method, request) {
  const { send } = await runningCore();
  const answered = send(method, request instanceof File ? request : JSON.stringify(request));
  // Only a view has pages to show.
  if (method === "view" && keeping) await waitInView(Promise.all([answered, keeping]));
  const reply = await answered;
  return JSON.parse(new TextDecoder().decode(reply));
}
