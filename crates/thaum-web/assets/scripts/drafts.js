// Keeps what she has changed in a form[data-draft] through Back and reloads, until it is saved.

import { contentOf, fieldsOf, isControl, isTickable, whenDrawn } from "./dom.js";
import { note } from "./notes.js";
import { REDRAWN, redraw } from "./redraws.js";

/** The values of each field that she has changed, by its name. @typedef {Record<string, string[]>} Draft */

/** The forms that have been given their draft. @type {WeakSet<Element>} */
const restored = new WeakSet();

/** @param {HTMLFormElement} form @returns {string} */
function keyOf(form) {
  return `draft ${new URL("./", document.baseURI).pathname} ${form.getAttribute("data-draft")}`;
}

/** @param {HTMLFormElement} form @returns {Draft} */
function draftOf(form) {
  return JSON.parse(sessionStorage.getItem(keyOf(form)) ?? "{}");
}

/** @param {HTMLFormElement} form */
export function forgetDraft(form) {
  if (form.hasAttribute("data-draft")) sessionStorage.removeItem(keyOf(form));
}

/** @param {HTMLFormElement} form @param {string} name @param {string[]} values */
function fillIn(form, name, values) {
  const left = [...values];
  for (const control of form.elements) {
    if (!isControl(control) || control.name !== name || control.type === "file") continue;
    if (isTickable(control)) control.checked = values.includes(control.value);
    else control.value = left.shift() ?? "";
  }
}

/** @param {HTMLFormElement} form */
function restore(form) {
  restored.add(form);
  const fields = fieldsOf(form);
  const draft = Object.entries(draftOf(form));
  const changes = draft.filter(([name, values]) => String(fields.getAll(name)) !== String(values));
  if (changes.length === 0) return;
  for (const [name, values] of changes) {
    fillIn(form, name, values);
    fields.delete(name);
    for (const value of values) fields.append(name, value);
  }
  // The draft may have rows that a new form lacks.
  if (form.matches(REDRAWN)) redraw(form, fields);
  const discard = () => {
    forgetDraft(form);
    location.reload();
  };
  note(contentOf(form), "kept", "Your unsaved changes are back.", { label: "Discard them", press: discard });
}

/** @param {Event} event */
function record({ target }) {
  if (!isControl(target) || !target.name || !target.form?.hasAttribute("data-draft")) return;
  const draft = { ...draftOf(target.form), [target.name]: fieldsOf(target.form).getAll(target.name) };
  sessionStorage.setItem(keyOf(target.form), JSON.stringify(draft));
}

document.addEventListener("input", record);
document.addEventListener("change", record);

whenDrawn(() => {
  for (const form of document.forms) if (form.hasAttribute("data-draft") && !restored.has(form)) restore(form);
});
