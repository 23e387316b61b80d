// The page in the reader's language. The words come from the catalogues, in the page's settings.

import { settings } from "./scene.js";

/** @type {(words: import("./scene.js").Words, lang: string) => string} */
export const inLang = (words, lang) => (typeof words === "string" ? words : words[settings.languages.indexOf(lang)]);

/** @type {(id: string, lang: string) => string} */
export const say = (id, lang) => inLang(settings.words[id], lang);

/** The language that the page was made in, or else the first of the browser's that it has, or else English. */
export function initialLang() {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
  return settings.lang ?? wanted.find((code) => settings.languages.includes(code)) ?? settings.languages[0];
}

/** @param {string} lang */
export function translate(lang) {
  document.documentElement.lang = lang;
  for (const element of document.querySelectorAll("[data-say], [data-label], [data-placeholder]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { say: text, label, placeholder } = element.dataset;
    if (text) element.textContent = say(text, lang);
    if (label) element.ariaLabel = say(label, lang);
    if (label && element instanceof HTMLButtonElement) element.title = say(label, lang);
    if (placeholder) element.setAttribute("placeholder", say(placeholder, lang));
  }
}
