// Small things that every module needs.

/** @param {string} html @returns {DocumentFragment} */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Calls `handle` for each event of `type` on or inside an element that matches `selector`.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[Type]) => unknown} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof HTMLElement) handle(element, event);
  });
}

/** The main part of the page or dialog that `element` is in. @param {Element} element @returns {Element} */
export function contentOf(element) {
  return element.closest(".content, main") ?? element;
}

/** @param {EventTarget | null} target @returns {target is HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} */
export function isControl(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement || target instanceof HTMLTextAreaElement;
}

/** @param {EventTarget | null} target @returns {target is HTMLInputElement & { type: "checkbox" | "radio" }} */
export function isTickable(target) {
  return target instanceof HTMLInputElement && (target.type === "checkbox" || target.type === "radio");
}

/** What `form` would send if `button` were pressed. @param {HTMLFormElement} form @param {HTMLElement | null} [button] @returns {URLSearchParams} */
export function fieldsOf(form, button) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form, button)) {
    if (name !== "key" && typeof value === "string") fields.append(name, value);
  }
  return fields;
}

/** Tells the other modules that new content is on the page. */
export function announceDrawn() {
  document.dispatchEvent(new Event("drawn"));
}

/** Calls `handle` once every module has loaded, and whenever new content is on the page. @param {() => void} handle */
export function whenDrawn(handle) {
  document.addEventListener("drawn", handle);
  queueMicrotask(handle);
}
