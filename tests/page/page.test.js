// The page in real Chromium, opened from disk. Any console error or request fails a test.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { launch } from "./browser.js";

const build = resolve(process.env.BABYSHARK_BUILD ?? "build");
const folder = mkdtempSync(join(tmpdir(), "page-"));
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const TIE = "090/302/101";
const shark = (args, input) =>
  spawnSync(join(build, "babyshark"), ["--lang", "en", ...args], { input, encoding: "utf8" });
const standard = (fragment = "") => join(build, "babyshark.html") + fragment;

async function visit(path, act, options = {}) {
  const context = await browser.newContext({
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.goto(`file://${path}`);
  const sees = (selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();
  await sees("#answer", /\d/);
  await act(page, sees);
  await context.close();
  assert.deepEqual(faults, []);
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
    await sees("#caption", "the leftmost wins: (2,0)");
    await page.selectOption("#speed", "16");
    await page.click("#play");
    await sees("#caption", "The hunt ends");
    for (const [key, status] of [
      ["ArrowLeft", "5 s · size 3"],
      ["ArrowUp", "3 s · size 2 · meal 1/3"],
      ["ArrowRight", "4 s"],
      ["Home", "0 s"],
      ["ArrowDown", "3 s"],
    ]) {
      await page.keyboard.press(key);
      await sees("#right span", status);
    }
    await page.getByRole("button", { name: "Meal 3:" }).click();
    await sees("#right span", "meal 2/3");
    await page.fill("#timeline", "1");
    await sees("#right span", "1 s");
  });
});

test("each layer changes the picture", () =>
  visit(standard(`#v=1&board=${TIE}`), async (page) => {
    const picture = () => page.evaluate(() => document.querySelector("#sea").toDataURL());
    for (const layer of ["search", "ties", "route", "order"]) {
      const before = await picture();
      await page.click(`#layer-${layer}`);
      assert.notEqual(await picture(), before, layer);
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

test("pasting and copying, and a bad paste loses nothing", () =>
  visit(standard(), async (page, sees) => {
    const paste = async (text) => {
      await page.evaluate((words) => navigator.clipboard.writeText(words), text);
      await page.keyboard.press("Control+V");
    };
    await paste("예제 입력\n[[1, 9], [0, 1]]");
    await sees("#answer", /^3$/);
    await paste("2\n1 9\n0 <b>");
    await sees("#text-error", "Line 3");
    assert.equal(await page.inputValue("#text"), "2\n1 9\n0 <b>");
    await linksTo(page, "19/01");
    await page.click("#copy");
    await sees("#toast", "Copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "2\n1 9\n0 1\n");
  }));

test("links of version 1 open, and bad ones are refused", async () => {
  await visit(standard(`#v=1&board=${TIE}&mistake=tie-by-search-order`), async (page, sees) => {
    await sees("#wrong b", ": 8");
    await sees("#caption", "At meal 1, 2 fish are 3 away");
  });
  const square = (n) => `9${"1".repeat(n * n - 1)}`.match(new RegExp(`.{${n}}`, "g")).join("/");
  await visit(standard(`#v=1&board=${square(64)}`), (page, sees) => sees("#right span", "/4095"));
  for (const [fragment, cause] of [
    [`v=1&board=${square(65)}`, "up to 64"],
    [`v=2&board=${TIE}`, "format"],
    ["v=1&board=10/00", "no shark"],
    [`v=1&board=${TIE}&mistake=%3Cb%3E`, '"<b>"'],
  ]) {
    await visit(standard(`#${fragment}`), (page, sees) => sees("#alert", cause));
  }
  assert.match(shark(["replay", "--html", join(folder, "no.html")], square(65)).stderr, /up to 64/);
});

test("every mistake can be compared on its own board", () =>
  visit(standard(), async (page, sees) => {
    await page.click("#mode-compare");
    for (const id of await page.locator("#mistake option").allTextContents()) {
      await page.selectOption("#mistake", id);
      await page.click("#example");
      await sees("#about-mistake", "Hint");
      assert.equal(await page.isDisabled("#to-parting"), /^(search|debug)-/.test(id), id);
    }
  }));

test("the judge's page tells the diagnosis, and shows hostile text as text", async () => {
  const file = join(folder, "check.html");
  shark(["check", "--html", file, "tests/solutions/single/ignores-walls.c"]);
  await visit(file, async (page, sees) => {
    await sees("#report", "swims through bigger fish");
    await sees("#wrong b", "Yours, reconstructed");
    await page.click("#tongue");
    await sees("#report", "틀렸습니다");
  });
  const hostile = "</script><!--<script><img src=x onerror=alert(1)>";
  shark(["check", "--no-hints", "--html", file, "--", "echo", hostile]);
  await visit(file, async (page, sees) => {
    await sees("#report h2", hostile);
    await sees("#report div", hostile);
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
