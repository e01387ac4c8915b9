// Sends the forms of the steps and of the editor without leaving them, so that a failure loses nothing.

import { POST_PATIENCE } from "../../requests.js";

const OUT_OF_REACH = "Not saved: the table is out of reach. Nothing is lost. Try again.";

/** @param {HTMLFormElement} form @param {HTMLElement | null} [button] @returns {URLSearchParams} */
export function fieldsOf(form, button) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form, button)) if (value) fields.append(name, String(value));
  return fields;
}

/** @param {Response} answer @returns {Promise<Document>} */
export async function pageOf(answer) {
  return new DOMParser().parseFromString(await answer.text(), "text/html");
}

/** Says at the foot of a form why it is not saved. @param {HTMLFormElement} form @param {string} text */
export function warn(form, text) {
  form.querySelector(".mk-unsaved")?.replaceChildren(text);
}

/**
 * Posts `fields` where `form` goes. It gives the form drawn again, the address that it led to, or nothing if it failed.
 * @param {HTMLFormElement} form @param {URLSearchParams} fields @returns {Promise<HTMLFormElement | string | undefined>}
 */
export async function post(form, fields) {
  const answer = await fetch(form.action, { method: "POST", body: fields, signal: AbortSignal.timeout(POST_PATIENCE) }).catch(() => undefined);
  if (answer?.redirected) return answer.url;
  const page = await (answer && pageOf(answer))?.catch(() => undefined);
  const fresh = page?.querySelector("form[data-steps], form[data-editing]");
  if (fresh instanceof HTMLFormElement) {
    warn(form, "");
    return fresh;
  }
  warn(form, page?.querySelector("main [role=alert]")?.textContent ?? OUT_OF_REACH);
  return undefined;
}

/** Shows `fresh` in the place of `form`, at its first fault. @param {HTMLFormElement} form @param {HTMLFormElement} fresh */
export function replace(form, fresh) {
  form.replaceWith(fresh);
  fresh.querySelector(".mk-fault:not(:empty), .refusals")?.scrollIntoView({ block: "center" });
  const field = fresh.querySelector("[aria-invalid]");
  if (field instanceof HTMLElement) field.focus({ preventScroll: true });
}
