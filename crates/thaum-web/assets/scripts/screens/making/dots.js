// A tap on the last dot of a rating takes that dot back.

/** The dot that was chosen already when the finger came down on it. @type {EventTarget | null} */
let pressed = null;

document.addEventListener("pointerdown", ({ target }) => {
  pressed = target instanceof Element && target.matches(".mk-dots :checked") ? target : null;
});

document.addEventListener("click", ({ target }) => {
  const lower = target === pressed && target instanceof Element ? target.previousElementSibling : null;
  pressed = null;
  if (!(lower instanceof HTMLInputElement)) return;
  lower.checked = true;
  lower.dispatchEvent(new Event("change", { bubbles: true }));
});
