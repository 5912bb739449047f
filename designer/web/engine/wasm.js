// Reaches Go in a static build, where it runs in a worker.

import { slot } from "../library/slots.js";
import { build, fetchAsset, isCached } from "./assets.js";
import { Refusal } from "./errors.js";

/** @typedef {(method: string, request: object) => Promise<any>} Caller */

/** @type {Map<string, Promise<Caller>>} */
const running = new Map();

/** @param {string} name @returns {Promise<Caller>} */
async function start(name) {
  const program = await fetchAsset(name);
  const worker = new Worker(URL.createObjectURL(new Blob([build?.worker ?? ""], { type: "text/javascript" })));
  /** In the order of the calls, which is the order of the answers. @type {{resolve: (reply: any) => void, reject: (error: Error) => void}[]} */
  const waiting = [];
  /** The next call starts a new worker. @param {string} why */
  const stop = (why) => {
    running.delete(name);
    worker.terminate();
    for (const call of waiting.splice(0)) call.reject(new Refusal(`this browser could not run fleetsheet (${why}); your work is kept`));
  };
  worker.onerror = (event) => stop(event.message);
  worker.onmessage = async ({ data }) => {
    if (data.stopped) stop(data.stopped);
    else if (data.font) worker.postMessage(await fetchAsset(data.font).then((font) => ({ font }), (error) => ({ noFont: error.message })));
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

/** Whether a fleet has needed what the slim build leaves out: pictures, shaped text or formulas. */
let outgrown = false;
/** A player whose fleets needed it before is spared starting the slim build first. */
const outgrownBefore = slot("outgrown");
const recalled = outgrownBefore.get() ? isCached("full").then((cached) => (outgrown ||= cached), () => {}) : null;

/** @param {string} method @param {object} request @param {boolean} withSpreadsheets @returns {Promise<any>} */
export async function callWasm(method, request, withSpreadsheets) {
  if (recalled) await recalled;
  const name = withSpreadsheets || outgrown || !build?.assets.core ? "full" : "core";
  const starting = running.get(name) ?? start(name);
  running.set(name, starting);
  starting.catch(() => running.delete(name));
  const reply = await (await starting)(method, request);
  if (!reply.needsFullBuild) return reply;
  outgrown = true;
  outgrownBefore.set("yes");
  return callWasm(method, request, true);
}
