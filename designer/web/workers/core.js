// Runs Go's core in a worker, after Go's own wasm_exec.js. designer/wasm is the other side of fleetsheetHost.

/** @typedef {{method: string, request: Uint8Array, answer: (reply: Uint8Array) => void, refuse: (why: string) => void}} Call */

/** @type {Call[]} */
const calls = [];
let wake = () => {};
/** @type {{resolve: (font: Uint8Array) => void, reject: (error: Error) => void} | null} */
let fontWanted = null;

Reflect.set(globalThis, "fleetsheetHost", {
  async nextCall() {
    while (calls.length === 0) await new Promise((resolve) => (wake = () => resolve(null)));
    return calls.shift();
  },
  /** @param {string} font */
  fetchFont: (font) =>
    new Promise((resolve, reject) => {
      fontWanted = { resolve, reject };
      postMessage({ font });
    }),
});

/** @param {ArrayBuffer} program */
async function run(program) {
  try {
    const go = new (Reflect.get(globalThis, "Go"))();
    await go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
    postMessage({ stopped: "it ran out of memory" });
  } catch (error) {
    postMessage({ stopped: String(error) });
  }
}

addEventListener("message", ({ data }) => {
  if (data.program) run(data.program);
  else if (data.font) fontWanted?.resolve(new Uint8Array(data.font));
  else if (data.noFont) fontWanted?.reject(new Error(data.noFont));
  else {
    calls.push({
      method: data.method,
      request: new TextEncoder().encode(data.request),
      answer: (reply) => postMessage({ reply: new TextDecoder().decode(reply) }),
      refuse: (refused) => postMessage({ refused }),
    });
    wake();
  }
});

export {};
