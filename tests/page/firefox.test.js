// The main path in Firefox, which Playwright cannot drive unless it is a build of its own.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { build, onPath, serveSite } from "./browser.js";

// Firefox refuses to start as root in a home that is another user's, as it is in a GitHub container.
const home = mkdtempSync(join(tmpdir(), "home-"));
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: onPath(process.env.FIREFOX ?? "firefox-esr"),
  env: { ...process.env, HOME: home },
});
const site = await serveSite();
after(() => browser.close().then(() => rmSync(home, { recursive: true })));

for (const url of [site.url, `file://${join(build, "babyshark-offline.html")}`]) {
  test(`a check in Python and one in JavaScript, over ${new URL(url).protocol}`, async () => {
    const page = await browser.newPage();
    const strays = [];
    page.on(
      "request",
      (request) =>
        /^http/.test(request.url()) && !request.url().startsWith(url) && strays.push(request.url()),
    );
    const sees = (selector, text) =>
      page.waitForFunction(
        (...args) => document.querySelector(args[0])?.textContent.includes(args[1]),
        { timeout: 120_000, polling: 100 },
        selector,
        text,
      );
    await page.goto(url);
    await sees("#try", "example");
    await page.click("#try");
    await sees("#report", "tie-by-search-order");
    await page.click("#to-hunts");
    await sees("#wrong b", "Your program: 8");
    await (await page.$("#file")).uploadFile("tests/solutions/single/equal-blocks.js");
    await sees("#report", "Mistake: equal-blocks");
    await sees("#code .blamed", "cells[next] < size");
    assert.deepEqual(strays, []);
    await page.close();
  });
}
