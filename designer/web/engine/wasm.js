// Reaches Go in a static build, where it runs in a worker.

import { build, fetchAsset } from "./assets.js";
import { Refusal } from "./errors.js";

/** @typedef {(method: string, request: object) => Promise<any>} Caller */

/** @type {Promise<Caller> | null} */
let running = null;

/** @returns {Promise<Caller>} */
async function start() {
  const program = await fetchAsset("core");
  const worker = new Worker(URL.createObjectURL(new Blob([build?.worker ?? ""], { type: "text/javascript" })));
  /** In the order of the calls, which is the order of the answers. @type {{resolve: (reply: any) => void, reject: (error: Error) => void}[]} */
  const waiting = [];
  /** The next call starts a new worker. @param {string} why */
  const stop = (why) => {
    running = null;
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

/** @param {string} method @param {object} request @returns {Promise<any>} */
export async function callWasm(method, request) {
  running ??= start().catch((error) => {
    running = null;
    throw error;
  });
  return (await running)(method, request);
}
