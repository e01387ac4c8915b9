// Switching between light and dark.

import { on } from "./dom.js";

const { dataset } = document.documentElement;

on("click", ".theme", () => {
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  localStorage.setItem("theme", dataset.theme);
});

// A browser that blocks storage throws here, which must not stop the modules after this one.
queueMicrotask(() => {
  dataset.theme = localStorage.getItem("theme") ?? "";
});
