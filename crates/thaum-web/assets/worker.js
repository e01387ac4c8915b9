// While the table is away, shows a player the sheet that her phone last kept. It never stands in for a live page.

/** How long a page may take before the table counts as away, in milliseconds. */
const PATIENCE = 8000;
/** What a proxy answers when nothing is behind it. */
const FIRST_GATEWAY_ERROR = 502;

/** @typedef {Event & { request: Request, respondWith: (response: Promise<Response>) => void }} FetchEvent */

/** The sheet that is kept for `seat`, or with none named, any. @param {string | undefined} seat @returns {Promise<Response | undefined>} */
async function keptSheet(seat) {
  const store = await caches.open("thaum");
  const found = (await store.keys()).findLast(({ url }) => url.endsWith(`${seat ?? "/"}kept`));
  return found && store.match(found, { ignoreVary: true });
}

/** @param {Request} request @param {Promise<Response | undefined>} copy @returns {Promise<Response>} */
async function liveOrKept(request, copy) {
  const kept = await copy;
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
  const isHers = seat !== undefined || pathname === "/" || pathname.startsWith("/join/");
  if (isHers && request.mode === "navigate") event.respondWith(liveOrKept(request, keptSheet(seat)));
  else if (pathname === "/thaum.css") event.respondWith(liveOrKept(request, caches.match(pathname, { ignoreVary: true })));
});
