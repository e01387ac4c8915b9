// Fills each empty element that has `data-later` from that address, so that what is slow holds nothing else up.

import { LOOK_PATIENCE } from "../requests.js";

/** How long the page has to stand still first, in milliseconds. */
const SETTLING = 200;

/** The address that each element is being filled from. @type {WeakMap<Element, string>} */
const underWay = new WeakMap();
let timer = 0;

/** @param {Element} place @returns {Promise<void>} */
async function fill(place) {
  const address = place.getAttribute("data-later") ?? "";
  if (underWay.get(place) === address) return;
  underWay.set(place, address);
  const page = document.createElement("template");
  page.innerHTML = await fetch(address, { headers: { "Thaum-Fragment": "yes" }, signal: AbortSignal.timeout(LOOK_PATIENCE) }).then(
    (answer) => (answer.ok ? answer.text() : ""),
    () => "",
  );
  if (underWay.get(place) === address) underWay.delete(place);
  const content = page.content.querySelector(".content");
  if (content && place.getAttribute("data-later") === address) place.replaceChildren(...content.childNodes);
}

function fillSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    for (const place of document.querySelectorAll("[data-later]:empty")) fill(place);
  }, SETTLING);
}

new MutationObserver(fillSoon).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-later"] });
fillSoon();
