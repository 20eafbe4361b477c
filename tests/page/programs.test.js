// In the Check mode, nothing that was typed is lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serveSite } from "./browser.js";
import { fileOf, paste, TIE, visit } from "./fixtures.js";

const site = await serveSite();
const MINE = "console.log('mine')";

async function typeProgram(page, text) {
  await page.click("#code");
  await page.keyboard.insertText(text);
}

async function reopen(page, title) {
  await page.$eval("#earlier", (list) => (list.open = true));
  await page.locator("#earlier button", { hasText: title }).click();
}

test("the example, a file and a paste each keep the program, with its language", () =>
  visit(site.url, async (page, sees) => {
    await typeProgram(page, MINE);
    for (const replace of [
      () => page.click("#try"),
      () => page.setInputFiles("#file", fileOf("Main.java", "class Main {}")),
      () => page.click("h1").then(() => paste(page, "#include <vector>")),
    ]) {
      await replace();
      await page.waitForFunction(() => document.querySelector("#language").value !== "javascript");
      await page.focus(".cm-content");
      await page.keyboard.press("Control+Z");
      await sees("#code", MINE);
      assert.equal(await page.inputValue("#language"), "javascript");
      await replace();
      await page.waitForFunction(() => document.querySelector("#language").value !== "javascript");
      await page.reload();
      await reopen(page, "console.log");
      await sees("#code", MINE);
      assert.equal(await page.inputValue("#language"), "javascript");
    }
  }));

test("a picture changes nothing, and a board and a link go where they belong", () =>
  visit(site.url, async (page, sees) => {
    await typeProgram(page, MINE);
    await page.setInputFiles("#file", fileOf("a.png", Uint8Array.of(0x89, 0x50, 0, 0)));
    await sees("#alert", "a.png is neither");
    await page.setInputFiles("#file", fileOf("input.txt", "2\n1 9\n0 1\n"));
    await page.waitForFunction(() => document.querySelector("#text").value === "2\n1 9\n0 1\n");
    await page.click("h1");
    await paste(page, `${site.url}#v=1&board=${TIE}`);
    await sees("body[data-mode=watch] #answer", /^6$/);
    await page.goBack();
    await sees("body[data-mode=check] #code", MINE);
    assert.ok(await page.isHidden("#earlier"));
  }));

test("two tabs keep what each typed", () =>
  visit(site.url, async (page, sees) => {
    await typeProgram(page, MINE);
    const other = await page.context().newPage();
    await other.goto(site.url);
    await typeProgram(other, "// theirs");
    await typeProgram(page, "// ours");
    for (const [tab, text] of [
      [page, "// ours"],
      [other, "// theirs"],
    ]) {
      await tab.reload();
      assert.equal(await tab.innerText(".cm-content"), MINE + text);
    }
    await sees("#earlier", "(1)");
  }));

test("a paste leaves a language that was chosen", () =>
  visit(site.url, async (page, sees) => {
    await page.selectOption("#language", "cpp");
    await page.click("#code");
    await paste(page, "#include <stdio.h>\nint main() {}");
    await sees("#code", "stdio");
    assert.equal(await page.inputValue("#language"), "cpp");
  }));

test("what version 1 saved opens whole", () =>
  visit(site.url, async (page, sees) => {
    const saved = {
      code: "int main() {}",
      name: "shark.c",
      language: "c",
      tongue: "ko",
      theme: "dark",
    };
    await page.evaluate((fields) => {
      for (const [key, value] of Object.entries(fields))
        localStorage.setItem(`babyshark.${key}`, value);
    }, saved);
    for (let i = 0; i < 2; i++) await page.reload();
    await sees("html[lang=ko][data-theme=dark] #code", saved.code);
    assert.equal(await page.inputValue("#language"), "c");
    await page.setInputFiles("#file", fileOf("Main.java", "class Main {}"));
    await sees("#earlier", "shark.c");
  }));

test("when the storage is full, it says so, and the program can still be had", () =>
  visit(site.url, async (page, sees) => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await typeProgram(page, MINE);
    await sees("#alert", "did not save");
    await page.setInputFiles("#file", fileOf("Main.java", "class Main {}"));
    await reopen(page, "console.log");
    await sees("#code", MINE);
  }));
