// Small helpers for the document. Text goes in through textContent; only a report, which
// view/document.cpp has escaped, goes in as HTML.

/**
 * @template {Element} T
 * @param {string} selector @param {new () => T} type @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page lacks ${selector}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {string | number} [text] */
export function make(tag, text = "") {
  const element = document.createElement(tag);
  element.textContent = String(text);
  return element;
}

/** What stands in backquotes is shown as code. @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {string} text */
export function withCode(tag, text) {
  const element = make(tag);
  element.append(...text.split("`").map((part, i) => (i % 2 ? make("code", part) : part)));
  return element;
}

/** Leaves equal text alone, so that a screen reader does not repeat it. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Hidden when there is nothing to say. @param {string} id @param {string} text */
export function setMessage(id, text) {
  setText(byId(id), text);
  byId(id).hidden = text === "";
}

/** @param {HTMLElement} element @param {string} text */
export function setLabel(element, text) {
  element.setAttribute("aria-label", text);
  element.title = text;
}

/** Whether keys typed there belong to the element. @param {EventTarget | null} target */
export const takesKeys = (target) =>
  target instanceof Element &&
  target.matches("textarea, select, input[type=number], [contenteditable]");
