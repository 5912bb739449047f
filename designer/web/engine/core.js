// The one way to call the designer's Go core, wherever it runs.

import { libraryFiles, plainFile } from "../library/records.js";
import { build } from "./assets.js";
import { post } from "./served.js";
import { callWasm } from "./wasm.js";

export const isServed = build === null;

/** Go asks for those of the library's files that it needs, and keeps them. @param {string} method @param {object} request @returns {Promise<any>} */
export async function call(method, request) {
  const files = libraryFiles();
  const library = Object.fromEntries(files.map((file) => [file.name, file.revision]));
  /** @type {string[]} */
  const names = [];
  for (;;) {
    const whole = { ...request, library, needed: files.filter((file) => names.includes(file.name)).map(plainFile) };
    const reply = await (isServed ? post(`call/${method}`, whole) : callWasm(method, whole));
    if (!reply.need) return reply;
    names.push(...reply.need);
  }
}
