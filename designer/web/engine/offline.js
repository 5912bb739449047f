// Lets the site work offline, by starting the service worker in workers/offline.js.

import { build } from "./assets.js";

/**
 * Starts the service worker. It returns a function that has the large fonts fetched, to be called once the first page
 * has shown.
 */
export function keepOffline() {
  if (!build?.isSite || !navigator.serviceWorker) return () => {};
  // If this fails, the site still works online.
  navigator.serviceWorker.register("service-worker.js").catch(() => {});
  let hasAsked = false;
  return () => {
    if (hasAsked) return;
    hasAsked = true;
    navigator.serviceWorker.ready.then((registration) => registration.active?.postMessage("fetch the rest"));
  };
}
