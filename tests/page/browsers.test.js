// The main path in each browser engine, while every core is kept busy.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { launch, onPath, serveSite } from "./browser.js";

const site = await serveSite();

/** A browser refuses to start as root in a home that is another user's, as in a GitHub container. */
function ownHome(context) {
  const HOME = mkdtempSync(join(tmpdir(), "home-"));
  context.after(() => rmSync(HOME, { recursive: true, force: true }));
  return { ...process.env, HOME };
}

/** Each opens a tab, and gives the same few ways to drive it. */
const BROWSERS = {
  async chromium() {
    const browser = await launch();
    const page = await browser.newPage({ locale: "en-US" });
    return {
      open: (url) => page.goto(url),
      evaluate: (script) => page.evaluate(script),
      upload: (file) => page.setInputFiles("#file", file),
      close: () => browser.close(),
    };
  },

  // Playwright drives only its own builds of the other two.
  async firefox(context) {
    const executablePath = onPath(process.env.FIREFOX ?? "firefox-esr");
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      env: ownHome(context),
    });
    const page = await browser.newPage();
    return {
      open: (url) => page.goto(url),
      evaluate: (script) => page.evaluate(script),
      upload: async (file) => (await page.$("#file")).uploadFile(file),
      close: () => browser.close(),
    };
  },

  async webkit(context) {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const DISPLAY = `:${String(await once(screen.stdout, "data")).trim()}`;
    const builder = new DriverService.Builder(onPath("WebKitWebDriver"));
    const service = builder
      .setLoopback(true)
      .setEnvironment({ ...ownHome(context), DISPLAY })
      .build();
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    return {
      open: (url) => driver.get(url),
      evaluate: (script) => driver.executeScript(`return ${script}`),
      upload: (file) => driver.findElement(By.id("file")).sendKeys(file),
      close: () => driver.quit().finally(() => (service.kill(), screen.kill())),
    };
  },
};

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`a check, its steps and its hunts in ${name}`, async (context) => {
    const tab = await start(context);
    const load = Array.from({ length: availableParallelism() }, () =>
      spawn(process.execPath, [
        "-e",
        "const parent = process.ppid; while (process.ppid === parent);",
      ]),
    );
    const query = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
    const click = (selector) => tab.evaluate(`${query(selector)}.click()`);
    async function sees(selector, text) {
      const deadline = Date.now() + 300_000;
      while (!(await tab.evaluate(`${query(selector)}?.textContent`))?.includes(text)) {
        if (Date.now() > deadline)
          throw new Error(`no ${text}: ${await tab.evaluate("document.body.innerText")}`);
        await setTimeout(200);
      }
    }
    try {
      await tab.open(site.url);
      await sees("#try", "example");
      await click("#try");
      await sees("#lead", "tie-by-search-order");
      await click("#to-steps");
      await sees("#why", "still in queue");
      await click("#to-hunts");
      await sees("#wrong b", "Your program: 8");
      for (const [file, mistake] of [
        ["equal-blocks.js", "equal-blocks"],
        ["equal-is-food.c", "equal-is-food"],
      ]) {
        await tab.upload(resolve("tests/solutions/single", file));
        await sees("#lead", `(${mistake})`);
      }
    } finally {
      for (const each of load) each.kill();
      await tab.close();
    }
  });
}
