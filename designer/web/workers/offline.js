// The site's service worker, which keeps its files for use offline. The package site fills in their names.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const { scope } = worker.registration;
/** @param {string} name */
const urlOf = (name) => new URL(name, scope).href;
const [page, first, later] = [urlOf("index.html"), FIRST_FILES.map(urlOf), LATER_FILES.map(urlOf)];

/** Named for the scope, since other copies of the site may share the host. */
const openCache = () => caches.open(`fleetsheet ${scope}`);

/** A large file is named for its contents, so one that is kept need not be fetched again. @param {string[]} urls */
async function keep(urls) {
  const cache = await openCache();
  for (const url of urls) {
    if (url.endsWith(".pack") && (await cache.match(url))) continue;
    const response = await fetch(url, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    // A copy, since a browser will not show a page that a host reached by a redirect.
    await cache.put(url, new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } }));
  }
}

worker.addEventListener("install", (event) => {
  // The page comes last, so that a new build is not used before all of it is here.
  const rest = [...first, ...(worker.registration.active ? later : [])].filter((url) => url !== page);
  event.waitUntil(keep([...rest, page]));
});

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    const cache = await openCache();
    for (const request of await cache.keys()) if (![...first, ...later].includes(request.url)) await cache.delete(request);
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener("message", (event) => event.waitUntil(keep(later)));

worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  const answer = async () => (await (await openCache()).match(url === scope ? page : url)) ?? fetch(event.request);
  if (event.request.method === "GET" && url.startsWith(scope)) event.respondWith(answer());
});

export {};
