// The large files of a static build: the core, and the fonts that few fleets need.

import { change } from "../state.js";
import { Refusal } from "./errors.js";

/**
 * What the package site put in the page, or null under serve.
 * @type {{assets: Record<string, {url?: string, size: number}>, worker: string, licences: string, isSite: boolean} | null}
 */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "null");

/** The service worker's too. A browser may allow none. */
const openCache = async () => globalThis.caches?.open(`fleetsheet ${new URL(".", location.href)}`).catch(() => undefined);

/** @param {string} url @param {number} size */
async function fetchWithProgress(url, size) {
  const cache = await openCache();
  const cached = await cache?.match(url);
  if (cached) return cached.blob();
  const response = await fetch(url);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      change({ progress: (received += chunk.length) / size });
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body?.pipeThrough(counter)).blob();
  if (!response.ok || blob.size !== size) throw new Error(url);
  // Kept now, so that going offline does not fetch it twice.
  await cache?.put(url, new Response(blob)).catch(() => {});
  return blob;
}

/** @param {string} name @returns {Promise<ArrayBuffer>} */
export async function fetchAsset(name) {
  const { url, size } = /** @type {NonNullable<typeof build>} */ (build).assets[name];
  try {
    const held = () => fetch(`data:application/octet-stream;base64,${document.getElementById(`asset-${name}`)?.textContent}`).then((response) => response.blob());
    const packed = await (url ? fetchWithProgress(url, size) : held());
    return await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch {
    throw new Refusal(url ? "part of fleetsheet has yet to be fetched; connect to the internet, and reload this page" : "this copy of fleetsheet.html is damaged; get another");
  } finally {
    change({ progress: null });
  }
}

/** Lets the site work offline. It returns what fetches the rest of it, for when the first page has shown. */
export function keepOffline() {
  if (!build?.isSite || !navigator.serviceWorker) return () => {};
  // Without it the site still works online.
  navigator.serviceWorker.register("service-worker.js").catch(() => {});
  let asked = false;
  return () => {
    if (!asked) navigator.serviceWorker.ready.then((registration) => registration.active?.postMessage("fetch the rest"));
    asked = true;
  };
}
