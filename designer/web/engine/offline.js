// Lets the site work offline, by starting the service worker in workers/offline.js.

import { build } from "./assets.js";

/** A first visit waits no longer than this for the site to be kept, since it works online either way. */
const patienceMilliseconds = 10_000;

/** Starts the service worker, and waits until it has kept the site's files. */
async function install() {
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
}

/**
 * Makes the site work offline. On a first visit that is waited for, so that a player who has seen the designer can
 * count on it. It returns a function that has the large fonts fetched, to be called once the first page has shown.
 */
export async function keepOffline() {
  if (!build?.isSite || !navigator.serviceWorker) return () => {};
  // If this fails, the site still works online.
  const installed = install().catch(() => {});
  const isFirstVisit = !navigator.serviceWorker.controller;
  if (isFirstVisit) {
    const patience = new Promise((resolve) => setTimeout(resolve, patienceMilliseconds));
    await Promise.race([installed, patience]);
  }
  let hasAsked = false;
  return () => {
    if (hasAsked) return;
    hasAsked = true;
    navigator.serviceWorker.ready.then((registration) => registration.active?.postMessage("fetch the rest"));
  };
}
