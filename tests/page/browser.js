// What the page's tests and its benchmark share: the system's browsers, and a plain static server.
import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, delimiter, join, resolve } from "node:path";
import { chromium } from "playwright-core";

export const build = resolve(process.env.BABYSHARK_BUILD ?? "build");

export const shark = (args, input) =>
  spawnSync(join(build, "babyshark"), ["--lang", "en", ...args], { input, encoding: "utf8" });

/** Resolves with what it prints, whatever its exit status. */
export const sharkBeside = (args) =>
  new Promise((resolve) =>
    execFile(join(build, "babyshark"), ["--lang", "en", ...args], (_, out) => resolve(out)),
  );

export const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => resolve(folder, name))
    .find(existsSync);

export const launch = (...flags) =>
  chromium.launch({
    // Where there is none of that name, Playwright takes its own.
    executablePath: onPath(process.env.CHROMIUM ?? "chromium"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--site-per-process",
      ...flags,
    ],
  });

/** Serves the site from a subfolder, with no headers at all, and lists what was asked for. */
export async function serveSite() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const file = join(
      build,
      "site",
      request.url === "/shark/" ? "index.html" : basename(request.url),
    );
    if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return { url: `http://127.0.0.1:${server.address().port}/shark/`, requests };
}

/** Opens a page for `act`. Any console error, or any request but to the site itself, fails it. */
export async function visit(browser, url, act, { allowErrors, ...options } = {}) {
  const context = await browser.newContext({
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(300_000);
  const page = await context.newPage();
  const faults = [];
  const isOwn = (request) =>
    request.isNavigationRequest() ||
    request.url().startsWith("blob:") ||
    (url.startsWith("http") && request.url().startsWith(url));
  page.on(
    "console",
    (message) => message.type() === "error" && !allowErrors && faults.push(message.text()),
  );
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => isOwn(request) || faults.push(request.url()));
  const sees = (selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();
  try {
    await page.goto(url.startsWith("http") ? url : `file://${url}`);
    await page.locator("#answer, #group").filter({ hasText: /\d/ }).waitFor({ state: "attached" });
    await act(page, sees);
    assert.doesNotMatch(await page.locator("body").innerText(), /\[missing message/);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/** Opens a file in the Check mode, and returns what the page says when the check has ended. */
export async function checkFile(page, file) {
  await page.evaluate(() => {
    const cancel = document.querySelector("#cancel");
    let began = false;
    window.hasEnded = false;
    new MutationObserver((_, observer) => {
      if (began && cancel.hidden) observer.disconnect();
      window.hasEnded = began && cancel.hidden;
      began ||= !cancel.hidden;
    }).observe(cancel, { attributes: true });
  });
  await page.setInputFiles("#file", file);
  await page.waitForFunction(() => window.hasEnded);
  return page.evaluate(() =>
    ["#diagnosis h2", "#lead", "#report", "#status"]
      .map((part) => document.querySelector(part))
      .map((part) => (part.checkVisibility() ? part.innerText : ""))
      .join("\n"),
  );
}
