// An input[data-filter] hides the elements that match its selector and lack her words.

import { contentOf, on, whenDrawn } from "./dom.js";

/** The letters and digits of `text`, in lower case and without their accents. @param {string} text @returns {string} */
function bare(text) {
  return text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** @param {Element} input */
function filter(input) {
  if (!(input instanceof HTMLInputElement)) return;
  const words = input.value.split(/\s+/).map(bare).filter(Boolean);
  for (const item of contentOf(input).querySelectorAll(input.dataset.filter ?? "")) {
    const text = bare(item.textContent ?? "");
    const matches = words.every((word) => text.includes(word));
    item.toggleAttribute("data-filtered-out", !matches);
    const fold = item.parentElement?.closest("details");
    if (fold && matches && words.length > 0) fold.open = true;
  }
}

on("input", "input[data-filter]", filter);
on("keydown", "input[data-filter]", (_, event) => event.key === "Enter" && event.preventDefault());

whenDrawn(() => {
  for (const input of document.querySelectorAll("input[data-filter]")) {
    if (input instanceof HTMLInputElement && input.value) filter(input);
  }
});
