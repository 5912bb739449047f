// Reaches Go under fleetsheet serve.

import { slot } from "../library/slots.js";
import { change, state } from "../state.js";
import { Refusal, Unreachable } from "./errors.js";

/** Tabs share it, so that the tab which a new run opens lets the older ones in again. */
const secret = slot("secret");

/** Takes the secret from the address, and out of sight. */
export function takeSecret() {
  const [, key] = location.hash.match(/^#key=(\w+)$/) ?? [];
  if (!key) return;
  secret.set(key);
  history.replaceState(history.state, "", location.pathname);
}

/** @param {typeof state.unreachable} why */
function unreachable(why) {
  if (state.unreachable !== why) change({ unreachable: why });
  return new Unreachable(why === "locked" ? "open the address that fleetsheet printed when it started" : "fleetsheet serve has stopped; start it again");
}

/** @param {string} path @param {object} request @returns {Promise<any>} */
export async function post(path, request) {
  let response, reply;
  try {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${secret.get()}` };
    response = await fetch(path, { method: "POST", headers, body: JSON.stringify(request) });
    reply = await response.text();
  } catch {
    throw unreachable("stopped");
  }
  if (response.status === 401) throw unreachable("locked");
  if (state.unreachable) change({ unreachable: "" });
  if (!response.ok) throw new Refusal(reply.trim(), response.status === 409);
  return JSON.parse(reply);
}
