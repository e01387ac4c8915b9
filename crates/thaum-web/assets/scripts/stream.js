// Keeps the page up with the chronicle: by an event stream, or by asking where that cannot be had or is held back.

import { parse } from "./dom.js";
import { forgetSheet, keepSheetSoon } from "./keeping.js";
import { morph } from "./morph.js";
import { redrawAll } from "./redraws.js";
import { holdSlot, releaseSlot } from "./slots.js";
import { whenLifted } from "./taps.js";

// In milliseconds: how often the link is looked after, how long a stream may be silent (the server's heartbeat is
// more frequent), how long an answer may take, and the longest wait before a stream that failed is tried again.
const TICK = 1000;
const SILENCE = 7000;
const PATIENCE = 5000;
const LONGEST_WAIT = 60000;

const offline = document.getElementById("offline");

/** What last came whole, to tell news from a repeat. It is undefined until anything has. @type {string | undefined} */
let last;
/** @type {EventSource | undefined} */
let stream;
/** When the stream was opened or last heard from, and whether it has been heard from. */
let heardAt = 0;
let isFlowing = false;
/** When a stream may next be opened, and the wait after its next failure. */
let retryAt = 0;
let wait = TICK;
let isAsking = false;
/** When a form last had the browser set out for another page. */
let leftAt = 0;

/** Takes in regions. The first are news only if the bar has moved since the page loaded. @param {string} html @returns {Promise<void>} */
async function update(html) {
  if (offline) offline.hidden = true;
  if (html === last) return;
  const isFirst = last === undefined;
  last = html;
  await whenLifted();
  const regions = parse(html);
  const hasChanged = !isFirst || !regions.getElementById("bar")?.isEqualNode(document.getElementById("bar"));
  for (const region of [...regions.children]) {
    const old = document.querySelector(`.top > #${region.id}, .content:not([data-follows]) #${region.id}`);
    if (old) morph(old, region);
  }
  if (hasChanged) redrawAll();
  keepSheetSoon();
}

function showOffline() {
  // Open odds find out for themselves that they are out of date.
  if (offline?.hidden) redrawAll();
  if (offline) offline.hidden = false;
}

/** A GM who revokes her own code is already on her way to her new seat, which a reload would cut short. @returns {Promise<void>} */
async function showShutOut() {
  await forgetSheet();
  if (Date.now() - leftAt > LONGEST_WAIT) location.reload();
}

/** @returns {Promise<void>} */
async function ask() {
  if (isAsking) return;
  isAsking = true;
  try {
    const response = await fetch("live/once", { signal: AbortSignal.timeout(PATIENCE) });
    const html = await response.text();
    if (response.status === 401) await showShutOut();
    else if (isFlowing) return;
    else if (response.ok) await update(html);
    else showOffline();
  } catch {
    if (!isFlowing) showOffline();
  } finally {
    isAsking = false;
  }
}

function close() {
  stream?.close();
  stream = undefined;
  isFlowing = false;
}

function giveUp() {
  close();
  retryAt = Date.now() + wait;
  wait = Math.min(2 * wait, LONGEST_WAIT);
  ask();
}

function open() {
  heardAt = Date.now();
  stream = new EventSource("live");
  stream.onerror = giveUp;
  stream.onmessage = ({ data }) => {
    heardAt = Date.now();
    isFlowing = true;
    update(data);
  };
  // A proxy that holds back the end of a stream may let a long event through, so only this proves it sound.
  stream.addEventListener("heartbeat", () => {
    heardAt = Date.now();
    wait = TICK;
  });
}

/** A hidden page gives up its stream: a phone drops it anyway. */
function lookAfter() {
  if (!offline) return;
  if (document.hidden) {
    close();
    releaseSlot();
    return;
  }
  const wasOpen = stream !== undefined;
  if (!holdSlot()) close();
  else if (stream && Date.now() - heardAt > SILENCE) giveUp();
  else if (!stream && Date.now() >= retryAt) open();
  const hasJustOpened = stream !== undefined && !wasOpen;
  if (!isFlowing && !hasJustOpened) ask();
}

document.addEventListener("visibilitychange", lookAfter);
addEventListener("online", lookAfter);
document.addEventListener("submit", (event) => {
  setTimeout(() => {
    if (!event.defaultPrevented) leftAt = Date.now();
  });
});
addEventListener("pagehide", () => {
  close();
  releaseSlot();
});
setInterval(lookAfter, TICK);
lookAfter();
