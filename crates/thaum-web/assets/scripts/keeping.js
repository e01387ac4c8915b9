// Over HTTPS, keeps a copy of her sheet for the service worker to show while the table is away.

const STORE = "thaum";
/** The pause after a change before the sheet is kept again, in milliseconds. */
const PAUSE = 300;

const keeps = isSecureContext && document.body.hasAttribute("data-keeps-sheet") && "serviceWorker" in navigator;
/** @type {number | undefined} */
let timer;

/** @returns {Promise<void>} */
async function keep() {
  const store = await caches.open(STORE);
  await store.add("kept");
  const style = document.querySelector("link[rel=stylesheet]");
  if (style instanceof HTMLLinkElement) await store.put("/thaum.css", await fetch(style.href));
}

/** Keeps the sheet as it is, once things are quiet. If the table is away by then, the old copy stays. */
export function keepSheetSoon() {
  clearTimeout(timer);
  if (keeps) timer = setTimeout(() => keep().catch(() => {}), PAUSE);
}

/** For a seat that is no longer hers. @returns {Promise<void>} */
export async function forgetSheet() {
  if (keeps) await (await caches.open(STORE)).delete("kept");
}

if (keeps) navigator.serviceWorker.register("/worker.js").catch(() => {});
keepSheetSoon();
