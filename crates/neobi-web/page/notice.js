// The messages that float over the page, where they are on any screen and move nothing.

import { make, part } from "./dom.js";
import { say } from "./language.js";

const TOAST_MILLISECONDS = 4000;
/** Shorter work is not announced. */
const QUIET_MILLISECONDS = 500;

/**
 * Gives an element a message, which follows the language from then on.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} id
 */
export function worded(element, id) {
  element.dataset.say = id;
  element.textContent = say(id, document.documentElement.lang);
  return element;
}

/** @type {(label: Node | string, act: () => void) => HTMLElement} */
export function button(label, onclick) {
  const element = Object.assign(make("button", ""), { type: "button", onclick });
  element.append(label);
  return element;
}

/** @param {string | {text: string} | null} message An id, or words. It stays until it is dismissed. */
export function warn(message) {
  part("warning").hidden = !message;
  part("warning-text").replaceChildren(typeof message === "string" ? worded(make("span", ""), message) : (message?.text ?? ""));
}

let fading = 0;

/** @param {string} id A message that goes by itself. */
export function toast(id) {
  part("toast").replaceChildren(worded(make("p", ""), id));
  clearTimeout(fading);
  fading = setTimeout(() => part("toast").replaceChildren(), TOAST_MILLISECONDS);
}

/**
 * Says why there is no answer, with the ways on from there.
 * @param {string | null} message
 * @param {HTMLElement[]} choices
 */
export function showError(message, choices = []) {
  part("error").hidden = message === null;
  part("error-text").textContent = message;
  part("choices").replaceChildren(...choices);
}

/** @param {boolean} isStale Whether the picture and its words answer an earlier question. */
export function dim(isStale) {
  document.body.classList.toggle("stale", isStale);
  for (const element of document.querySelectorAll("#title, main > :not(header, #stage)")) element.toggleAttribute("inert", isStale);
}

/** @type {Set<AbortController>} */
const slow = new Set();

/**
 * Runs a task. If it takes long, the page says so and offers to cancel it.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} task
 */
export async function work(task, controller = new AbortController()) {
  const timer = setTimeout(() => (part("working").hidden = !slow.add(controller)), QUIET_MILLISECONDS);
  try {
    return await task(controller.signal);
  } finally {
    clearTimeout(timer);
    slow.delete(controller);
    part("working").hidden = slow.size === 0;
  }
}

part("cancel").onclick = () => slow.forEach((controller) => controller.abort());
part("dismiss").onclick = () => warn(null);
// The page leaves room to scroll its last controls clear of the messages.
new ResizeObserver(() => document.body.style.setProperty("--messages", `${part("error").offsetHeight}px`)).observe(part("error"));
