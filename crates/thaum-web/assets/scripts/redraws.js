// Draws a form again as she changes it, and says so while what it shows is out of date.

import { contentOf, fieldsOf, isControl, isTickable, on } from "./dom.js";
import { morph } from "./morph.js";
import { dropNote, note } from "./notes.js";
import { look } from "./requests.js";
import { whenLifted } from "./taps.js";

/** Forms that the server draws again from their inputs. */
export const REDRAWN = "form:is([data-preview], [data-redraw], [data-grows])";
// In milliseconds: the pause after a key, how long an answer takes to be late, and the wait before trying again.
const PAUSE = 120;
const LATE = 600;
const RETRY = 3000;

/** The latest request for each content. @type {WeakMap<Element, AbortController>} */
const latest = new WeakMap();
/** The address of each content, where that is not the page's own. @type {WeakMap<Element, string>} */
export const sources = new WeakMap();
/** The forms that she has changed. @type {WeakSet<Element>} */
export const edited = new WeakSet();

/** Drops whatever answer is on its way to `content`. @param {Element} content @returns {AbortSignal} */
export function supersede(content) {
  latest.get(content)?.abort();
  const controller = new AbortController();
  latest.set(content, controller);
  return controller.signal;
}

/** @param {number} delay @param {AbortSignal} signal @param {() => unknown} run @returns {number} */
function later(delay, signal, run) {
  return setTimeout(() => signal.aborted || run(), delay);
}

/** @param {Element} content @param {string} why @param {{ label: string, press: () => unknown }} [way] */
function markStale(content, why, way) {
  const what = content.querySelector(".stale-able") ? "These odds are" : "This is";
  content.toggleAttribute("data-stale", true);
  note(content, "stale", `${what} out of date. ${why}`, way);
}

/**
 * Draws `form` again for `fields`, which are what it holds unless they are given.
 * @param {HTMLFormElement} form @param {URLSearchParams} [fields] @returns {Promise<void>}
 */
export async function redraw(form, fields = fieldsOf(form)) {
  const content = contentOf(form);
  if (!form.isConnected) return;
  const signal = supersede(content);
  const grows = form.hasAttribute("data-grows");
  const url = grows ? (form.getAttribute("action") ?? "") : addressOf(form, fields);
  if (grows) fields.set("more", "rows");
  else sources.set(content, url);

  const lateness = later(LATE, signal, () => content.hasAttribute("data-stale") || markStale(content, "Waiting for the table…"));
  const answer = await look(url, { signal, body: grows ? fields : undefined });
  clearTimeout(lateness);
  await whenLifted();
  if (signal.aborted) return;
  if (!answer || (answer.status >= 400 && !answer.content.querySelector("form"))) {
    const why = answer?.content.querySelector("[role=alert]")?.textContent ?? "The table is out of reach.";
    markStale(content, why, { label: "Try again", press: () => redraw(form) });
    later(RETRY, signal, () => redraw(form));
    return;
  }
  content.removeAttribute("data-stale");
  dropNote(content, "stale");
  if (!grows && !content.closest("dialog") && new URL(url).pathname === location.pathname) history.replaceState(history.state, "", url);
  morph(content, answer.content, form);
}

/** @param {HTMLFormElement} form @param {URLSearchParams} fields @returns {string} */
export function addressOf(form, fields) {
  const url = new URL(form.getAttribute("data-redraw") ?? form.getAttribute("action") ?? "", document.baseURI);
  for (const [name, value] of fields) if (value) url.searchParams.append(name, value);
  return url.href;
}

/** Fetches again a page that follows the chronicle. @param {Element} content @returns {Promise<void>} */
async function follow(content) {
  const signal = supersede(content);
  const answer = await look(sources.get(content) ?? location.href, { signal });
  await whenLifted();
  if (signal.aborted) return;
  if (answer && answer.status < 500) morph(content, answer.content);
  else later(RETRY, signal, () => content.isConnected && follow(content));
}

/** Brings up to date all that is not a live region. */
export function redrawAll() {
  for (const content of document.querySelectorAll(".content")) {
    const forms = [...content.querySelectorAll("form")].filter((form) => form.matches("[data-preview], [data-redraw]"));
    const form = forms.find((form) => edited.has(form)) ?? forms[0];
    const follows = content.hasAttribute("data-follows");
    if (form && (follows ? edited.has(form) : content.matches("[data-stale], :has(.stale-able, [data-preview])"))) redraw(form);
    else if (follows) follow(content);
  }
}

/** The form that is drawn again when `target` changes. @param {EventTarget | null} target @returns {HTMLFormElement | undefined} */
function formToRedraw(target) {
  const form = isControl(target) && target.name ? target.form : null;
  if (!form?.matches(REDRAWN)) return undefined;
  edited.add(form);
  return form;
}

document.addEventListener("change", ({ target }) => {
  const typed = target instanceof HTMLSelectElement && target.closest("fieldset")?.querySelector(".other input");
  if (typed instanceof HTMLInputElement) typed.value = "";
  const form = formToRedraw(target);
  if (form) redraw(form);
});

document.addEventListener("input", ({ target }) => {
  const form = formToRedraw(target);
  if (!form || isTickable(target) || target instanceof HTMLSelectElement) return;
  const signal = supersede(contentOf(form));
  if (!form.hasAttribute("data-grows")) later(PAUSE, signal, () => redraw(form));
});

on("submit", "form[data-redraw][role=search]", (form, event) => {
  event.preventDefault();
  if (form instanceof HTMLFormElement) redraw(form);
});

// A second tap on a pick that may be left out takes it off.
on("click", "input[type=radio][data-optional][checked]", (radio) => {
  if (!isTickable(radio)) return;
  radio.defaultChecked = false;
  radio.checked = false;
  radio.dispatchEvent(new Event("change", { bubbles: true }));
});
