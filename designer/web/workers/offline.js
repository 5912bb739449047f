// Keeps the site's files for use offline, as its service worker. The package site fills in their names.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const { scope } = worker.registration;

/**
 * Returns the address of one of the site's files.
 * @param {string} name
 */
const urlOf = (name) => new URL(name, scope).href;

const page = urlOf("index.html");
const firstFiles = FIRST_FILES.map(urlOf);
const laterFiles = LATER_FILES.map(urlOf);
const allFiles = [...firstFiles, ...laterFiles];

/** Opens this site's cache, which is named for the scope since other copies of the site may share the host. */
const openCache = () => caches.open(`fleetsheet ${scope}`);

/**
 * Fetches files into the cache, in order.
 * @param {string[]} urls
 */
async function keep(urls) {
  const cache = await openCache();
  for (const url of urls) {
    // A large file is named for its contents, so one that is kept need not be fetched again.
    if (url.endsWith(".pack") && (await cache.match(url))) continue;
    const response = await fetch(url, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    // The response is copied, since a browser will not show a page that a host reached by a redirect.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await cache.put(url, new Response(await response.blob(), { headers }));
  }
}

/** Keeps this build. The page comes last, so that a new build is not used before all of it is here. */
function install() {
  const replacesABuild = Boolean(worker.registration.active);
  const wanted = replacesABuild ? allFiles : firstFiles;
  return keep([...wanted.filter((url) => url !== page), page]);
}

/** Removes the files of earlier builds, and takes charge of the pages that are open. */
async function activate() {
  const cache = await openCache();
  for (const request of await cache.keys()) {
    if (!allFiles.includes(request.url)) await cache.delete(request);
  }
  await worker.clients.claim();
}

/**
 * Answers from the cache, or else from the network.
 * @param {Request} request
 * @param {string} url The request's address, with no query or fragment.
 */
async function answer(request, url) {
  const cache = await openCache();
  const kept = await cache.match(url === scope ? page : url);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page's only message says that its first page has shown.
worker.addEventListener("message", (event) => event.waitUntil(keep(laterFiles)));
worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request, url));
});

export {};
