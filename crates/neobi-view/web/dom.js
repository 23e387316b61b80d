// Finding and making the page's elements.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/**
 * The JSON that is embedded in the page.
 * @param {string} id
 * @returns {unknown}
 */
export const embedded = (id) => JSON.parse(part(id).textContent ?? "null");

/** @type {(tag: string, text: string, className?: string) => HTMLElement} */
export const make = (tag, textContent, className = "") => Object.assign(document.createElement(tag), { textContent, className });
