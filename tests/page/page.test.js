// The page in real Chromium, opened from disk. Any console error or request fails a test.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { build, launch, shark, visit as visitIn } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "page-"));
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const TIE = "090/302/101";
const standard = (fragment = "") => join(build, "babyshark.html") + fragment;

const visit = (...args) => visitIn(browser, ...args);
const square = (n) => `9${"1".repeat(n * n - 1)}`.match(new RegExp(`.{${n}}`, "g")).join("/");
const picture = (page, figure = "#right") =>
  page.$eval(`${figure} canvas`, (canvas) => canvas.toDataURL());
const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

async function paste(page, text) {
  await page.evaluate((words) => navigator.clipboard.writeText(words), text);
  await page.keyboard.press("Control+V");
}

/** The page that `check` writes for a program. */
function checked(...args) {
  const file = join(folder, "check.html");
  shark(["check", "--html", file, ...args]);
  return file;
}

const linksTo = (page, board) => page.waitForURL((url) => url.hash === `#v=1&board=${board}`);

/** The middle of a cell of a 3×3 board. */
async function middle(page, row, col) {
  const { x, y, width } = await page.locator("#sea").boundingBox();
  return [x + width * (0.2 + 0.32 * col), y + width * (0.2 + 0.32 * row)];
}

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
    for (const key of ["ArrowRight", "5"]) await page.keyboard.press(key);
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
    for (const control of ["#tongue", "#theme", "#mode-edit"]) await page.click(control);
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
    await sees("#caption", "for ever");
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
  await visit(standard(`#v=1&board=${TIE}).`), (page, sees) => sees("#answer", /^6$/));
  for (const [fragment, cause] of [
    [`v=1&board=${square(65)}`, "up to 64"],
    [`v=2&board=${TIE}`, "format"],
    ["v=1&board=10/00", "no shark"],
    ["v=1&board=2003010/04", "cut off"],
    ["v=1&board=2003010", "cut off"],
    [`v=1&board=${TIE}&mistake=%3Cb%3Ex`, '"<b>x"'],
  ]) {
    await visit(standard(`#${fragment}`), (page, sees) => sees("#alert", cause));
  }
  assert.match(shark(["replay", "--html", join(folder, "no.html")], square(65)).stderr, /up to 64/);
});

test("every mistake can be compared on its own board", () =>
  visit(standard(), async (page, sees) => {
    await page.click("#mode-compare");
    assert.ok(await page.isEnabled("#to-parting"));
    const ids = await page.$$eval("#mistake option", (all) => all.map((option) => option.value));
    for (const id of ids.filter((value) => value.includes("-"))) {
      await page.selectOption("#mistake", id);
      await page.click("#example");
      await sees("#about-mistake", "Hint");
      assert.equal(await page.isDisabled("#to-parting"), /^(search|debug)-/.test(id), id);
    }
  }));

test("the judge's page replays the real run with its line lit, and keeps its verdict", () =>
  visit(checked("tests/solutions/faults/start-from-loop-counters.py"), async (page, sees) => {
    await sees("#wrong b", "Your program");
    await sees("#source [aria-current]", "shark = (i, j)");
    await page.selectOption("#mistake", "equal-blocks");
    await sees("#wrong b", "With the mistake");
    await page.click("#example");
    await sees("#report h2", "Wrong answer");
    await page.click("#to-hunts");
    await sees("#wrong b", "Your program");
    await page.click("#tongue");
    await sees("#report", "틀렸습니다");
  }));

test("it shows hostile text as text, and no mistake as the learner's that is not", () => {
  const hostile = "</script><!--<script><img src=x onerror=alert(1)>";
  return visit(checked("--no-hints", "--", "echo", hostile), async (page, sees) => {
    await sees("#report h2", hostile);
    await sees("#report pre", hostile);
    assert.match(
      await page.$eval("#report pre", (pre) => getComputedStyle(pre).fontFamily),
      /monospace/,
    );
    await page.click("#mode-compare");
    await sees("#about-mistake", "Choose a mistake");
    assert.ok(await page.isHidden("#wrong"));
  });
});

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
