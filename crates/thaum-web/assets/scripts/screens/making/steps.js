// Keeps a character in the making at each tap, shows what follows from it, and watches for the other side's answer.

import { LOOK_PATIENCE } from "../../requests.js";
import { fieldsOf, pageOf, post, replace } from "./sending.js";

/** How often a page that waits looks again, in milliseconds. */
const LOOK_AGAIN = 1000;

/** Requests go one at a time, so that an older one never overtakes a newer. */
let queue = Promise.resolve();
let isSaveQueued = false;
let isLeaving = false;

/** Brings each element that matches `selector` up to date. @param {string} selector @param {ParentNode} fresh */
function takeIn(selector, fresh) {
  for (const region of fresh.querySelectorAll(selector)) {
    const old = document.getElementById(region.id);
    if (!old || old.isEqualNode(region)) continue;
    old.className = region.className;
    old.replaceChildren(...region.childNodes);
  }
}

/** @param {Event} event */
function keep({ target }) {
  const form = target instanceof Element && target.closest("form[data-saves]");
  if (!(form instanceof HTMLFormElement) || isSaveQueued) return;
  isSaveQueued = true;
  queue = queue.then(async () => {
    isSaveQueued = false;
    const fresh = await post(form, fieldsOf(form));
    form.classList.toggle("mk-stale", !fresh);
    if (typeof fresh === "string") location.assign(fresh);
    else if (fresh) takeIn("[data-reckoned]", fresh);
  });
}

/** @param {SubmitEvent} event */
function send(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.hasAttribute("data-steps")) return;
  event.preventDefault();
  if (isLeaving) return;
  isLeaving = true;
  queue = queue.then(async () => {
    const fresh = await post(form, fieldsOf(form, event.submitter));
    isLeaving = typeof fresh === "string";
    if (typeof fresh === "string") location.assign(fresh);
    else if (fresh) replace(form, fresh);
  });
}

async function watch() {
  const answer = document.hidden || isLeaving ? undefined : await fetch(location.href, { signal: AbortSignal.timeout(LOOK_PATIENCE) }).catch(() => undefined);
  const page = await (answer && pageOf(answer))?.catch(() => undefined);
  if (answer && page && !isLeaving) {
    const isOver = document.querySelector("[data-waiting]") && !page.querySelector("[data-waiting]");
    if (isOver) return location.replace(answer.url);
    takeIn("[data-watched]", page);
  }
  setTimeout(watch, LOOK_AGAIN);
}

document.addEventListener("input", keep);
document.addEventListener("change", keep);
document.addEventListener("submit", send);
// Back may bring up a step as it was, and not as it is kept.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && document.querySelector("[data-steps]")) location.reload();
});
if (document.querySelector("[data-waiting], [data-watched]")) setTimeout(watch, LOOK_AGAIN);
