// The board on show is the address's, whatever was done before.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FULL, linksTo, paste, standard, visit } from "./fixtures.js";

const BOARDS = ["19/00", "09/11", "090/302/101", "100/000/009", "91/23"];
const linkTo = (board) => `#v=1&board=${board}`;
const textOf = (board) =>
  [board.indexOf("/"), ...board.split("/").map((row) => [...row].join(" ")), ""].join("\n");

/** Whole numbers below a limit, by Park and Miller's generator. */
const randomFrom = (seed) => (limit) => (seed = (seed * 48271) % 0x7fffffff) % limit;

/** The browser's history as it should be: a list of views, and a place in it. */
class Model {
  entries = [{ mode: "watch", board: BOARDS[0] }];
  place = 0;

  get view() {
    return this.entries[this.place];
  }

  push(view) {
    this.entries.splice(++this.place, Infinity, view);
  }
}

/** Each acts on the page and on the model, or on neither. `board` is not the one on show. */
const ACTS = {
  async link(page, model, board) {
    await page.evaluate((fragment) => (location.hash = fragment), linkTo(board));
    model.push({ mode: "watch", board });
  },
  async pasteLink(page, model, board) {
    await paste(page, `babyshark.html${linkTo(board)}`);
    model.push({ mode: "watch", board });
  },
  async edit(page, model, board) {
    await page.click("#mode-edit");
    if (model.view.mode !== "edit") model.push({ ...model.view, mode: "edit" });
    await page.fill("#text", textOf(board));
    model.view.board = board;
  },
  async back(page, model) {
    if (model.place === 0) return;
    await page.goBack();
    model.place--;
  },
  async forward(page, model) {
    if (model.place === model.entries.length - 1) return;
    await page.goForward();
    model.place++;
  },
  reload: (page) => page.reload(),
};

async function follow(page, names, random) {
  const model = new Model();
  for (const [i, name] of names.entries()) {
    const others = BOARDS.filter((board) => board !== model.view.board);
    await ACTS[name](page, model, others[random(others.length)]);
    const { mode, board } = model.view;
    const story = names.slice(0, i + 1).join(", ");
    await page.locator(`body[data-mode=${mode}] #answer`).filter({ hasText: /\d/ }).waitFor();
    await linksTo(page, board);
    await page.click("#share");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(new URL(link).hash, linkTo(board), story);
    assert.equal(await page.inputValue("#text"), textOf(board), story);
  }
}

test("two links, Back and a reload show the first link's board", () =>
  visit(standard(linkTo(BOARDS[0])), (page) =>
    follow(page, ["link", "back", "reload", "forward"], randomFrom(1)),
  ));

for (let seed = 1; seed <= (FULL ? 5 : 2); seed++) {
  test(`links, edits, Back, Forward and reloads agree with the model, for seed ${seed}`, () => {
    const random = randomFrom(seed);
    const choices = [...Object.keys(ACTS), "back"];
    const names = Array.from({ length: 20 }, () => choices[random(choices.length)]);
    return visit(standard(linkTo(BOARDS[0])), (page) => follow(page, names, random));
  });
}
