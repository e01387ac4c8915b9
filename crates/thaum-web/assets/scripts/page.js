// Makes the pages live: regions follow the event stream, forms open over the page, and odds follow each tap.
// It holds no rule, and every page works without it.

/** How long a second tap on the same button counts as the first, in milliseconds. */
const DOUBLE_TAP = 600;
/** How far a finger strays between the halves of a double tap, in pixels. */
const STRAY = 20;
const TOAST = 6000;
const TRIES = 4;

/** The latest request to redraw each part of the page. @type {WeakMap<Element, AbortController>} */
const redraws = new WeakMap();
/** Where each dialog's content came from. @type {WeakMap<Element, string>} */
const sources = new WeakMap();
let lastSent = { body: "", at: 0, isPending: false };
/** The latest tap, if it was on a button or a link. @type {{ on: Element, x: number, y: number, at: number } | undefined} */
let lastTap;
/** Whether the stream has yet to send anything to this page. */
let isAsLoaded = true;
let toastTimer = 0;
/** @type {EventSource | undefined} */
let stream;

/** @param {string} html @returns {DocumentFragment} */
function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** @param {string} text @returns {Element} */
function notice(text) {
  const content = document.createElement("div");
  content.className = "content";
  content.appendChild(Object.assign(document.createElement("p"), { className: "refusal", role: "alert" })).append(text);
  return content;
}

/**
 * Makes `old` look like `fresh`, and keeps the focus, what is being typed, and which details are open.
 * @param {Element} old @param {Element} fresh
 */
function morph(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : "";
  let here = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    const id = node instanceof Element ? node.getAttribute("id") : null;
    const twin = id ? [...old.children].find((child) => child.getAttribute("id") === id) : here;
    if (!twin || twin.nodeName !== node.nodeName || (!id && twin instanceof Element && twin.hasAttribute("id"))) {
      old.insertBefore(node, here);
      continue;
    }
    while (here && here !== twin) {
      const gone = here;
      here = here.nextSibling;
      gone.remove();
    }
    if (twin instanceof Element && node instanceof Element) morph(twin, node);
    else if (twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
    here = twin.nextSibling;
  }
  while (here?.nextSibling) here.nextSibling.remove();
  here?.remove();
  if (old instanceof HTMLSelectElement) old.value = chosen;
  if (old instanceof HTMLInputElement && old.type !== "file") {
    old.checked = old.defaultChecked;
    if (old !== document.activeElement) old.value = old.defaultValue;
  }
}

/** The main part of a page. @param {string} url @param {RequestInit} [request] @returns {Promise<Element>} */
async function fetchContent(url, request) {
  const page = parse(await (await fetch(url, { ...request, headers: { "Thaum-Fragment": "yes" } })).text());
  return page.querySelector(".content") ?? notice(page.querySelector("[role=alert]")?.textContent ?? "No answer came.");
}

/** The main part of a page, or a notice that it could not be had. @param {string} url @returns {Promise<Element>} */
function visit(url) {
  return fetchContent(url).catch(() => notice("The table is out of reach. Try again."));
}

/** @param {Element} content @param {string} url @param {RequestInit} [request] @returns {Promise<void>} */
async function redraw(content, url, request) {
  redraws.get(content)?.abort();
  const controller = new AbortController();
  redraws.set(content, controller);
  const fresh = await fetchContent(url, { ...request, signal: controller.signal }).catch(() => undefined);
  if (fresh && !controller.signal.aborted) morph(content, fresh);
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} [button] @returns {URLSearchParams} */
function fieldsOf(form, button) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form, button)) if (value) fields.append(name, String(value));
  return fields;
}

/** Draws a form again for what it now holds. @param {HTMLFormElement} form */
function refresh(form) {
  const content = form.closest(".content");
  const fields = fieldsOf(form);
  if (content && form.hasAttribute("data-preview")) redraw(content, `act?${fields}`);
  if (content && form.hasAttribute("data-grows")) {
    fields.set("more", "rows");
    redraw(content, "edit", { method: "POST", body: fields });
  }
}

/** Shows `content` over the page, in `dialog` or a new one. @param {Element} content @param {HTMLDialogElement | null} [open] @returns {HTMLDialogElement} */
function pop(content, open) {
  const dialog = open ?? document.body.appendChild(document.createElement("dialog"));
  const close = Object.assign(document.createElement("button"), { className: "close", ariaLabel: "Close" });
  close.append("×");
  close.toggleAttribute("data-close");
  dialog.replaceChildren(close, content);
  dialog.ariaLabel = content.ariaLabel;
  dialog.onclose = () => dialog.remove();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  close.focus();
  dialog.querySelector(".cards :checked")?.scrollIntoView({ block: "center" });
  return dialog;
}

/** @param {Element} result */
function toast(result) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const place = document.getElementById("toast");
  place?.replaceChildren(result);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => place?.replaceChildren(), TOAST);
}

/**
 * Posts a form. Every try has the same key, so it takes effect once however often the network drops it.
 * @param {string} url @param {URLSearchParams} fields @returns {Promise<Element>}
 */
async function post(url, fields) {
  fields.set("key", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  for (let tried = 1; tried <= TRIES; tried++) {
    const content = await fetchContent(url, { method: "POST", body: fields }).catch(() => undefined);
    if (content) return content;
    await new Promise((resolve) => setTimeout(resolve, 500 * tried));
  }
  return notice("The table did not answer. Look in the log before you try again.");
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button @returns {Promise<void>} */
async function act(form, button) {
  const fields = fieldsOf(form, button);
  const dialog = (button ?? form).closest("dialog");
  if (button?.getAttribute("formmethod") === "get") {
    if (form.hasAttribute("data-preview")) refresh(form);
    else pop(await visit(`act?${fields}`), dialog?.isConnected ? dialog : null);
    return;
  }
  fields.delete("key");
  const body = String(fields);
  if (body === lastSent.body && (lastSent.isPending || Date.now() - lastSent.at < DOUBLE_TAP)) return;
  const sent = { body, at: Date.now(), isPending: true };
  lastSent = sent;
  button?.setAttribute("aria-busy", "true");
  // An input named "action" hides the property of that name.
  const content = await post(form.getAttribute("action") ?? "", fields);
  sent.isPending = false;
  button?.removeAttribute("aria-busy");
  const brief = content.querySelector("[data-brief]");
  if (brief) toast(brief);
  else {
    // The forms that led here are spent.
    for (const other of document.querySelectorAll("dialog")) if (other !== dialog) other.close();
    pop(content, dialog?.isConnected ? dialog : null);
  }
}

/**
 * Takes in the regions that the stream sent. Its first message is news only if the bar has moved since the page loaded.
 * @param {string} html
 */
function update(html) {
  const regions = parse(html);
  const hasChanged = !isAsLoaded || !regions.getElementById("bar")?.isEqualNode(document.getElementById("bar"));
  isAsLoaded = false;
  for (const region of [...regions.children]) {
    const old = document.querySelector(`.top > #${region.id}, .content:not([data-follows]) #${region.id}`);
    if (old) morph(old, region);
  }
  if (!hasChanged) return;
  for (const content of document.querySelectorAll("[data-follows]")) {
    redraw(content, sources.get(content.closest("dialog") ?? content) ?? location.href);
  }
  for (const form of document.forms) if (form.hasAttribute("data-preview")) refresh(form);
}

/** A hidden page gives up its stream: a browser has few connections, and a phone drops it anyway. */
function listen() {
  stream?.close();
  const offline = document.getElementById("offline");
  if (document.hidden || !offline) return;
  const source = new EventSource("live");
  stream = source;
  source.onmessage = (event) => {
    offline.hidden = true;
    update(event.data);
  };
  source.onerror = async () => {
    offline.hidden = false;
    if (source.readyState !== EventSource.CLOSED) return;
    const status = await fetch("./").then((answer) => answer.status, () => 0);
    if (status === 401) location.reload();
    else setTimeout(listen, 3000);
  };
}

/** @param {Element} button @param {string} face */
function keyIn(button, face) {
  const input = button.closest("form")?.querySelector("input[type=text]");
  if (!(input instanceof HTMLInputElement)) return;
  input.value = face ? `${input.value} ${face}`.trim() : input.value.replace(/[\s,]*[^\s,]*[\s,]*$/, "");
}

/** @param {Element} button @param {number} by */
function step(button, by) {
  const input = button.parentElement?.querySelector("input");
  if (!input) return;
  const next = (Number(input.value || input.placeholder) || 0) + by;
  input.value = next === 0 && input.placeholder === "–" ? "" : String(next);
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  localStorage.setItem("theme", dataset.theme);
}

/** Keeps the second half of a double tap off whatever the first half put under the finger. @param {MouseEvent} event */
function dropEcho(event) {
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const { clientX: x, clientY: y, timeStamp: at } = event;
  const on = event.target.closest("a, button");
  if (lastTap && lastTap.on !== on && at - lastTap.at < DOUBLE_TAP && Math.hypot(x - lastTap.x, y - lastTap.y) < STRAY) {
    event.preventDefault();
    event.stopPropagation();
  } else lastTap = on ? { on, x, y, at } : undefined;
}

document.addEventListener("click", dropEcho, { capture: true });

document.addEventListener("click", async (event) => {
  if (!(event.target instanceof Element) || event.ctrlKey || event.metaKey) return;
  const target = event.target.closest("a, button, input") ?? event.target;
  const dialog = target.closest("dialog");
  if (dialog && (target === dialog || target.hasAttribute("data-close"))) {
    event.preventDefault();
    for (const open of target instanceof HTMLAnchorElement ? document.querySelectorAll("dialog") : [dialog]) open.close();
  } else if (target instanceof HTMLAnchorElement && target.hasAttribute("data-pop")) {
    event.preventDefault();
    if (target.hasAttribute("aria-busy")) return;
    target.setAttribute("aria-busy", "true");
    const content = await visit(target.href);
    target.removeAttribute("aria-busy");
    sources.set(pop(content, target.dataset.pop === "here" ? dialog : null), target.href);
  } else if (target instanceof HTMLInputElement && target.matches("[type=radio][data-optional][checked]")) {
    target.checked = target.defaultChecked = false;
    target.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (target.hasAttribute("data-step")) step(target, Number(target.getAttribute("data-step")));
  else if (target.hasAttribute("data-face")) keyIn(target, target.getAttribute("data-face") ?? "");
  else if (target.matches(".theme")) switchTheme();
});

document.addEventListener("change", ({ target }) => {
  const form = target instanceof Element && target.closest("form");
  if (!form) return;
  const typed = target instanceof HTMLSelectElement && target.closest("fieldset")?.querySelector(".other input");
  if (typed instanceof HTMLInputElement) typed.value = "";
  refresh(form);
});

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches("[data-preview] :is([type=text], [type=number])") && target.form) refresh(target.form);
});

document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement) || !event.target.hasAttribute("data-action")) return;
  event.preventDefault();
  act(event.target, event.submitter);
});

document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
listen();
// Last, since a browser that blocks storage throws here.
document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
