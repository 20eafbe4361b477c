// The Edit mode.
import assert from "node:assert/strict";
import { test } from "node:test";
import { shark } from "./browser.js";
import {
  areInSightTogether,
  linksTo,
  middle,
  paste,
  PHONE,
  square,
  standard,
  TALL_PHONE,
  TIE,
  visit,
} from "./fixtures.js";

test("painting, dragging, typing, resizing and undo", () =>
  visit(standard(`#v=1&board=${TIE}`), async (page, sees) => {
    await page.click("#mode-edit");
    await page.mouse.click(...(await middle(page, 0, 0)));
    await sees("#answer", /^8$/);
    await page.mouse.move(...(await middle(page, 0, 1)));
    await page.mouse.down();
    await page.mouse.move(...(await middle(page, 1, 2)));
    await page.mouse.move(...(await middle(page, 1, 1)));
    await page.mouse.up();
    await linksTo(page, "100/392/101");
    for (const key of ["ArrowUp", "5"]) await page.keyboard.press(key);
    await page.fill("#size", "2");
    await page.keyboard.press("Enter");
    await linksTo(page, "15/39");
    for (let i = 0; i < 4; i++) await page.click("#undo");
    await linksTo(page, TIE);
    await page.selectOption("#family", "starving");
    await sees("#answer", /^0$/);
  }));

test("a pasted board or link replaces the old one, wherever the cursor is", () =>
  visit(standard(), async (page, sees) => {
    await paste(page, "예제 입력\n[[1, 9], [0, 1]]");
    await sees("#answer", /^3$/);
    await page.click("#mode-edit");
    await page.click("#text");
    await paste(page, TIE);
    await sees("#answer", /^6$/);
    await page.fill("#size", "4");
    await paste(page, "19/00");
    await linksTo(page, "19/00");
    await page.click("#copy");
    await sees("#toast", "Copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "2\n1 9\n0 0\n");
    await paste(page, `Look: https://example.invalid/babyshark.html#v=1&board=${TIE}.`);
    await sees("#answer", /^6$/);
  }));

test("a broken paste is told in sight, and nothing of the old board passes for it", () =>
  visit(
    standard(`#v=1&board=${TIE}`),
    async (page, sees) => {
      await paste(page, "2\n1 9\n0 <b>");
      await sees("#text-error", "Line 3");
      await sees("#answer", "?");
      const { y, height } = await page.locator("#text-error").boundingBox();
      assert.ok(y >= 0 && y + height <= 401);
      assert.equal(await page.inputValue("#text"), "2\n1 9\n0 <b>");
      assert.ok(await page.isDisabled("#copy"));
      await linksTo(page, TIE);
    },
    { viewport: { width: 1200, height: 400 } },
  ));

test("Ctrl-Z undoes each step once, a typed size too", () =>
  visit(standard(`#v=1&board=19/00`), async (page) => {
    await page.click("#mode-edit");
    await page.click("#size", { clickCount: 3 });
    await page.keyboard.type("3");
    for (const col of [0, 1]) await page.mouse.click(...(await middle(page, 2, col)));
    await linksTo(page, "190/000/110");
    for (let i = 0; i < 3; i++) await page.keyboard.press("Control+Z");
    await linksTo(page, "19/00");
    await page.mouse.click(...(await middle(page, 2, 0)));
    await linksTo(page, "19/10");
  }));

test("a finger paints by tapping, and not by swiping or pinching", () =>
  visit(
    standard(`#v=1&board=${square(20).replaceAll("1", "0")}`),
    async (page) => {
      await page.click("#mode-edit");
      const before = await page.inputValue("#text");
      const device = await page.context().newCDPSession(page);
      const touch = (type, ...xs) =>
        device.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: xs.map((x, id) => ({ x, y: 300, id })),
        });
      for (const fingers of [(d) => [100 + d], (d) => [170 - d, 190 + d]]) {
        await touch("touchStart", ...fingers(0));
        for (const distance of [20, 50, 80]) await touch("touchMove", ...fingers(distance));
        await touch("touchEnd");
      }
      assert.equal(await page.inputValue("#text"), before);
      await device.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1 });
      await page.tap("#sea");
      await page.locator("#undo:enabled").waitFor();
      assert.equal((await page.inputValue("#text")).match(/1/g).length, 1);
    },
    PHONE,
  ));

test("its answers are the command's on 1,000 boards", () =>
  visit(standard(), async (page) => {
    const text = ["mixed", "dense", "ties", "detours", "gates"]
      .map((family) => shark(["gen", family, "--count", "200"]).stdout)
      .join("");
    await page.click("#mode-edit");
    const answers = await page.evaluate(
      (boards) =>
        boards.map((board) => {
          const box = Object.assign(document.querySelector("#text"), { value: board });
          box.dispatchEvent(new Event("input"));
          return document.querySelector("#answer").textContent;
        }),
      text.split(/^(?=\d+$)/m),
    );
    assert.equal(answers.length, 1000);
    assert.deepEqual(answers, shark([], text).stdout.trim().split("\n"));
  }));

test("a paste completes the rows in the box, or replaces them, and undo takes back only that", () =>
  visit(standard(`#v=1&board=${TIE}`), async (page, sees) => {
    await page.click("#mode-edit");
    await page.fill("#text", "4\n9 0 0 0\n0 0 0 0\n");
    await paste(page, "0 0 0 0\n0 0 0 1\n");
    await linksTo(page, "9000/0000/0000/0001");
    await page.mouse.click(...(await middle(page, 1, 0)));
    const painted = await page.inputValue("#text");
    await page.click("#text");
    await page.keyboard.press("Control+A");
    await paste(page, "090/302/10");
    assert.equal(await page.inputValue("#text"), "090/302/10");
    await page.reload();
    await sees("#answer", "?");
    assert.equal(await page.inputValue("#text"), "090/302/10");
    await page.click("#undo");
    assert.equal(await page.inputValue("#text"), painted);
  }));

test("stepping the size down and up loses no cell", () =>
  visit(standard(`#v=1&board=${square(4)}`), async (page) => {
    await page.click("#mode-edit");
    await page.focus("#size");
    for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    await linksTo(page, square(2));
    for (const key of ["ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
    await linksTo(page, square(4));
  }));

test("a finger drags the shark", () =>
  visit(
    standard(`#v=1&board=${TIE}`),
    async (page) => {
      await page.click("#mode-edit");
      const device = await page.context().newCDPSession(page);
      for (const [type, row] of [
        ["touchStart", 0],
        ["touchMove", 1],
        ["touchMove", 2],
      ]) {
        const [x, y] = await middle(page, row, 1);
        await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await linksTo(page, "000/302/191");
    },
    PHONE,
  ));

test("a row that is pasted in the box goes in at the caret", () =>
  visit(standard(`#v=1&board=${TIE}`), async (page) => {
    await page.click("#mode-edit");
    await page.fill("#text", "4\n0 0 0 1\n");
    await paste(page, "1 9 0 0");
    assert.equal(await page.inputValue("#text"), "4\n0 0 0 1\n1 9 0 0");
  }));

test("a digit paints at once, and undo is on the key that says Z", () =>
  visit(standard(`#v=1&board=${TIE}`), async (page) => {
    await page.click("#mode-edit");
    await page.keyboard.press("4");
    await linksTo(page, "490/302/101");
    // As on a German keyboard.
    await page.dispatchEvent("#sea", "keydown", { key: "z", code: "KeyY", ctrlKey: true });
    await linksTo(page, TIE);
  }));

test("on a phone, the board and Undo are in sight together, and so are both hunts", () =>
  visit(
    standard(`#v=1&board=${square(20)}`),
    async (page) => {
      await page.tap("#mode-edit");
      await areInSightTogether(page, "#sea", "#undo");
      await page.tap("#mode-compare");
      await areInSightTogether(page, "#sea", "#wrong canvas", "#play", "#next-meal");
    },
    TALL_PHONE,
  ));
