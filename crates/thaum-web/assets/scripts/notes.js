// Lines that the script adds over a page or a dialog. They float, so nothing moves, and a redraw leaves them alone.

import { make } from "./dom.js";

/** @typedef {"stale" | "unsent" | "kept"} Kind */

/**
 * Shows `text` over `content`, in place of any other note.
 * @param {Element} content @param {Kind} kind @param {string} text @param {{ label: string, press: () => unknown }} [way]
 */
export function note(content, kind, text, way) {
  const line = make("p", "", make("span", "", text));
  line.setAttribute("role", kind === "unsent" ? "alert" : "status");
  const holder = make("div", `note ${kind}`, line);
  holder.toggleAttribute("data-local");
  if (way) {
    const button = line.appendChild(make("button", "", way.label));
    button.type = "button";
    button.onclick = () => {
      holder.remove();
      way.press();
    };
  }
  content.querySelector(":scope > .note")?.remove();
  content.prepend(holder);
}

/** @param {Element} content @param {Kind} kind */
export function dropNote(content, kind) {
  content.querySelector(`:scope > .note.${kind}`)?.remove();
}
