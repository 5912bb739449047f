// Reaches Go in a static build, where it runs in the worker that workers/core.js sets up.

import { build, fetchAsset } from "./assets.js";
import { Refusal } from "./errors.js";

/**
 * Sends a request to a running core, and returns its reply.
 * @typedef {(method: string, request: object) => Promise<any>} Caller
 */

/**
 * The core that is running or starting. While this is null, the next call starts one.
 * @type {Promise<Caller> | null}
 */
let core = null;

/**
 * Gives the worker a large font that it has asked for, or says why not.
 * @param {Worker} worker
 * @param {string} name
 */
async function sendFont(worker, name) {
  try {
    const font = await fetchAsset(name);
    worker.postMessage({ font });
  } catch (error) {
    worker.postMessage({ noFont: /** @type {Error} */ (error).message });
  }
}

/**
 * Fetches the core, and runs it in a new worker.
 * @returns {Promise<Caller>}
 */
async function startCore() {
  const program = await fetchAsset("core");
  const script = new Blob([build?.worker ?? ""], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script));

  /**
   * The calls that await an answer, oldest first, which is the order in which Go answers.
   * @type {{resolve: (reply: any) => void, reject: (error: Error) => void}[]}
   */
  const waiting = [];

  /**
   * Gives up the worker, and fails every call that awaits it.
   * @param {string} why
   */
  function stop(why) {
    core = null;
    worker.terminate();
    for (const call of waiting.splice(0)) {
      call.reject(new Refusal(`this browser could not run fleetsheet (${why}); your work is kept`));
    }
  }

  worker.onerror = (event) => stop(event.message);
  worker.onmessage = ({ data }) => {
    if (data.stopped) stop(data.stopped);
    else if (data.font) sendFont(worker, data.font);
    else if (data.refused) waiting.shift()?.reject(new Refusal(data.refused));
    else waiting.shift()?.resolve(JSON.parse(data.reply));
  };
  worker.postMessage({ program }, [program]);

  return (method, request) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage({ method, request: JSON.stringify(request) });
    });
}

/**
 * Sends a request to the core, which it starts if need be.
 * @param {string} method
 * @param {object} request
 * @returns {Promise<any>}
 */
export async function callWasm(method, request) {
  core ??= startCore().catch((error) => {
    core = null;
    throw error;
  });
  const send = await core;
  return send(method, request);
}
