// What the tests in Chromium share. Importing it starts the browser.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { build, checkFile, launch, shark, visit as visitIn } from "./browser.js";

export const folder = mkdtempSync(join(tmpdir(), "page-"));
const browser = await launch("--js-flags=--max-old-space-size=400"); // For a hog to reach soon.
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const FULL = "BABYSHARK_FULL" in process.env;
export const SOLUTIONS = "tests/solutions";
export const TIE = "090/302/101";
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

export const visit = (...args) => visitIn(browser, ...args);
export const standard = (fragment = "") => join(build, "babyshark.html") + fragment;
export const offline = join(build, "babyshark-offline.html");
export const square = (n) =>
  `9${"1".repeat(n * n - 1)}`.match(new RegExp(`.{${n}}`, "g")).join("/");
export const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
export const picture = (page, figure = "#right") =>
  page.$eval(`${figure} canvas`, (canvas) => canvas.toDataURL());
export const linksTo = (page, board) =>
  page.waitForURL((url) => url.hash === `#v=1&board=${board}`);

export async function paste(page, text) {
  await page.evaluate((words) => navigator.clipboard.writeText(words), text);
  await page.keyboard.press("Control+V");
}

export function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** The page that `check` writes for a program. */
export function checked(...args) {
  const file = join(folder, "check.html");
  shark(["check", "--html", file, ...args]);
  return file;
}

/** The middle of a cell of a 3×3 board. */
export async function middle(page, row, col, canvas = "#sea") {
  const { x, y, width } = await page.locator(canvas).boundingBox();
  return [x + width * (0.2 + 0.32 * col), y + width * (0.2 + 0.32 * row)];
}

/** Waits until all of it is in the window. */
export const comesIntoSight = (page, selector) =>
  page.waitForFunction((wanted) => {
    const { top, bottom, right, height } = document.querySelector(wanted).getBoundingClientRect();
    return height > 0 && top > -1 && bottom < innerHeight + 1 && right < innerWidth + 1;
  }, selector);

/** Fails unless all of each are in the window at one time. */
export async function areInSightTogether(page, ...selectors) {
  await comesIntoSight(page, selectors[0]);
  const { height: room } = page.viewportSize();
  for (const selector of selectors) {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(y > -1 && y + height < room + 1, `${selector} is from ${y} to ${y + height}`);
  }
}

/** Its first line has what the command must say too: see tests/command/test_solutions.py. */
export async function meetsExpectation(page, name) {
  const lines = readFileSync(join(SOLUTIONS, name), "utf8").split("\n");
  const [verdicts, ...ids] = lines[0].split("expect:")[1].trim().split(" ");
  const said = await checkFile(page, join(SOLUTIONS, name));
  const lead = await page.innerText("#lead");
  const named = [
    ...lead.matchAll(/(Part of the cause[a-z, ]*|[Mm]istake): .*?\(([a-z-]+)\)\./g),
  ].map(([, how, id]) => id + (how[0] === "P" ? "~" : ""));
  const butSlowness = (list) => list.filter((id) => !id.startsWith("search-")).sort();
  assert.match(said, new RegExp(`^.* \\((${verdicts})\\)`), `${name}: ${said}`);
  assert.deepEqual(butSlowness(named), butSlowness(ids), `${name}: ${said}`);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const faults = lines.filter((line) => /(#|\/\/) fault\b/.test(line));
  const [blamed] = await page.locator("#code .blamed").allTextContents();
  if (faults.length) assert.ok(faults.includes(blamed), `${name}: ${said}`);
}
