// The button that prints a sheet.

import { on } from "./dom.js";

on("click", "[data-print]", () => print());
