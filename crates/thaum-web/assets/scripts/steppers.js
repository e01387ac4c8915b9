// The − and + beside a number, which start from what it counts as and stop at its limits.

import { on, whenDrawn } from "./dom.js";

/** What a number that may be left out shows while it is. */
const BLANK = "–";

/** @param {HTMLInputElement} input @param {number} number @returns {number} */
function clamp(input, number) {
  return Math.min(Math.max(number, Number(input.min || -Infinity)), Number(input.max || Infinity));
}

/** What `input` holds after a step, which is what it holds now if it is at its limit. @param {HTMLInputElement} input @param {number} by @returns {string} */
function stepped(input, by) {
  const isBlank = !input.value && (input.placeholder === BLANK || !input.placeholder);
  const shown = Number(input.value || input.placeholder);
  // A word, such as "Full", stands for the most that it can be.
  const now = isBlank ? 0 : Number.isNaN(shown) ? Number(input.max || Number.NaN) : shown;
  if (Number.isNaN(now)) return input.value;
  if (input.placeholder === BLANK && now + by === 0) return "";
  const next = clamp(input, now + by);
  return Math.sign(next - now) === Math.sign(by) ? String(next) : input.value;
}

/** @param {Element} button @returns {HTMLInputElement | null | undefined} */
function inputOf(button) {
  return button.parentElement?.querySelector("input");
}

function markLimits() {
  for (const button of document.querySelectorAll("[data-step]")) {
    const input = inputOf(button);
    button.classList.toggle("at-limit", !input || stepped(input, Number(button.getAttribute("data-step"))) === input.value);
  }
}

on("click", "[data-step]", (button) => {
  const input = inputOf(button);
  const next = input && stepped(input, Number(button.dataset.step));
  if (!input || next === input.value) return;
  input.value = next ?? "";
  input.dispatchEvent(new Event("change", { bubbles: true }));
});

document.addEventListener("change", markLimits);
whenDrawn(markLimits);
