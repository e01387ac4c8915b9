// Builds a roll on the sheet: the traits that she taps bring up their odds, and the button that rolls them.

import { fieldsOf, make, on } from "../dom.js";
import { morph } from "../morph.js";
import { look } from "../requests.js";

const FORM = "form[data-tapping]";

let latest = new AbortController();

/** @returns {Promise<void>} */
async function showOdds() {
  const form = document.querySelector(FORM);
  if (!(form instanceof HTMLFormElement)) return;
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  if (!form.querySelector(":checked")) {
    form.querySelector(":scope > footer")?.remove();
    return;
  }
  const answer = await look(`${form.dataset.tapping}?${fieldsOf(form)}`, { signal });
  if (signal.aborted) return;
  const fresh = make("footer", "", ...(answer?.content.childNodes ?? ["The table is out of reach."]));
  const old = form.querySelector(":scope > footer");
  if (old) morph(old, fresh);
  else form.append(fresh);
}

on("change", FORM, showOdds);
// The boxes are cleared only after this event.
on("reset", FORM, () => setTimeout(showOdds));
// Drawing the sheet again drops the footer.
document.addEventListener("drawn", () => document.querySelector(`${FORM} > footer`) || showOdds());
