// Remembers what a setting was when the GM began to change it. The page follows the table meanwhile, so without this
// a save could not tell that someone else has changed the same setting.

/** The earlier value of each setting that is being changed, by form and by input. @type {WeakMap<HTMLFormElement, Map<string, string>>} */
const earlier = new WeakMap();

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof Element)) return;
  const shown = target.closest(".house-setting, .house-chart tr")?.querySelector("input[type=hidden]");
  if (!(shown instanceof HTMLInputElement) || !shown.form) return;
  const values = earlier.get(shown.form) ?? new Map();
  if (!values.has(shown.name)) values.set(shown.name, shown.value);
  earlier.set(shown.form, values);
});

document.addEventListener(
  "submit",
  ({ target }) => {
    if (!(target instanceof HTMLFormElement)) return;
    for (const [name, value] of earlier.get(target) ?? []) {
      const shown = target.elements.namedItem(name);
      if (shown instanceof HTMLInputElement) shown.value = value;
    }
    earlier.delete(target);
  },
  { capture: true },
);
