// Sends a form without leaving the page, so that nothing in it is lost if that fails.

import { finishAll, pop, resume, visit } from "./dialogs.js";
import { contentOf, fieldsOf, on } from "./dom.js";
import { forgetDraft } from "./drafts.js";
import { morph } from "./morph.js";
import { dropNote, note } from "./notes.js";
import { REDRAWN, addressOf, redraw, supersede } from "./redraws.js";
import { post } from "./requests.js";
import { toast } from "./toast.js";

/** @typedef {import("./requests.js").Answer} Answer */

const SENT_BY_SCRIPT = "form:is([data-action], [data-draft][method=post]:not([enctype]))";

/** What is on its way to the table. @type {Set<string>} */
const pending = new Set();

/** Whether `answer` is the page of `form` over again. @param {HTMLFormElement} form @param {Answer} answer @returns {boolean} */
function isSameForm(form, { content }) {
  const draft = form.getAttribute("data-draft");
  if (draft !== null) return [...content.querySelectorAll("form")].some((fresh) => fresh.getAttribute("data-draft") === draft);
  return form.hasAttribute("data-preview") && content.querySelector("form[data-preview]") !== null;
}

/** @param {Element} content */
function showFirstFault(content) {
  const fault = content.querySelector(".at-fault, [aria-invalid=true]") ?? content.querySelector("[role=alert]");
  fault?.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLFormElement} form @param {Answer} answer @param {{ content: Element, dialog: HTMLDialogElement | null, request: string }} from */
function show(form, answer, { content, dialog, request }) {
  const brief = answer.content.querySelector("[data-brief]");
  const isAgain = !brief && !answer.sentOnTo && isSameForm(form, answer);
  if (answer.status < 400 && !isAgain) forgetDraft(form);
  if (brief) {
    finishAll();
    if (answer.status < 400) HTMLFormElement.prototype.reset.call(form);
    toast(brief);
  } else if (answer.sentOnTo) {
    location.assign(answer.sentOnTo);
  } else if (isAgain || (answer.status < 400 && !form.hasAttribute("data-action"))) {
    supersede(content);
    dropNote(content, "stale");
    morph(content, answer.content, answer.status < 400 || form.matches(REDRAWN) ? form : undefined);
    showFirstFault(content);
  } else {
    // A refusal opens over the form that was typed in, which stays.
    const isTypedIn = form.hasAttribute("data-draft") && answer.status >= 400;
    if (!isTypedIn) finishAll(dialog);
    pop(answer.content, isTypedIn ? null : dialog, request);
  }
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button @param {HTMLDialogElement | null} dialog @returns {Promise<void>} */
async function send(form, button, dialog) {
  // An input named "action" hides the property of that name.
  const url = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
  const fields = fieldsOf(form, button);
  const request = `${url} ${fields}`;
  if (pending.has(request) || (!dialog && resume(request, (opened) => send(form, button, opened)))) return;
  const content = dialog?.querySelector(".content") ?? (button ?? form).closest(".content") ?? document.querySelector(".content") ?? contentOf(form);
  pending.add(request);
  button?.setAttribute("aria-busy", "true");
  const answer = await post(url, fields);
  pending.delete(request);
  button?.removeAttribute("aria-busy");
  dropNote(content, "unsent");
  if (answer) show(form, answer, { content, dialog, request });
  else note(content, "unsent", "The table did not answer. What you filled in is still here, and trying again cannot do it twice.", { label: "Try again", press: () => send(form, button, dialog) });
}

on("submit", SENT_BY_SCRIPT, (form, event) => {
  if (!(form instanceof HTMLFormElement) || event.defaultPrevented) return;
  event.preventDefault();
  const button = event.submitter;
  const dialog = (button ?? form).closest("dialog");
  if (button?.getAttribute("formmethod") !== "get") send(form, button, dialog);
  else if (form.matches(REDRAWN)) redraw(form, fieldsOf(form, button));
  else visit(addressOf(form, fieldsOf(form, button)), dialog);
});
