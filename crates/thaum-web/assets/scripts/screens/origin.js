// Shows a warning that is meant for a browser at any other address than its `data-unless-at`.

import { whenDrawn } from "../dom.js";

whenDrawn(() => {
  for (const warning of document.querySelectorAll("[data-unless-at]")) {
    warning.toggleAttribute("hidden", warning.getAttribute("data-unless-at") === location.origin);
  }
});
