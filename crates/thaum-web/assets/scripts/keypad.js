// Tapping in the faces of real dice.

import { on } from "./dom.js";

// A key with no face takes the last one off.
on("click", "[data-face]", (key) => {
  const input = key.closest("form")?.querySelector("input[type=text]");
  if (!(input instanceof HTMLInputElement)) return;
  const { face } = key.dataset;
  input.value = face ? `${input.value} ${face}`.trim() : input.value.replace(/[\s,]*[^\s,]*[\s,]*$/, "");
});
