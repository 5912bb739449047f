// Makes the site work offline, and finds out how far it does. The service worker in workers/offline.js keeps the page,
// and assets.js keeps the large files.

import { change } from "../state.js";
import { build, keepAsset, keptCopy } from "./assets.js";

/**
 * How far the site works with no network.
 * - "" is for serve and the single file, which need none, and for the moment before it is known.
 * - "fetching" lasts until a first visit has all that it can get.
 * - "ready" means that everything works.
 * - "lacksFonts" means that all works but letters that are not Western European, or Help.
 * - "cutOff" means that the network failed before the core had come.
 * - "unable" means that the browser will not keep the site.
 * @typedef {"" | "fetching" | "ready" | "lacksFonts" | "cutOff" | "unable"} Readiness
 */

/** These are the large fonts and the guide, which the designer can start without. */
const laterNames = Object.keys(build?.assets ?? {}).filter((name) => name !== "core");

/**
 * Says whether the browser's cache has all of some assets.
 * @param {string[]} names
 */
async function areKept(names) {
  const copies = await Promise.all(names.map((name) => keptCopy(build?.assets[name].url ?? "")));
  return copies.every(Boolean);
}

/** Says whether the page would open with no network. */
async function isPageKept() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const isOwn = registration?.scope === new URL(".", location.href).href;
  return Boolean(isOwn && registration.active && (await keptCopy("index.html")));
}

/** Starts the service worker, and waits until it has kept the page or has failed to. */
async function keepPage() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const worker = registration.installing ?? registration.waiting;
  if (registration.active || !worker) return;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/**
 * Looks at what the browser has kept, and not at what it was asked to keep.
 * @param {Readiness} ifIncomplete What to answer if the designer would not start offline.
 * @returns {Promise<Readiness>}
 */
async function readiness(ifIncomplete) {
  const wouldStart = (await isPageKept()) && (await areKept(["core"]));
  if (!wouldStart) return ifIncomplete;
  return (await areKept(laterNames)) ? "ready" : "lacksFonts";
}

/**
 * Keeps whatever the browser lacks of the site, and shows the result. It never fails, since the site works online
 * either way.
 * @param {Promise<unknown>} coreFetched The fonts wait for this, so that they do not slow the core.
 */
export async function keepOffline(coreFetched) {
  if (!build?.isSite) return;
  const pageKept = keepPage().catch(() => {});
  const before = await readiness("fetching");
  change({ offline: before });
  if (before === "ready") {
    // A kept core that proves to be damaged is thrown away.
    coreFetched.catch(async () => change({ offline: await readiness("cutOff") }));
    return;
  }
  const fontsKept = coreFetched.then(() => Promise.allSettled(laterNames.map(keepAsset)));
  const fetches = await fontsKept.catch(() => null);
  await pageKept;
  const wasCutOff = !fetches || fetches.some(({ status }) => status === "rejected");
  const hasWorkers = Boolean(navigator.serviceWorker);
  change({ offline: await readiness(wasCutOff && hasWorkers ? "cutOff" : "unable") });
}
