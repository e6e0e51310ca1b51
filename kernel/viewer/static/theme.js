import { h, svg } from "./dom.js";

const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");

export function isDark() {
  return root.dataset.theme ? root.dataset.theme === "dark" : system.matches;
}

export function themeButton() {
  const click = () => {
    root.dataset.theme = isDark() ? "light" : "dark";
  };
  const icon = svg(
    "svg",
    { class: "icon", viewBox: "0 0 16 16", "aria-hidden": "true" },
    svg("path", { d: "M8 1a7 7 0 100 14A7 7 0 008 1zm0 1.5v11a5.5 5.5 0 010-11z", "fill-rule": "evenodd" }),
  );
  return h("button", { class: "quiet", "aria-label": "Switch between light and dark", click }, icon);
}
