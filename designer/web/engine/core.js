// Calls the designer's Go core, wherever it runs.

/** @import { Calls } from "../calls.js" */
import { filesByName, plainFile } from "../library/records.js";
import { spokenNames } from "../library/uses.js";
import { build } from "./assets.js";
import { post } from "./served.js";
import { callWasm } from "./wasm.js";

/** Whether the page came from fleetsheet serve, and not from a static build. */
export const isServed = build === null;

/**
 * Sends one request, and returns Go's reply.
 * @param {string} method
 * @param {object} request
 */
function send(method, request) {
  return isServed ? post(`call/${method}`, request) : callWasm(method, request);
}

/**
 * Makes one of the calls that designer/calls.go lists. A request lists the library's files only by name and revision.
 * If Go needs one that it has not kept, it replies with the name, and the request is sent again with that file.
 * @template {keyof Calls} Method
 * @param {Method} method
 * @param {Calls[Method]["request"]} request
 * @returns {Promise<Calls[Method]["reply"]>}
 */
export async function call(method, request) {
  const files = [...filesByName().values()];
  const library = Object.fromEntries(files.map((file) => [file.name, file.revision]));
  const deleted = files.filter((file) => file.deleted).map((file) => file.name);
  const spoken = spokenNames();
  /** @type {string[]} */
  const neededNames = [];
  for (;;) {
    const needed = files.filter((file) => neededNames.includes(file.name)).map(plainFile);
    const reply = await send(method, { ...request, library, deleted, spoken, needed });
    if (!reply.need) return reply;
    neededNames.push(...reply.need);
  }
}
