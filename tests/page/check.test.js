// The Check mode in real Chromium, from a plain static server and from disk.
// Without BABYSHARK_FULL, only a few of tests/solutions are judged.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { build, checkFile, launch, serveSite, shark, visit } from "./browser.js";

const FULL = "BABYSHARK_FULL" in process.env;
const SOLUTIONS = "tests/solutions";
const EXAMPLE = readFileSync("examples/first_try.py", "utf8");
const browser = await launch("--js-flags=--max-old-space-size=400"); // For a hog to reach soon.
const site = await serveSite();
after(() => browser.close());

const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Its first line has what the command must say too: see tests/command/test_solutions.py. */
async function meetsExpectation(page, name) {
  const lines = readFileSync(join(SOLUTIONS, name), "utf8").split("\n");
  const [verdicts, ...ids] = lines[0].split("expect:")[1].trim().split(" ");
  const said = await checkFile(page, join(SOLUTIONS, name));
  const named = [...said.matchAll(/(Part of the cause[a-z, ]*|[Mm]istake): ([a-z-]+)\./g)].map(
    ([, how, id]) => id + (how[0] === "P" ? "~" : ""),
  );
  const butSlowness = (list) => list.filter((id) => !id.startsWith("search-")).sort();
  assert.match(said, new RegExp(`^.* \\((${verdicts})\\)`), `${name}: ${said}`);
  assert.deepEqual(butSlowness(named), butSlowness(ids), `${name}: ${said}`);
  const faults = lines.filter((line) => /(#|\/\/) fault\b/.test(line));
  if (faults.length) assert.ok(faults.includes(await page.textContent("#code .blamed")), name);
}

test("from disk: the example is explained, mended and accepted, and the code stays", () =>
  visit(browser, join(build, "babyshark-offline.html"), async (page, sees) => {
    await sees("#rules", "The answer is the seconds");
    await page.setViewportSize({ width: 360, height: 700 });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.click("#try");
    await sees("#report", "tie-by-search-order");
    await sees("#code .blamed", "return distance, (row, col)");
    await page.click("#to-hunts");
    await sees("#wrong b", "Your program: 8");
    assert.match(page.url(), /#v=1&board=[\d/]+$/);

    await page.click("#mode-check");
    await page.click("#code");
    await page.keyboard.press("Control+A");
    const mended = EXAMPLE.replace(
      "queue.popleft()",
      "min(queue); queue.remove((distance, row, col))",
    );
    await page.evaluate((text) => navigator.clipboard.writeText(text), mended);
    await page.keyboard.press("Control+V");
    await sees("#status", "has changed");
    await page.keyboard.press("Control+Enter");
    await page.getByText("Accepted (AC)").waitFor();
    await page.reload();
    await sees("#code", "min(queue)");

    await meetsExpectation(page, "single/equal-blocks.js");
    for (const name of ["Main.java", "a.cpp"]) {
      await page.setInputFiles("#file", fileOf(name, "x"));
      await sees(
        "#status",
        new RegExp(`^${name === "a.cpp" ? "C.." : "Java"} cannot run.*Download`),
      );
    }
  }));

test("a dropped file is decoded, a check can be cancelled, and errors are told", () =>
  visit(browser, site.url, async (page, sees) => {
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(
        new File(["// ", Uint8Array.of(0xbb, 0xf3, 0xbe, 0xee), "\nfor (;;);"], "a.js"),
      );
      return transfer;
    });
    await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
    await sees("#code", "상어");
    await sees("#status", /Testing|Shrinking|Confirming/);
    await page.click("#cancel");
    await sees("#status", "Cancelled");
    const stray = Buffer.concat([Buffer.from("// 거리"), Buffer.of(0xb8), Buffer.from("\nlet 1")]);
    await checkFile(page, { name: "a.js", mimeType: "text/plain", buffer: stray });
    await sees("#code", "거리\ufffd");
    for (const [name, text, expected] of [
      ["a.js", "let a;\nlet a;", /\(CE\).*a\.js:2/s],
      ["a.js", "let a;\nnull.x", /\(RE\).*TypeError.*a\.js:2 The program crashes/s],
      [
        "a.js",
        "import fs from 'fs';\nconsole.log(fs.readFileSync('in.txt').length)",
        /\(WA\).*local file in\.txt/s,
      ],
      [
        "a.js",
        `let lines = 0, seen;
         require("readline").createInterface({ input: process.stdin }).on("line", () => lines++);
         process.stdin.on("end", () => (seen = lines));
         process.on("exit", () => console.log(seen));`,
        /expected 0, got 3/,
      ],
      ["<b>.py", "print(<b>", /\(CE\) · <b>\.py.*SyntaxError/s],
      [
        "a.py",
        "if 1:\n\u00a0print(open('input.txt').read(1))",
        /\(CE\).*no-break.*Wrong answer.*local file/s,
      ],
      ["a.py", "a = 1\n[][0]", /\(RE\).*IndexError.*a\.py:2 The program crashes/s],
    ]) {
      assert.match(await checkFile(page, fileOf(name, text)), expected);
    }
    assert.ok(!site.requests.some((path) => path.includes("llvm")));
  }));

test("the page builds a program as the command does", (context) =>
  visit(browser, site.url, async (page) => {
    const folder = mkdtempSync(join(tmpdir(), "babyshark-"));
    context.after(() => rmSync(folder, { recursive: true }));
    for (const [name, text, expected] of [
      [
        "twenty.cpp",
        `#include <cstdio>
         template <class T> concept Small = sizeof(T) < 8;
         int main() { std::printf("%d", Small<int> + 76); }`,
        /\(WA\).*got 77.*builds only as C\+\+20/s,
      ],
      ["coding.py", "# coding: cp949\nprint(len('상어') + 75)", /\(WA\).*got 77/s],
      ["named.mjs", "console.log(await 77)", /\(WA\).*got 77/s],
      ["imports.js", "0; import os from 'os'; console.log(await 77)", /\(WA\).*got 77/s],
      [
        "script.js",
        "/*\nimport os from 'os';\n*/ total = 77; console.log(total)",
        /\(WA\).*got 77/s,
      ],
    ]) {
      const file = join(folder, name);
      writeFileSync(file, text);
      assert.match(shark(["check", file]).stdout, expected, name);
      assert.match(await checkFile(page, file), expected, name);
    }
  }));

test("a program reaches no server and no storage", () =>
  visit(
    browser,
    site.url,
    async (page) => {
      const tries = `const address = "${site.url}leak";
      for (const reach of [
        () => { const request = new XMLHttpRequest(); request.open("GET", address, false); request.send(); },
        () => WorkerGlobalScope.prototype.fetch.call(self, address).catch(() => {}),
        () => WorkerGlobalScope.prototype.importScripts.call(self, address),
      ]) try { reach(); } catch {}
      console.log(origin);`;
      assert.match(await checkFile(page, fileOf("a.js", tries)), /\| null/);
      assert.ok(!site.requests.some((path) => path.includes("leak")));
    },
    { allowErrors: true },
  ));

test("a flood and a memory hog get their verdicts, and the page lives", { skip: !FULL }, () =>
  visit(browser, site.url, async (page) => {
    for (const [name, text, verdict] of [
      ["a.py", "while True: print('x' * 9999)", "OLE"],
      ["a.js", "for (;;) console.log('x'.repeat(9999))", "OLE"],
      ["a.py", "a = [0] * 400_000_000", "MLE"],
      ["a.js", "const a = []; for (;;) a.push(Array(1e6).fill(0.5))", "MLE"],
      ["a.js", "for (;;) try { for (;;); } catch {}", "TLE"],
      ["a.py", "print(0)", "WA"],
    ]) {
      assert.match(await checkFile(page, fileOf(name, text)), new RegExp(`\\(${verdict}\\)`));
    }
  }),
);

test("Python and JavaScript get the command's verdicts, names and lines", () =>
  visit(browser, site.url, async (page) => {
    const all = readdirSync(SOLUTIONS).flatMap((folder) =>
      readdirSync(join(SOLUTIONS, folder)).map((name) => `${folder}/${name}`),
    );
    const names = all.filter((name) => /\.(py|js)$/.test(name) && !name.includes("/search-"));
    assert.ok(names.length > 30);
    for (const name of FULL ? names : ["faults/stack-for-queue.js", "faults/sorted-by-row-only.py"])
      await meetsExpectation(page, name);
  }));

test("so do C and C++", { skip: !FULL }, () =>
  visit(browser, site.url, async (page) => {
    for (const name of [
      "faults/board-behind-pointers.c",
      "faults/trip-plus-one-is-sentinel.cpp",
      "several/equal-wall-and-trace.cpp",
      "single/start-cell-blocks.cpp",
      "single/tie-left-before-top.cpp",
      "right/priority-queue.cpp",
      "single/equal-is-food.c",
    ])
      await meetsExpectation(page, name);
  }),
);
