// Fetches and keeps the large files of a static build: the Go program as WebAssembly, the fonts that few fleets need,
// and the players' guide.

/** @import { Setup } from "../calls.js" */

/**
 * What the Go package designer/site says of a static build.
 * @typedef {object} Build
 * @property {Record<string, Asset>} assets
 * @property {string} worker The script that runs the core.
 * @property {string} licences
 * @property {boolean} isSite It is false for the single file.
 * @property {Setup} setup The core's reply to the call "setup", so that the start screen need not wait for the core.
 */

/**
 * A large file, gzipped. One with no URL is held in the page.
 * @typedef {{url?: string, size: number}} Asset
 */

/**
 * Hears how much of an asset has come, from 0 to 1.
 * @typedef {(fraction: number) => void} OnProgress
 */

/**
 * The facts of this build, or null under serve.
 * @type {Build | null}
 */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "null");

/** An asset cannot be had. The message is what the player can do about it. */
export class MissingAsset extends Error {}

const advice = {
  offline: "connect to the internet, and try again",
  notOnHost: "the site has changed since this page was opened, so reload the page",
  damagedFile: "this copy of fleetsheet.html is damaged, so get another",
  damagedDownload: "it was damaged on the way, so try again",
};

/**
 * Finds an asset by its name.
 * @param {string} name
 */
const assetNamed = (name) => /** @type {Build} */ (build).assets[name];

/** Opens the cache that the service worker uses too. It returns undefined if the browser allows none. */
async function openCache() {
  const scope = new URL(".", location.href);
  return globalThis.caches?.open(`fleetsheet ${scope}`).catch(() => undefined);
}

/**
 * Returns the browser's copy of one of the site's files, if it has one.
 * @param {string} url
 */
export async function keptCopy(url) {
  const cache = await openCache();
  return cache?.match(url).catch(() => undefined);
}

/**
 * Fetches an asset a piece at a time, and puts it in the cache once all of it has come.
 * @param {string} url
 * @param {number} size
 * @param {OnProgress} onProgress
 */
async function* download(url, size, onProgress) {
  const cutOff = () => Promise.reject(new MissingAsset(advice.offline));
  const response = await fetch(url).catch(cutOff);
  if (response.status === 404) throw new MissingAsset(advice.notOnHost);
  if (!response.ok || !response.body) throw new MissingAsset(`the site answered with error ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  let received = 0;
  for (;;) {
    const { done, value } = await reader.read().catch(cutOff);
    if (done) break;
    pieces.push(value);
    received += value.length;
    onProgress(received / size);
    yield value;
  }
  // A hotel's network may answer with its own page in place of the file.
  if (received !== size) throw new MissingAsset(advice.offline);
  const cache = await openCache();
  // A browser that has no room still runs the designer online, and offline.js tells the player so.
  await cache?.put(url, new Response(new Blob(pieces))).catch(() => {});
}

/**
 * Decodes an asset that the page holds in base 64. It goes a piece at a time, so that there is never a second copy of
 * the whole.
 * @param {string} name
 */
async function* decodeFromPage(name) {
  // The assets come after the script, so that the start screen shows while the browser reads them.
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  for (const element of document.querySelectorAll(`[data-asset="${name}"]`)) {
    const letters = atob(element.textContent ?? "");
    const piece = new Uint8Array(letters.length);
    for (let i = 0; i < letters.length; i++) piece[i] = letters.charCodeAt(i);
    yield piece;
  }
}

/**
 * Makes a stream of some pieces.
 * @param {AsyncGenerator<Uint8Array>} pieces
 * @param {(error: unknown) => void} onFailure It hears the cause, which a stream's reader may replace with its own.
 */
function streamOf(pieces, onFailure) {
  return new ReadableStream({
    async pull(controller) {
      try {
        const { done, value } = await pieces.next();
        if (done) controller.close();
        else controller.enqueue(value);
      } catch (error) {
        onFailure(error);
        controller.error(error);
      }
    },
  });
}

/**
 * Gives an asset's contents to a reader, unpacked, as they come from the page, the cache or the network.
 * @template T
 * @param {string} name
 * @param {(contents: ReadableStream) => Promise<T>} read
 * @param {OnProgress} onProgress
 */
export async function readAsset(name, read, onProgress) {
  const { url, size } = assetNamed(name);
  /** @type {unknown} */
  let cause;
  const kept = url ? await keptCopy(url) : undefined;
  const pieces = url ? download(url, size, onProgress) : decodeFromPage(name);
  const packed =
    kept?.body ??
    streamOf(pieces, (error) => {
      cause = error;
    });
  try {
    return await read(packed.pipeThrough(new DecompressionStream("gzip")));
  } catch (error) {
    if (cause instanceof MissingAsset) throw cause;
    // A stream that cannot be unpacked fails with a TypeError. Any other failure is the reader's own.
    if (!cause && !(error instanceof TypeError)) throw error;
    if (!url) throw new MissingAsset(advice.damagedFile);
    const cache = await openCache();
    await cache?.delete(url);
    throw new MissingAsset(advice.damagedDownload);
  }
}

/**
 * Puts one of the site's assets in the cache, unless it is there or the browser allows no cache.
 * @param {string} name
 */
export async function keepAsset(name) {
  const { url, size } = assetNamed(name);
  if (!url || !(await openCache()) || (await keptCopy(url))) return;
  await streamOf(download(url, size, () => {}), () => {}).pipeTo(new WritableStream());
}
