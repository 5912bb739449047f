// The only module that knows how Go is reached.

/** Go answered, and said no. Any other error means that it could not be reached. */
export class Refusal extends Error {
  /** @param {string} message @param {boolean} conflict */
  constructor(message, conflict) {
    super(message);
    this.conflict = conflict;
  }
}

/** @param {string} path @param {object} request @returns {Promise<any>} */
async function post(path, request) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  });
  if (!response.ok) throw new Refusal((await response.text()).trim(), response.status === 409);
  return response.json();
}

/** Calls the designer. @param {string} method @param {object} request */
export const call = (method, request) => post(`call/${method}`, request);

/** @returns {Promise<import("./types.js").FileState>} */
export const readFile = () => post("file/read", {});

/**
 * @param {string} text @param {string} version @param {boolean} force
 * @returns {Promise<import("./types.js").FileState>}
 */
export const saveFile = (text, version, force) => post("file/save", { text, version, force });
