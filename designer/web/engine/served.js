// Reaches Go under fleetsheet serve.

import { storedValue } from "../library/simple-stores.js";
import { change, state } from "../state.js";
import { Refusal, Unreachable } from "./errors.js";

/** All tabs share the secret, so that the tab which a new run of the server opens lets the older ones in again. */
const secret = storedValue("secret");

const unauthorizedStatus = 401;
const conflictStatus = 409;

const advice = {
  locked: "open the address that fleetsheet printed when it started",
  stopped: "fleetsheet serve has stopped; start it again",
};

/** Takes the secret from the address, and out of sight. */
export function takeSecret() {
  const key = location.hash.match(/^#key=(\w+)$/)?.[1];
  if (!key) return;
  secret.set(key);
  history.replaceState(history.state, "", location.pathname);
}

/**
 * Shows that the server cannot be reached, and returns the error to throw.
 * @param {"locked" | "stopped"} why
 */
function unreachable(why) {
  if (state.unreachable !== why) change({ unreachable: why });
  return new Unreachable(advice[why]);
}

/**
 * Sends a request to the server as JSON, and returns its reply.
 * @param {string} path
 * @param {object} request
 * @returns {Promise<any>}
 */
export async function post(path, request) {
  let response;
  let reply;
  try {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${secret.get()}` };
    response = await fetch(path, { method: "POST", headers, body: JSON.stringify(request) });
    reply = await response.text();
  } catch {
    throw unreachable("stopped");
  }
  if (response.status === unauthorizedStatus) throw unreachable("locked");
  if (state.unreachable) change({ unreachable: "" });
  if (!response.ok) throw new Refusal(reply.trim(), response.status === conflictStatus);
  return JSON.parse(reply);
}
