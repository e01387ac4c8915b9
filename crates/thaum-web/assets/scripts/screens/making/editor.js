// Grows the editor's lists, and keeps what is typed until it is saved. What is kept includes what the form was opened
// on, so that a save after a return still sends only her own changes.

import { LOOK_PATIENCE } from "../../requests.js";
import { fieldsOf, post, replace } from "./sending.js";

let isSaving = false;

/** @returns {HTMLFormElement | null} */
function editor() {
  return document.querySelector("form[data-editing]");
}

/** Where its typing is kept. @param {HTMLFormElement} form @returns {string} */
function keyOf(form) {
  return new URL(form.dataset.editing ?? "", document.baseURI).href;
}

/** @param {HTMLFormElement} form */
function keep(form) {
  sessionStorage.setItem(keyOf(form), String(fieldsOf(form)));
}

/** The form as the server draws it for `fields`. @param {HTMLFormElement} form @param {URLSearchParams} fields */
async function drawn(form, fields) {
  fields.set("more", "rows");
  const fresh = await post(form, fields);
  return fresh instanceof HTMLFormElement ? fresh : undefined;
}

/** Gives each list its empty row, and touches none that is there. @param {HTMLFormElement} form */
async function grow(form) {
  const fresh = await drawn(form, fieldsOf(form));
  for (const row of fresh?.querySelectorAll("[data-row]:last-child") ?? []) {
    if (!document.getElementById(row.id)) document.getElementById(row.parentElement?.id ?? "")?.append(row);
  }
}

/** @param {HTMLFormElement} form */
async function restore(form) {
  const kept = sessionStorage.getItem(keyOf(form));
  const fresh = kept && (await drawn(form, new URLSearchParams(kept)));
  if (!fresh) return;
  fresh.querySelector("#restored")?.removeAttribute("hidden");
  form.replaceWith(fresh);
}

/** Goes on to `place` once what is being edited is gone. @param {HTMLFormElement} form @param {string} place */
function leaveOnceRemoved(form, place) {
  const observer = new MutationObserver(async () => {
    const answer = await fetch(keyOf(form), { signal: AbortSignal.timeout(LOOK_PATIENCE) }).catch(() => undefined);
    if (answer?.status !== 400) return;
    sessionStorage.removeItem(keyOf(form));
    location.replace(new URL(place, document.baseURI));
  });
  observer.observe(document.getElementById("bar") ?? form, { attributes: true });
}

for (const type of ["input", "change"]) {
  document.addEventListener(type, ({ target }) => {
    const form = editor();
    if (!(target instanceof Element) || !form?.contains(target)) return;
    if (target.closest("[data-row]:last-child")) grow(form);
    keep(form);
  });
}

document.addEventListener("click", ({ target }) => {
  const form = editor();
  if (!form || !(target instanceof HTMLElement)) return;
  if (target.matches(".mk-remove")) {
    target.closest("[data-row]")?.remove();
    grow(form);
    keep(form);
  } else if (target.matches(".mk-forget")) {
    sessionStorage.removeItem(keyOf(form));
    location.reload();
  } else if (target.dataset.onceRemoved) leaveOnceRemoved(form, target.dataset.onceRemoved);
});

document.addEventListener("submit", async (event) => {
  const form = editor();
  if (!form || event.target !== form) return;
  event.preventDefault();
  if (isSaving) return;
  isSaving = true;
  const fresh = await post(form, fieldsOf(form, event.submitter));
  isSaving = typeof fresh === "string";
  if (typeof fresh === "string") {
    sessionStorage.removeItem(keyOf(form));
    location.assign(fresh);
  } else if (fresh) {
    replace(form, fresh);
    keep(fresh);
  }
});

addEventListener("pageshow", ({ persisted }) => {
  if (persisted && isSaving) location.reload();
});

const opened = editor();
if (opened) restore(opened);
