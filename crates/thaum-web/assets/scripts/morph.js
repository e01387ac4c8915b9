// Makes what is on the page look like what the server sent, without losing the focus, her typing or her place.

import { announceDrawn, isControl, isTickable } from "./dom.js";

/**
 * @typedef {object} Keeping
 * @property {HTMLFormElement | undefined} echoed The form from whose inputs the fresh content was drawn.
 * @property {Element | null} focused
 * @property {Element | undefined} heir What `focused` is in the fresh content.
 */

/** Whether the server last sent each details open. @type {WeakMap<Element, boolean>} */
const sentOpen = new WeakMap();
/** What she last touched, which stays where it is on the screen. @type {Element | null} */
let touched = null;

/** Nodes with the same key can stand for one another. @param {Node} node @returns {string} */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const identity = ["id", "name", "type", "data-draft"].map((name) => node.getAttribute(name));
  return [node.nodeName, ...identity, isTickable(node) ? node.getAttribute("value") : ""].join(" ");
}

/** @param {Element} root @param {Element} control @returns {Element[]} */
function likes(root, control) {
  return [...root.querySelectorAll(control.localName)].filter((other) => keyOf(other) === keyOf(control));
}

/** @param {Node} node @returns {boolean} */
function isLocal(node) {
  return node instanceof Element && node.hasAttribute("data-local");
}

/** @param {Element} control @returns {boolean} */
function isTypedIn(control) {
  if (isTickable(control)) return control.checked !== control.defaultChecked;
  if (control instanceof HTMLSelectElement) {
    return control.selectedIndex !== Math.max(0, [...control.options].findIndex((option) => option.defaultSelected));
  }
  return (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) && control.value !== control.defaultValue;
}

/** @param {Element} old @param {Element} fresh */
function copyAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  if (old instanceof HTMLDetailsElement) {
    const isSentOpen = fresh.hasAttribute("open");
    if (isSentOpen && !sentOpen.get(old)) old.open = true;
    sentOpen.set(old, isSentOpen);
  }
}

/** @param {Element} old @param {Element} fresh @param {Keeping} keeping */
function morphChildren(old, fresh, keeping) {
  const left = [...old.childNodes].filter((node) => !isLocal(node)).map((node) => ({ node, key: keyOf(node) }));
  const children = [...fresh.childNodes];
  const heir = children.find((node) => node.contains(keeping.heir ?? null));
  const holder = heir && left.find(({ node, key }) => node.contains(keeping.focused) && key === keyOf(heir));
  for (const node of children) {
    const key = keyOf(node);
    // What holds the focus is kept for its heir, and nothing is matched past it.
    const held = holder ? left.indexOf(holder) : -1;
    const place = node === heir && held >= 0 ? held : left.findIndex((twin) => twin.key === key);
    if (place < 0 || (held >= 0 && node !== heir && place >= held)) {
      old.insertBefore(node, left[0]?.node ?? null);
      continue;
    }
    for (const gone of left.splice(0, place)) gone.node.remove();
    const twin = left.shift()?.node;
    if (twin instanceof Element && node instanceof Element) morphElement(twin, node, keeping);
    else if (twin && twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
  }
  for (const gone of left) gone.node.remove();
}

/** @param {Element} old @param {Element} fresh @param {Keeping} keeping */
function morphElement(old, fresh, keeping) {
  if (!isControl(old) || !isControl(fresh) || old.type === "file") {
    copyAttributes(old, fresh);
    morphChildren(old, fresh, keeping);
    return;
  }
  const isBeingTyped = old === keeping.focused && !isTickable(old) && !(old instanceof HTMLSelectElement);
  const source = isTypedIn(old) && (old.form !== keeping.echoed || isBeingTyped || !old.name) ? old : fresh;
  const { value } = source;
  const isTicked = isTickable(source) && source.checked;
  copyAttributes(old, fresh);
  morphChildren(old, fresh, keeping);
  if (isTickable(old)) old.checked = isTicked;
  else if (old.value !== value) old.value = value;
}

/** Gives the focus to what has taken the place of the control that had it. @param {Keeping} keeping */
function passFocus({ focused, heir }) {
  if (!focused || focused.isConnected || !(heir instanceof HTMLElement)) return;
  if (isControl(focused) && isControl(heir) && !isTickable(focused) && isTypedIn(focused)) heir.value = focused.value;
  heir.focus({ preventScroll: true });
}

/**
 * Makes `old` look like `fresh`. Each control that she has changed stays as she left it, unless `fresh` was drawn
 * from the inputs of its form, which is then `echoed`.
 * @param {Element} old @param {Element} fresh @param {HTMLFormElement} [echoed]
 */
export function morph(old, fresh, echoed) {
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  const heir = focused ? likes(fresh, focused)[likes(old, focused).indexOf(focused)] : undefined;
  const keeping = { echoed, focused, heir };
  const anchor = old.contains(touched) ? touched : null;
  const before = anchor?.getBoundingClientRect();
  if (old.nodeName === fresh.nodeName) copyAttributes(old, fresh);
  morphChildren(old, fresh, keeping);
  passFocus(keeping);
  announceDrawn();
  const after = anchor?.getBoundingClientRect();
  if (before?.height && after?.height && before.bottom > 0 && before.top < innerHeight) {
    (old.closest("dialog") ?? window).scrollBy(0, after.top - before.top);
  }
}

for (const type of ["pointerdown", "keydown"]) {
  document.addEventListener(type, ({ target }) => {
    touched = target instanceof Element ? target : null;
    const details = touched?.closest("details");
    if (details && !sentOpen.has(details)) sentOpen.set(details, details.open);
  });
}
