// Fetches the large files of a static build: the Go program as WebAssembly, and the fonts that few fleets need.

import { change } from "../state.js";
import { Refusal } from "./errors.js";

/**
 * What the Go package designer/site says of a static build.
 * @typedef {object} Build
 * @property {Record<string, {url?: string, size: number}>} assets An asset with no URL is held in the page.
 * @property {string} worker The script that runs the core.
 * @property {string} licences
 * @property {boolean} isSite It is false for the single file.
 */

/**
 * The facts of this build, or null under serve.
 * @type {Build | null}
 */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "null");

/** Opens the cache that the service worker uses too. It returns undefined if the browser allows none. */
async function openCache() {
  const scope = new URL(".", location.href);
  return globalThis.caches?.open(`fleetsheet ${scope}`).catch(() => undefined);
}

/**
 * Takes a file from the cache, or else fetches it while the page shows the progress.
 * @param {string} url
 * @param {number} size
 */
async function fetchWithProgress(url, size) {
  const cache = await openCache();
  const cached = await cache?.match(url);
  if (cached) return cached.blob();

  const response = await fetch(url);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      change({ progress: received / size });
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body?.pipeThrough(counter)).blob();
  if (!response.ok || blob.size !== size) throw new Error(url);
  // It is kept at once, so that the service worker does not fetch it a second time.
  await cache?.put(url, new Response(blob)).catch(() => {});
  return blob;
}

/**
 * Decodes an asset that the page holds in base 64.
 * @param {string} name
 */
async function readFromPage(name) {
  const encoded = document.getElementById(`asset-${name}`)?.textContent;
  const response = await fetch(`data:application/octet-stream;base64,${encoded}`);
  return response.blob();
}

/**
 * Returns an asset's contents, unpacked.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchAsset(name) {
  const { url, size } = /** @type {Build} */ (build).assets[name];
  try {
    const packed = url ? await fetchWithProgress(url, size) : await readFromPage(name);
    const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unpacked).arrayBuffer();
  } catch {
    if (!url) throw new Refusal("this copy of fleetsheet.html is damaged; get another");
    throw new Refusal("part of fleetsheet has yet to be fetched; connect to the internet, and reload this page");
  } finally {
    change({ progress: null });
  }
}
