// Runs Go's core in a worker, after Go's own wasm_exec.js. designer/wasm is the other side of fleetsheetHost.

/**
 * A request from the page, with the two ways in which Go can reply to it.
 * @typedef {object} Call
 * @property {string} method
 * @property {Uint8Array | File} request It is JSON, or for the call reducePicture the picture itself.
 * @property {(reply: Uint8Array) => void} answer
 * @property {(why: string) => void} refuse
 */

/**
 * The calls that Go has yet to take.
 * @type {Call[]}
 */
const calls = [];

/**
 * Ends Go's wait for a call.
 * @type {(value?: unknown) => void}
 */
let wake = () => {};

/**
 * Settles Go's wait for a font.
 * @type {{resolve: (font: Uint8Array) => void, reject: (error: Error) => void} | null}
 */
let fontWanted = null;

/** Gives Go the next call, once there is one. */
async function nextCall() {
  while (calls.length === 0) {
    await new Promise((resolve) => {
      wake = resolve;
    });
  }
  return calls.shift();
}

/**
 * Asks the page for a large font.
 * @param {string} font The name of its file.
 */
function fetchFont(font) {
  return new Promise((resolve, reject) => {
    fontWanted = { resolve, reject };
    postMessage({ font });
  });
}

/**
 * Runs the core, and tells the page if it ever stops.
 * @param {WebAssembly.Module} program
 */
async function run(program) {
  try {
    const Go = Reflect.get(globalThis, "Go");
    const go = new Go();
    const instance = await WebAssembly.instantiate(program, go.importObject);
    await go.run(instance);
    postMessage({ stopped: "it ran out of memory" });
  } catch (error) {
    postMessage({ stopped: String(error) });
  }
}

/**
 * Puts a call in line for Go.
 * @param {string} method
 * @param {string | File} request
 */
function addCall(method, request) {
  calls.push({
    method,
    request: typeof request === "string" ? new TextEncoder().encode(request) : request,
    answer: (reply) => postMessage({ reply: reply.buffer }, [reply.buffer]),
    refuse: (why) => postMessage({ refused: why }),
  });
  wake();
}

/**
 * Frees a buffer that Go has copied.
 * @param {ArrayBuffer} buffer
 */
function discard(buffer) {
  structuredClone(null, { transfer: [buffer] });
}

Reflect.set(globalThis, "fleetsheetHost", { nextCall, fetchFont, discard });

addEventListener("message", ({ data }) => {
  if (data.program) run(data.program);
  else if (data.font) fontWanted?.resolve(new Uint8Array(data.font));
  else if (data.noFont) fontWanted?.reject(new Error(data.noFont));
  else addCall(data.method, data.request);
});

export {};
