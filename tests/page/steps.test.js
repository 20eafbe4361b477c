// The pages that `check --html` and `group --html` write, and the Steps mode.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { shark } from "./browser.js";
import {
  areInSightTogether,
  checked,
  comesIntoSight,
  folder,
  LAPTOP,
  PHONE,
  picture,
  TALL_PHONE,
  TIE,
  visit,
} from "./fixtures.js";

const FAULTS = "tests/solutions/faults";
const SEVEN = "2003010/0413032/1030400/0209101/0340033/5010240/0102061";
const EXAMPLE = "examples/first_try.py";

test("it opens at the cause, with the diagnosis and the board on the first screen", async () => {
  const file = checked(EXAMPLE);
  for (const screen of [LAPTOP, PHONE]) {
    await visit(
      file,
      async (page, sees) => {
        await sees("#step-source .blamed[aria-current]", "return distance, (row, col)");
        await sees("#lead", "Eats the first fish found");
        await sees("#step-queue", "(2,0)");
        await sees("#why", /\(2,0\) in search 1.*still in queue.*is the next meal/s);
        for (const part of ["#lead", "#step-board"]) await comesIntoSight(page, part);
        assert.equal(await page.evaluate(() => scrollY), 0);
      },
      screen,
    );
  }
});

test("it steps by line, by search and by meal, and each way back shows the same", () =>
  visit(checked("--board", TIE, "tests/solutions/right/heap.py"), async (page, sees) => {
    const shown = () =>
      Promise.all([
        picture(page, "#stepper"),
        page.innerText("#step-state"),
        page.innerText("#step-place"),
      ]);
    await page.keyboard.press("PageDown");
    await sees("#step-caption", "Meal 1 is at (2,0)");
    const atMeal = await shown();
    for (const [on, back] of [
      ["ArrowRight", "ArrowLeft"],
      ["PageDown", "PageUp"],
    ]) {
      await page.keyboard.press(on);
      assert.notDeepEqual(await shown(), atMeal);
      await page.keyboard.press(back);
      assert.deepEqual(await shown(), atMeal);
    }
    await page.click("#step-on-search");
    await sees("#step-caption", "A search starts from (2,0)");
    await page.keyboard.press("End");
    await sees("#step-caption", "It prints 6");

    await page.click("#mode-compare");
    await sees("#wrong[data-right=true] b", "Your program: 6");
  }));

test("a click on a cell says why, as the command does, and links to the step", () => {
  const args = ["--board", "10/91", `${FAULTS}/marks-never-cleared.java`];
  const printed = shark(["check", "--why", "1,0", ...args])
    .stdout.replace(/\s+/g, " ")
    .replaceAll("`", "");
  return visit(checked(...args), async (page, sees) => {
    await page.keyboard.press("End");
    const { width } = await page.locator("#step-board").boundingBox();
    await page.click("#step-board", { position: { x: 0.3 * width, y: 0.75 * width } });
    await sees(
      "#why",
      /\(1,0\) in search 2.*in an earlier search.*refused.*By the rules: It is water/s,
    );
    for (const sentence of await page.locator("#why button, #why p").allInnerTexts())
      assert.ok(printed.includes(sentence), sentence);
    const link = page.locator("#why button").last();
    const [step] = (await link.innerText()).match(/^Step \d+/);
    await link.click();
    await sees("#step-place", `${step} of`);
  });
});

test("a wrong bound opens on the cell that it drops, and why links to that test", () =>
  visit(checked("--board", "10/90", `${FAULTS}/wrong-bound.java`), async (page, sees) => {
    await sees("#step-source .blamed[aria-current]", "r > 0");
    await sees("#step-caption", /^r > 0 \(0 > 0\) → false/);
    await sees("#why", /^\(0,0\) in search 1.*on line 35, !isIn\(r, c\) was true.*dropped/s);
    await sees("#step-variables", "cur = [0, 1, 0]");
    await page.keyboard.press("Home");
    assert.doesNotMatch(await page.innerText("#step-variables"), /cur|seen/);
    await page.locator("#why button", { hasText: "isIn" }).click();
    await sees("#step-caption", /^!isIn\(r, c\) .*→ true/);
  }));

test("on a phone, the page's own example has every step, and all that a step needs is in sight", () =>
  visit(
    checked("--board", SEVEN, "tests/solutions/right/heap.py"),
    async (page, sees) => {
      const parts = ["#step-board", "#step-line", "#step-queue", "#step-buttons"];
      for (const button of ["#step-on-meal", "#step-on-search", ...Array(8).fill("#step-on")]) {
        await page.tap(button);
        await areInSightTogether(page, ...parts, "#step-caption");
      }
      assert.equal(await page.innerText("#step-output"), "(nothing)");
      await page.keyboard.press("End");
      await sees("#step-output", shark([], SEVEN).stdout.trim());
      assert.doesNotMatch(await page.innerText("body"), /record of the run ends|be followed/);
    },
    TALL_PHONE,
  ));

test("its own hunt is drawn from where it searches, and an endless one has no last meal", async () => {
  await visit(checked("--board", TIE, `${FAULTS}/shark-never-moved.py`), async (page) => {
    await page.click("#mode-compare");
    const { hunt } = JSON.parse(await page.textContent("#opening")).report;
    assert.deepEqual(
      hunt.meals.map(({ path }) => path[0]),
      hunt.meals.map(() => [0, 1]),
    );
    await page.fill("#timeline", "3");
    assert.equal(
      await page.$eval("#wrong i", (bar) => bar.style.getPropertyValue("--full")),
      "50%",
    );
  });
  await visit(
    checked("--board", "10/90", "--time-limit", "0.3", "tests/solutions/single/empty-is-food.cpp"),
    async (page, sees) => {
      await page.click("#mode-compare");
      await page.keyboard.press("End");
      await sees("#wrong span", "and it goes on");
      await sees("#caption", "still running");
    },
  );
});

test("a page that is written again shows nothing of the one before", () =>
  visit(checked(EXAMPLE), async (page, sees) => {
    await page.click("#mode-compare");
    await page.selectOption("#mistake", "equal-blocks");
    await page.waitForURL(/equal-blocks/);
    checked("--no-hints", "tests/solutions/right/heap.py");
    await page.reload();
    await sees("body[data-mode=watch] #diagnosis", "Accepted");
    await page.click("#mode-compare");
    assert.ok(await page.isHidden("#wrong"));
  }));

test("a group's page has every source, and a long name hides no verdict", async () => {
  const group = join(folder, "group");
  for (const [member, program] of [
    ["a".repeat(60), "out-of-bounds-read.cpp"],
    ["b", "heap.py"],
  ]) {
    mkdirSync(join(group, member), { recursive: true });
    copyFileSync(
      `tests/solutions/right/${program}`,
      join(group, member, `16236${extname(program)}`),
    );
  }
  for (const [member, text] of [
    ["c", "print(0"],
    ["d", "print(0)"],
  ]) {
    mkdirSync(join(group, member));
    writeFileSync(join(group, member, "16236.py"), text);
  }
  shark(["group", group, "--html", join(folder, "group.html")]);
  await visit(
    join(folder, "group.html"),
    async (page, sees) => {
      assert.equal(await page.locator(".source").count(), 4);
      await sees("tr:nth-child(4)", "SyntaxError");
      await sees("tr:nth-child(5)", "It prints the same");
      const [red] = (await page.$eval("body", (body) => getComputedStyle(body).color)).match(/\d+/);
      assert.ok(red > 200, "light text, for a dark theme");
      assert.equal(await page.locator("#row1 .blamed").count(), 1);
      await comesIntoSight(page, "tr:nth-child(2) td:nth-child(2)");
    },
    { ...PHONE, colorScheme: "dark" },
  );
});

test("the judge's page replays the real run with its line lit, and keeps its verdict", () =>
  visit(checked("tests/solutions/faults/start-from-loop-counters.py"), async (page, sees) => {
    await page.click("#mode-compare");
    await sees("#wrong b", "Your program");
    await sees("#caption", /start-from-loop-counters.py:\d+ /);
    await sees("#source [aria-current]", "shark = (i, j)");
    await page.selectOption("#mistake", "equal-blocks");
    await sees("#wrong b", "With the mistake");
    await page.click("#example");
    await sees("#diagnosis h2", "Wrong answer");
    await page.click("#to-hunts");
    await sees("#wrong b", "Your program");
    await page.click("#locale");
    await sees("#diagnosis", "틀렸습니다");
  }));

test("it shows hostile text as text, and no mistake as the learner's that is not", () => {
  const hostile = "</script><!--<script><img src=x onerror=alert(1)>";
  return visit(checked("--no-hints", "--", "echo", hostile), async (page, sees) => {
    await sees("#diagnosis h2", hostile);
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
