// While the table is away, shows a player the sheet that her phone last kept. It never stands in for a live page.

/** How long a page may take before the table counts as away, in milliseconds. */
const PATIENCE = 8000;
/** What a proxy answers when nothing is behind it. */
const FIRST_GATEWAY_ERROR = 502;

/** @typedef {Event & { request: Request, respondWith: (response: Promise<Response>) => void }} FetchEvent */

/** @param {Request} request @param {string} keptAs @returns {Promise<Response>} */
async function liveOrKept(request, keptAs) {
  const kept = await caches.match(keptAs, { ignoreSearch: true, ignoreVary: true });
  const live = fetch(request);
  if (!kept) return live;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const first = await Promise.race([live, late]).catch(() => undefined);
  return first instanceof Response && first.status < FIRST_GATEWAY_ERROR ? first : kept;
}

self.addEventListener("fetch", (any) => {
  const event = /** @type {FetchEvent} */ (any);
  const { request } = event;
  const { pathname } = new URL(request.url);
  const seat = /^\/seat\/\d+\//.exec(pathname)?.[0];
  if (request.method !== "GET") return;
  if (seat && request.mode === "navigate") event.respondWith(liveOrKept(request, `${seat}kept`));
  else if (pathname === "/thaum.css") event.respondWith(liveOrKept(request, pathname));
});
