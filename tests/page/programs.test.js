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

test("a new program has its own language, and its row tells it from its neighbours", () =>
  visit(site.url, async (page, sees) => {
    await page.selectOption("#language", "cpp");
    for (const text of [
      "#include <stdio.h>\nint main() {}",
      "import sys\nprint(1)",
      "import sys\nprint(2)",
      MINE,
    ]) {
      await page.click("#code");
      await page.keyboard.press("Control+A");
      await paste(page, text);
      await sees("#code", text.split("\n").at(-1));
    }
    assert.equal(await page.inputValue("#language"), "javascript");
    const rows = await page.locator("#earlier code").allTextContents();
    assert.deepEqual(rows, ["print(2)", "print(1)", "#include <stdio.h>"]);
  }));

test("Hangul that is composed in an empty editor leaves no rows", () =>
  visit(site.url, async (page, sees) => {
    await page.click("#code");
    const device = await page.context().newCDPSession(page);
    for (const text of ["ㅅ", "사", "상"]) {
      await device.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await sees("#code", text);
    }
    await device.send("Input.insertText", { text: "상" });
    assert.ok(await page.isHidden("#earlier"));
  }));

test("a pasted board replaces no code, and every mode says why a broken one is none", () =>
  visit(site.url, async (page, sees) => {
    await typeProgram(page, MINE);
    await page.keyboard.press("Control+A");
    await paste(page, "19/01");
    await page.waitForFunction(() => document.querySelector("#text").value === "19/01");
    assert.equal(await page.innerText(".cm-content"), MINE);
    for (const [mode, fish, answer] of [
      ["watch", 0, /^1$/],
      ["edit", 1, /^3$/],
    ]) {
      await page.click(`#mode-${mode}`);
      await paste(page, `sea = [[1, 9], [0, ${fish}]]\nprint(solve(sea))`);
      await sees(`body[data-mode=${mode}] #answer`, answer);
    }
    await paste(page, "2\n1 9\n0 x");
    for (const mode of ["watch", "compare", "edit", "check"]) {
      await page.click(`#mode-${mode}`);
      await sees("[role=alert]:visible", "Line 3");
    }
  }));

test("what version 2 saved opens whole", () =>
  visit(site.url, async (page, sees) => {
    const saved = [
      { name: "", language: "python", code: "상어", time: 1 },
      { name: "shark.c", language: "c", code: "int main() {}\n// 끝", time: 2 },
    ];
    await page.evaluate((programs) => {
      for (const [i, program] of programs.entries())
        localStorage.setItem(`babyshark.program.${i}-7`, JSON.stringify(program));
    }, saved);
    await page.reload();
    for (const { code, language } of saved.toReversed()) {
      await sees("#code", code.slice(-1));
      assert.equal(await page.innerText(".cm-content"), code);
      assert.equal(await page.inputValue("#language"), language);
      await reopen(page, "·");
    }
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
