// Pages that open over the page. Back closes the one on top, and one that is closed half done opens again as it was.

import { announceDrawn, contentOf, isTickable, make, on } from "./dom.js";
import { dropNote, note } from "./notes.js";
import { edited, redraw, sources } from "./redraws.js";
import { look } from "./requests.js";

/** The inputs that go with her from one action's form to the next. */
const CARRIED = ["ask", "secret"];
/** How long work that was left half done is kept, in milliseconds. */
const KEPT_FOR = 10 * 60 * 1000;

/** What opened each dialog: a link's address, or what a button sent. @type {WeakMap<Element, string>} */
const openers = new WeakMap();
/** Work that was left half done, by what opened it. @type {Map<string, { content: Element, at: number }>} */
const halfDone = new Map();
/** Whether the script has asked the browser to go back, and it has yet to. */
let isGoingBack = false;

/** @returns {HTMLDialogElement[]} */
function dialogs() {
  return [...document.querySelectorAll("dialog")].filter((dialog) => openers.has(dialog));
}

/** While any dialog is open, the history has one more entry, for Back to take. */
function matchHistory() {
  const isWanted = dialogs().length > 0;
  if (isGoingBack || isWanted === Boolean(history.state?.hasDialog)) return;
  isGoingBack = !isWanted;
  if (isWanted) history.pushState({ hasDialog: true }, "");
  else history.back();
}

/** @param {Element} dialog @returns {boolean} */
function isHalfDone(dialog) {
  const forms = [...dialog.querySelectorAll("form[data-action]:not([data-draft])")];
  return dialog.querySelector(".asking") !== null || forms.some((form) => edited.has(form));
}

/** Closes a dialog whose work is done. @param {HTMLDialogElement} dialog */
function finish(dialog) {
  dialog.close();
  dialog.remove();
  matchHistory();
}

/** Closes a dialog, and keeps what was begun in it. @param {HTMLDialogElement} dialog */
function leave(dialog) {
  const content = dialog.querySelector(".content");
  if (content && dialog.isConnected && isHalfDone(dialog)) halfDone.set(openers.get(dialog) ?? "", { content, at: Date.now() });
  finish(dialog);
}

/** Closes every dialog but `kept`, since their forms are spent. @param {HTMLDialogElement | null} [kept] */
export function finishAll(kept) {
  for (const dialog of dialogs().reverse()) if (dialog !== kept) finish(dialog);
}

/**
 * Shows `content` over the page: in the dialog that is `open`, or else in a new one that `opener` opens.
 * @param {Element} content @param {HTMLDialogElement | null} open @param {string} opener @returns {HTMLDialogElement}
 */
export function pop(content, open, opener) {
  const dialog = open?.isConnected ? open : document.body.appendChild(document.createElement("dialog"));
  if (!openers.has(dialog)) openers.set(dialog, opener);
  const close = make("button", "close", "×");
  close.setAttribute("aria-label", "Close");
  close.toggleAttribute("data-close");
  dialog.replaceChildren(close, content);
  dialog.setAttribute("aria-label", content.getAttribute("aria-label") ?? "");
  dialog.onclose = () => leave(dialog);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  const start = content.querySelector("[autofocus]") ?? content;
  content.setAttribute("tabindex", "-1");
  if (start instanceof HTMLElement) start.focus({ preventScroll: true });
  dialog.querySelector(".cards :checked")?.scrollIntoView({ block: "nearest" });
  matchHistory();
  announceDrawn();
  return dialog;
}

/**
 * Opens again what `opener` opened before, if she left that half done, and says whether it did.
 * @param {string} opener @param {(dialog: HTMLDialogElement) => unknown} startAgain @returns {boolean}
 */
export function resume(opener, startAgain) {
  const kept = halfDone.get(opener);
  halfDone.delete(opener);
  if (!kept || Date.now() - kept.at > KEPT_FOR) return false;
  const dialog = pop(kept.content, null, opener);
  note(kept.content, "kept", "As you left it.", { label: "Start again", press: () => startAgain(dialog) });
  const form = kept.content.querySelector("form[data-preview]");
  if (form instanceof HTMLFormElement) redraw(form);
  return true;
}

/** Shows the page at `url` over the page. @param {string} url @param {HTMLDialogElement | null} open @returns {Promise<void>} */
export async function visit(url, open) {
  const answer = await look(url);
  if (!answer) {
    const content = dialogs().pop()?.querySelector(".content") ?? document.querySelector(".content");
    if (content) note(content, "unsent", "The table is out of reach.", { label: "Try again", press: () => visit(url, open) });
    return;
  }
  for (const content of document.querySelectorAll(".content")) dropNote(content, "unsent");
  sources.set(answer.content, url);
  pop(answer.content, open, url);
}

/** Where `link` leads. From one action's form to another's, it has Real dice and Secret as they are now. @param {HTMLAnchorElement} link @returns {string} */
function destination(link) {
  const url = new URL(link.href);
  if (!url.pathname.endsWith("/act")) return url.href;
  for (const name of CARRIED) {
    const box = contentOf(link).querySelector(`form[data-preview] input[name=${name}]`);
    if (!isTickable(box)) continue;
    if (box.checked) url.searchParams.set(name, box.value);
    else if (box.defaultChecked) url.searchParams.delete(name);
  }
  return url.href;
}

on("click", "a[data-pop]", async (link, event) => {
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (link.hasAttribute("aria-busy")) return;
  const url = destination(link);
  const here = link.dataset.pop === "here" ? link.closest("dialog") : null;
  if (!here && resume(url, (dialog) => visit(url, dialog))) return;
  link.setAttribute("aria-busy", "true");
  await visit(url, here);
  link.removeAttribute("aria-busy");
});

on("click", "dialog [data-close]", (closer, event) => {
  event.preventDefault();
  const dialog = closer.closest("dialog");
  if (closer instanceof HTMLAnchorElement) finishAll();
  else if (dialog) leave(dialog);
});

// A tap outside closes a dialog only if there is nothing in it to lose.
on("click", "dialog", (dialog, { target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const isOutside = target === dialog && (x < left || x > right || y < top || y > bottom);
  if (isOutside && dialog instanceof HTMLDialogElement && !isHalfDone(dialog)) leave(dialog);
});

on("input", "dialog form", (form) => edited.add(form));
on("click", ".content :is(input, select, button)", (control) => dropNote(contentOf(control), "kept"));

addEventListener("popstate", () => {
  const top = dialogs().pop();
  if (top && !isGoingBack && !history.state?.hasDialog) leave(top);
  isGoingBack = false;
  if (dialogs().length > 0) matchHistory();
});
