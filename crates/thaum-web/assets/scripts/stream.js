// The event stream, which keeps the page up with the chronicle.

import { parse } from "./dom.js";
import { morph } from "./morph.js";
import { redrawAll } from "./redraws.js";
import { look } from "./requests.js";
import { whenLifted } from "./taps.js";

/** The wait before a stream that was refused is asked for again, in milliseconds. */
const RETRY = 3000;

/** Whether the stream has yet to send anything to this page. */
let isAsLoaded = true;
/** @type {EventSource | undefined} */
let stream;

/**
 * Takes in the regions that the stream sent. Its first message is news only if the bar has moved since the page loaded.
 * @param {string} html @returns {Promise<void>}
 */
async function update(html) {
  await whenLifted();
  const regions = parse(html);
  const hasChanged = !isAsLoaded || !regions.getElementById("bar")?.isEqualNode(document.getElementById("bar"));
  isAsLoaded = false;
  for (const region of [...regions.children]) {
    const old = document.querySelector(`.top > #${region.id}, .content:not([data-follows]) #${region.id}`);
    if (old) morph(old, region);
  }
  if (hasChanged) redrawAll();
}

/** A hidden page gives up its stream: a browser has few connections, and a phone drops it anyway. */
function listen() {
  stream?.close();
  const offline = document.getElementById("offline");
  if (document.hidden || !offline) return;
  const source = new EventSource("live");
  stream = source;
  source.onmessage = (event) => {
    offline.hidden = true;
    update(event.data);
  };
  source.onerror = async () => {
    // Open odds find out for themselves that they are out of date.
    if (offline.hidden) redrawAll();
    offline.hidden = false;
    if (source.readyState !== EventSource.CLOSED) return;
    if ((await look("./"))?.status === 401) location.reload();
    else setTimeout(listen, RETRY);
  };
}

document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
listen();
