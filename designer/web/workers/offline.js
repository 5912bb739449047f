// Keeps the site's files for use offline, as its service worker. The package site fills in their names.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const { scope } = worker.registration;

/**
 * Returns the address of one of the site's files.
 * @param {string} name
 */
const urlOf = (name) => new URL(name, scope).href;

const page = urlOf("index.html");
const smallFiles = SMALL_FILES.map(urlOf);
const allFiles = [...smallFiles, ...LARGE_FILES.map(urlOf)];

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

/**
 * Keeps this build. The page comes last, so that a new build is not used before all of it is here. On a first visit the
 * page is fetching the large files already, and keeps them itself.
 */
function install() {
  const replacesABuild = Boolean(worker.registration.active);
  const wanted = replacesABuild ? allFiles : smallFiles;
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
  if (kept) return kept;
  // The page is missing only if the browser has emptied the cache, and no new build would come to fill it again.
  if (url === scope || url === page) await keep(smallFiles).catch(() => {});
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request, url));
});

export {};
