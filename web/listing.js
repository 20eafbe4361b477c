// The learner's source, with the line to change marked and the line at hand lit.
import { make } from "./dom.js";

export class Listing {
  /** @param {HTMLElement} list */
  constructor(list) {
    this.list = list;
  }

  /** @param {string[]} source @param {number} blamed a line, counted from 1; 0 for none */
  show(source, blamed) {
    this.list.replaceChildren(...source.map((line) => make("li", line)));
    this.list.children[blamed - 1]?.classList.add("blamed");
  }

  /** Scrolls to it, if it is out of sight. @param {number} line counted from 1; 0 for none */
  light(line) {
    const { list } = this;
    const item = list.children[line - 1];
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (!(item instanceof HTMLElement)) return;
    item.setAttribute("aria-current", "step");
    const middle = item.offsetTop + (item.offsetHeight - list.clientHeight) / 2;
    if (Math.abs(list.scrollTop - middle) > list.clientHeight / 3) list.scrollTop = middle;
  }
}
