// The language and the theme, and all the text that follows the language.
import { byId, make, setLabel, setText } from "./dom.js";
import { recall, remember } from "./storage.js";
import { forgetTheme } from "./sprites.js";

/** @import {Core} from "./core.js" */

/** @param {Core} core */
function relabel(core) {
  document.documentElement.lang = core.locale;
  document.title = `${core.say("page.title")} · babyshark`;
  for (const element of document.querySelectorAll("[data-say], [data-label]")) {
    if (!(element instanceof HTMLElement)) continue;
    if (element.dataset.say) setText(element, core.say(element.dataset.say));
    if (element.dataset.label) setLabel(element, core.say(element.dataset.label));
  }
  byId("rule-list").replaceChildren(
    ...core
      .say("page.rules")
      .split("\n")
      .map((rule) => make("li", rule)),
  );
}

/**
 * What the reader chose comes first, and then what the browser prefers.
 * @param {Core} core @param {boolean} korean whether the page was written in Korean
 * @param {() => void} changed
 */
export function keepSettings(core, korean, changed) {
  const root = document.documentElement;
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const chosen = { tongue: recall("tongue"), theme: recall("theme") };
  const apply = () => {
    const usual = korean || navigator.language.startsWith("ko") ? "ko" : "en";
    core.locale = (chosen.tongue ?? usual) === "ko" ? "ko" : "en";
    root.dataset.theme = chosen.theme ?? (darkSystem.matches ? "dark" : "light");
    forgetTheme();
    relabel(core);
  };
  const choose = (/** @type {"tongue" | "theme"} */ key, /** @type {string} */ value) => {
    remember(key, (chosen[key] = value));
    apply();
    changed();
  };
  byId("locale").onclick = () => choose("tongue", core.locale === "ko" ? "en" : "ko");
  byId("theme").onclick = () => choose("theme", root.dataset.theme === "dark" ? "light" : "dark");
  darkSystem.onchange = () => {
    apply();
    changed();
  };
  apply();
}
