// A brief result, which shows for a while and holds nothing up.

import { on } from "./dom.js";

/** How long it shows, in milliseconds. */
const SHOWN_FOR = 6000;

let timer = 0;

/** It stays while she is reading it or reaching for its button. */
function fade() {
  const place = document.getElementById("toast");
  if (place?.matches(":focus-within")) timer = setTimeout(fade, SHOWN_FOR);
  else place?.replaceChildren();
}

/** @param {Element} result */
export function toast(result) {
  document.getElementById("toast")?.replaceChildren(result);
  clearTimeout(timer);
  timer = setTimeout(fade, SHOWN_FOR);
}

on("click", "#toast", (place, { target }) => {
  if (target instanceof Element && !target.closest("a, button")) place.replaceChildren();
});
