// The Watch and Compare modes, and links. Any console error or request fails a test.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { shark } from "./browser.js";
import {
  comesIntoSight,
  folder,
  paste,
  PHONE,
  picture,
  square,
  standard,
  TIE,
  visit,
} from "./fixtures.js";

test("a written page plays, and steps both ways", async () => {
  const file = join(folder, "hunt.html");
  assert.equal(shark(["replay", "--html", file], TIE).status, 0);
  assert.ok(statSync(file).size < 400_000);
  await visit(file, async (page, sees) => {
    await sees("#answer", /^6$/);
    await sees("#caption", "None is higher than (2,0)");
    await page.selectOption("#speed", "16");
    await page.click("#play");
    await sees("#caption", "The hunt ends");
    for (const [key, status] of [
      ["ArrowLeft", "5 s · size 3"],
      ["ArrowUp", "3 s · size 2 · 1 of 3 eaten"],
      ["ArrowRight", "4 s"],
      ["Home", "0 s"],
      ["ArrowDown", "3 s"],
    ]) {
      await page.keyboard.press(key);
      await sees("#right span", status);
    }
    await page.getByRole("button", { name: "Meal 3:" }).click();
    await sees("#caption", "Meal 3:");
    await page.fill("#timeline", "1");
    await sees("#right span", "1 s");
  });
});

test("each layer changes the picture", () =>
  visit(standard(`#v=1&board=${TIE}`), async (page) => {
    for (const layer of ["search", "ties", "route", "order"]) {
      const before = await picture(page);
      await page.click(`#layer-${layer}`);
      assert.notEqual(await picture(page), before, layer);
    }
  }));

test("after a click on any control, keys still go to the board", () =>
  visit(standard(`#v=1&board=${TIE}`), async (page, sees) => {
    for (const control of ["#meals button", "#layer-ties", "#mode-watch", "#speed"]) {
      await page.click(control);
      if (control === "#speed") await page.selectOption(control, "16");
      await page.waitForFunction(() => document.activeElement.id === "sea");
    }
    await page.keyboard.press(" ");
    await sees("#caption", "The hunt ends");
  }));

test("Back leaves a link, and a reload keeps the language, the theme and the mode", () =>
  visit(standard(), async (page, sees) => {
    const answer = await page.textContent("#answer");
    await page.evaluate((board) => (location.hash = `v=1&board=${board}`), TIE);
    await sees("#answer", /^6$/);
    await page.goBack();
    await sees("#answer", answer);
    for (const control of ["#locale", "#theme", "#mode-edit"]) await page.click(control);
    await page.reload();
    await sees("html[data-theme=dark] body[data-mode=edit] #undo", "실행 취소");
    assert.doesNotMatch(
      await page.locator("#mistake, #family").allTextContents().then(String),
      /[a-z]{3}/,
    );
  }));

test("a long hunt has numbers on its fish, a list that follows, and a legend that grows", () =>
  visit(
    standard(`#v=1&board=${square(12)}`),
    async (page) => {
      await page.evaluate(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        window.written = new Set();
        CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
          window.written.add(text);
          fillText.call(this, text, ...place);
        };
      });
      await page.click("#layer-order");
      assert.ok(await page.evaluate(() => window.written.has("143")));
      const legend = await picture(page, "#legend");
      await page.keyboard.press("End");
      assert.notEqual(await picture(page, "#legend"), legend);
      assert.ok(await page.$eval("#meals", (list) => list.scrollTop > 1000));
    },
    { viewport: { width: 1366, height: 768 } },
  ));

test("the wrong hunt is drawn and timed by its own rules", async () => {
  const compare = (board, mistake, act) =>
    visit(standard(`#v=1&board=${board}&mistake=${mistake}`), act);
  const drawn = [];
  for (const mistake of ["grows-late", "start-cell-blocks", "equal-blocks"]) {
    await compare("19/32", mistake, async (page) => {
      await page.fill("#timeline", "1");
      drawn.push(await picture(page, "#wrong"));
    });
  }
  assert.equal(new Set(drawn).size, 3);
  await compare(TIE, "one-second-per-meal", async (page) => {
    const clocks = [];
    for (let move = 0; move <= 6; move++) {
      await page.fill("#timeline", String(move));
      clocks.push(parseInt(await page.textContent("#wrong span")));
    }
    assert.deepEqual(clocks, [0, 0, 0, 1, 1, 2, 3]);
  });
  await compare("19/00", "empty-is-food", async (page, sees) => {
    await page.keyboard.press("End");
    await sees("#caption", "forever");
  });
  await compare("19/00", "debug-output", async (page, sees) => {
    await sees("#caption", "how the program runs: extra output");
    assert.ok(await page.isHidden("#wrong"));
  });
});

test("links of version 1 open, and bad ones are refused", async () => {
  await visit(standard(`#v=1&board=${TIE}&mistake=tie-by-search-order`), async (page, sees) => {
    await sees("#wrong b", ": 8");
    await sees("#caption", "At meal 1, 2 fish are 3 away");
  });
  await visit(standard(`#v=1&board=${square(64)}`), (page, sees) => sees("#right span", "of 4095"));
  for (const trailer of [").", "을", "에서요.", "?utm_source=x", "&utm_source=x"])
    await visit(standard(`#v=1&board=${TIE}${trailer}`), (page, sees) => sees("#answer", /^6$/));
  for (const [fragment, cause] of [
    [`v=1&board=${square(65)}`, "up to 64"],
    [`v=2&board=${TIE}`, "format"],
    ["v=1&board=10/00", "no shark"],
    ["v=1&board=2003010/04", "cut off"],
    ["v=1&board=2003010", "cut off"],
    ["v=1", "no board in it"],
    [`v=1&board=${TIE}&mistake=%3Cb%3Ex`, /knows no mistake called "<b>x"\.$/],
    [`v=1&board=${TIE}&mistake=straight-line-time,one-second-per-meal`, "no program has both"],
  ]) {
    await visit(standard(`#${fragment}`), (page, sees) => sees("#alert", cause));
  }
  assert.match(shark(["replay", "--html", join(folder, "no.html")], square(65)).stderr, /up to 64/);
});

test("why a link is refused follows a switch of language", () =>
  visit(standard("#v=1&board=10/00"), async (page, sees) => {
    await sees("#alert", "no shark");
    await page.click("#locale");
    await sees("#alert", "상어");
  }));

test("Compare opens on a mistake that changes the answer", () =>
  visit(standard("#v=1&board=19/32"), async (page) => {
    await page.click("#mode-compare");
    const [right, wrong] = await page.locator("figcaption b").allInnerTexts();
    assert.notEqual(wrong.split(":")[1], right.split(":")[1]);
  }));

test("every mistake can be compared on its own board", () =>
  visit(standard(), async (page, sees) => {
    await page.click("#mode-compare");
    assert.ok(await page.isEnabled("#to-difference"));
    const ids = await page.$$eval("#mistake option", (all) => all.map((option) => option.value));
    for (const id of ids.filter((value) => value.includes("-"))) {
      await page.selectOption("#mistake", id);
      await page.click("#example");
      await sees("#about-mistake", "Hint");
      assert.equal(await page.isDisabled("#to-difference"), /^(search|debug)-/.test(id), id);
    }
  }));

test("on a phone in Korean, it fits, and every control has a name", () =>
  visit(
    standard(),
    async (page, sees) => {
      await sees("h1", "아기 상어");
      for (const mode of ["watch", "edit", "compare"]) {
        await page.click(`#mode-${mode}`);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        for (const button of await page.locator("button:visible").all()) {
          const { width, height } = await button.boundingBox();
          assert.ok(Math.min(width, height) >= 43.5, await button.innerHTML());
        }
        assert.doesNotMatch(
          await page.locator("body").ariaSnapshot(),
          /- (button|checkbox|combobox|slider|textbox|spinbutton)(?! ")/,
        );
      }
    },
    {
      locale: "ko-KR",
      viewport: { width: 360, height: 700 },
      colorScheme: "dark",
      reducedMotion: "reduce",
    },
  ));

test("a mistake's own board is only visited, and there are two ways back", () =>
  visit(standard(`#v=1&board=${square(4)}&mistake=equal-blocks`), async (page) => {
    for (const back of [() => page.click("#to-mine"), () => page.goBack()]) {
      await page.click("#example");
      await page.waitForURL((url) => !url.hash.includes(square(4)));
      await back();
      await page.waitForURL((url) => url.hash.includes(square(4)));
    }
  }));

test("on a phone, each result comes into sight, and a large board can be read", () =>
  visit(
    standard(`#v=1&board=${square(20)}`),
    async (page) => {
      await page.locator("#meals button").nth(3).tap();
      await comesIntoSight(page, "#right .board");
      await page.tap("#layer-order");
      assert.ok((await page.locator("#sea").boundingBox()).width > 20 * 28);
      await page.tap("#layer-order");
      await page.tap("#mode-compare");
      for (const figure of ["#right", "#wrong"])
        assert.ok((await page.locator(`${figure} canvas`).boundingBox()).width > 300);
      for (const [text, result] of [
        [TIE, "#right .board"],
        ["#v=1&board=090/3", "#alert"],
      ]) {
        await page.locator("#rules").scrollIntoViewIfNeeded();
        await paste(page, text);
        await comesIntoSight(page, result);
      }
    },
    PHONE,
  ));
