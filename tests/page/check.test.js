// The Check mode, from a plain static server and from disk.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkFile, serveSite, shark, sharkBeside } from "./browser.js";
import {
  comesIntoSight,
  fileOf,
  FULL,
  LAPTOP,
  meetsExpectation,
  offline,
  paste,
  SOLUTIONS,
  visit,
  written,
} from "./fixtures.js";

const EXAMPLE = readFileSync("examples/first_try.py", "utf8");
const site = await serveSite();

test("from disk: the example is explained, fixed and accepted, and the code stays", () =>
  visit(offline, async (page, sees) => {
    await sees("#rules", "The answer is the seconds");
    await page.setViewportSize({ width: 360, height: 700 });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.click("#try");
    await sees("#lead", "tie-by-search-order");
    for (const part of ["#lead", "#failing-board"]) await comesIntoSight(page, part);
    await sees("#code .blamed", "return distance, (row, col)");
    await page.click("#to-hunts");
    await sees("#wrong b", "Your program: 8");
    assert.match(page.url(), /#v=1&board=[\d/]+$/);

    await page.goBack();
    await sees("body[data-mode=check] #lead", "tie-by-search-order");
    await page.click("#code");
    await page.keyboard.press("Control+A");
    const fixed = EXAMPLE.replace(
      "queue.popleft()",
      "min(queue); queue.remove((distance, row, col))",
    );
    await paste(page, fixed);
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

test("a change is shown on request, applied and undone", () =>
  visit(offline, async (page, sees) => {
    const code = () => page.innerText("#code .cm-content");
    await page.setViewportSize(LAPTOP.viewport);
    await page.click("#try");
    await sees("#lead", "tie-by-search-order");
    await page.fill("#text", "2\n1 9\n0 0");
    await sees("#lead", "Tested: with a change here, it is accepted");
    assert.equal(await page.inputValue("#text"), "2\n1 9\n0 0", "typed during the search");
    const before = await code();
    assert.equal(await page.isVisible("#diff"), false);
    await page.click("#show-change");
    await sees("#diff", "fish_found.append((distance, row, col))");
    await page.click("#apply");
    assert.equal(await page.isVisible("#apply"), false);
    await page.click("#undo-apply");
    assert.equal(await code(), before);
    await page.click("#apply");
    await page.click("#run");
    await sees("#diagnosis h2", "Accepted");
    assert.equal(await page.isVisible("#show-change"), false);
  }));

test("a question is copied, and only the needed change is taken from another version", () =>
  visit(offline, async (page, sees) => {
    await page.click("#try");
    await sees("#lead", "Tested");
    await page.click("#copy-question");
    const question = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(
      question,
      /^My Python .*14 \| +return distance.*expected 6, got 8.*smallest change/s,
    );

    const fix = "min(queue); queue.remove((distance, row, col))";
    const other = `import math\n${EXAMPLE.replace("queue.popleft()", fix)}`;
    await page.click("#other summary");
    await page.focus("#other-code");
    await paste(page, other.replaceAll("seen", "visited"));
    await page.click("#run-against");
    await sees("#lead", "Of 2 changes, 1 is needed");
    await page.click("#show-change");
    await page.click("#apply");
    await sees("#code", fix);
    assert.doesNotMatch(await page.innerText("#code"), /math|visited/);
  }));

test("a notebook is opened by its code, and checked against an earlier program", () =>
  visit(offline, async (page, sees) => {
    const right = readFileSync(join(SOLUTIONS, "right/heap.py"), "utf8");
    await page.setInputFiles("#file", fileOf("right.py", right));
    await sees("#diagnosis h2", "Accepted");
    const cells = [
      { cell_type: "markdown", source: ["# Notes"] },
      { cell_type: "code", source: ["!ls\n", "print(0)\n"] },
      { cell_type: "code", source: right },
    ];
    await page.setInputFiles("#file", fileOf("a.ipynb", JSON.stringify({ cells })));
    await sees("#diagnosis h2", "Wrong answer");
    await page.click("#earlier summary");
    await page.locator("#earlier button", { hasText: "Check against it" }).click();
    await sees("#lead", "Of 1 change, 1 is needed");
    await sees("#code .blamed", "print(0)");
  }));

test("the step outlasts the end of the search and a reload, and is told when it is stale", () =>
  visit(offline, async (page, sees) => {
    const slider = page.locator("#step-slider");
    await page.click("#try");
    await page.click("#to-steps");
    await page.click("#step-back");
    const step = await slider.inputValue();
    await page.waitForFunction(() => document.querySelector("#cancel").hidden);
    await sees("#lead", "Tested");
    assert.equal(await slider.inputValue(), step);

    await page.reload();
    await sees("body[data-mode=steps] #lead", "Tested");
    assert.equal(await slider.inputValue(), step);
    assert.ok(await page.isHidden("#step-stale"));
    await page.click("#mode-check");
    await page.click("#code");
    await page.keyboard.insertText(" ");
    await page.click("#mode-steps");
    assert.ok(await page.isVisible("#step-stale"));
  }));

test("the boards that a program failed on are tried on its next version, and on no other", () =>
  visit(offline, async (page) => {
    const version = (answer) => fileOf("a.js", `let a;\nlet b;\nlet c;\nconsole.log(${answer})`);
    await checkFile(page, version(77));
    await checkFile(page, version(78));
    assert.match(await page.innerText("#rechecks"), /Still fails/);
    await checkFile(page, fileOf("a.js", "console.log(79)"));
    assert.equal(await page.innerText("#rechecks"), "");
  }));

test("a dropped file is decoded, a check can be cancelled, and errors are told", () =>
  visit(site.url, async (page, sees) => {
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      const parts = ["// ", Uint8Array.of(0xbb, 0xf3, 0xbe, 0xee), "\nwhile (Date.now());"];
      transfer.items.add(new File(parts, "a.js"));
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
    await checkFile(page, fileOf("a.py", "a = 1\nb = = 2\nprint(a)"));
    await sees("#code .blamed", "b = = 2");
    assert.ok(!site.requests.some((path) => path.includes("llvm")));
  }));

test("the page builds a program as the command does", { skip: !FULL }, () =>
  visit(site.url, async (page) => {
    for (const [name, text, expected] of [
      [
        "twenty.cpp",
        `#include <cstdio>
         template <class T> concept Small = sizeof(T) < 8;
         int main() { std::printf("%d", Small<int> + 76); }`,
        /\(WA\).*got 77.*built it as C\+\+20/s,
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
      const file = written(name, text);
      assert.match(shark(["check", file]).stdout, expected, name);
      assert.match(await checkFile(page, file), expected, name);
    }
  }),
);

test("a program reaches no server and no storage", () =>
  visit(
    site.url,
    async (page) => {
      const tries = `const address = "${site.url}leak";
      for (const reach of [
        () => { const request = new XMLHttpRequest(); request.open("GET", address, false); request.send(); },
        () => WorkerGlobalScope.prototype.fetch.call(globalThis, address).catch(() => {}),
        () => new EventSource(address),
      ]) try { reach(); } catch {}
      console.log(new URL(URL.createObjectURL(new Blob())).origin);`;
      assert.match(await checkFile(page, fileOf("a.js", tries)), /\| null/);
      assert.ok(!site.requests.some((path) => path.includes("leak")));
    },
    { allowErrors: true },
  ));

test("a flood and a memory hog get their verdicts, and the page lives", { skip: !FULL }, () =>
  visit(site.url, async (page) => {
    for (const [name, text, verdict] of [
      ["a.py", "while True: print('x' * 9999)", "OLE"],
      ["a.js", "for (;;) console.log('x'.repeat(9999))", "OLE"],
      ["a.py", "a = [0] * 400_000_000", "MLE"],
      ["a.py", "again = [0] * 400_000_000", "MLE"],
      ["a.js", "const a = []; for (;;) a.push(Array(1e6).fill(0.5))", "MLE"],
      ["a.js", "for (;;) try { for (;;); } catch {}", "TLE"],
      ["a.py", "print(0)", "WA"],
    ]) {
      assert.match(await checkFile(page, fileOf(name, text)), new RegExp(`\\(${verdict}\\)`));
    }
  }),
);

test("floods, waits and uncaught exceptions end as they do for the command", { skip: !FULL }, () =>
  visit(site.url, async (page) => {
    const outOfRange =
      "#include <vector>\nint main() {\n  std::vector<int> fish;\n  return fish.at(0);\n}";
    for (const [name, text, expected] of [
      ["flood.py", "while True: print('looking at', 0, 0, 'with size two')", /\(OLE\).*size two/s],
      ["flood.c", '#include <stdio.h>\nint main() { for (;;) puts("here"); }', /\(OLE\).*here/s],
      ["sleep.py", "import time\ntime.sleep(99)", /\(TLE\).*sat idle.*a sleep/s],
      ["timer.js", "console.log(0); setInterval(() => {}, 99999)", /\(TLE\).*sat idle.*a timer/s],
      ["at.cpp", outOfRange, /\(RE\).*at\.cpp:4 The program crashes.*An index here is outside/s],
    ]) {
      const file = written(name, text);
      // The command waits while the page works.
      const [command, said] = await Promise.all([
        sharkBeside(["check", file]),
        checkFile(page, file),
      ]);
      assert.match(command.replace(/\s+/g, " "), expected, name);
      assert.match(said, expected, name);
    }
  }),
);

test("a hang is explained while its limit is waited out, and a long loop is not one", () =>
  visit(site.url, async (page, sees) => {
    await page.evaluate(() => {
      const [heading, lead] = document.querySelectorAll("#diagnosis h2, #lead");
      window.shown = [];
      const note = () => window.shown.push(`${heading.textContent} ${lead.textContent}`);
      new MutationObserver(note).observe(lead, { childList: true });
    });
    await meetsExpectation(page, "limits/continue-for-break.py");
    assert.match(
      (await page.evaluate(() => window.shown)).join("\n"),
      /No verdict yet.*8 s is still being waited out.*:35 This seems.*:38 If it.*\(TLE\)/s,
    );
    await meetsExpectation(page, "limits/hard-exit.py");
    await meetsExpectation(page, "limits/endless-recursion.py");

    const long = "const end = Date.now() + 500;\nwhile (Date.now() < end);\nconsole.log(77)";
    assert.match(await checkFile(page, fileOf("a.js", long)), /\(WA\).*got 77/s);

    await page.setInputFiles("#file", fileOf("a.js", "while (Date.now());"));
    await sees("#diagnosis h2", "No verdict yet");
    await page.click("#cancel");
    await page.locator("#diagnosis").waitFor({ state: "hidden" });
  }));

test("a source that is too deep to trace gets its verdict", () =>
  visit(site.url, async (page) => {
    const text = `n = 9\nprint(${Array(400).fill("n").join(" - ")})`;
    assert.match(await checkFile(page, fileOf("a.py", text)), /\(WA\).*too deeply to trace/s);
  }));

test("C searches for a fix on a button", { skip: !FULL }, () =>
  visit(site.url, async (page, sees) => {
    await checkFile(page, join(SOLUTIONS, "single/equal-is-food.c"));
    await sees("#lead", "Suspected");
    await page.click("#find-fix");
    await sees("#lead", "Tested: with a change here, it is accepted");
    assert.equal(await page.isVisible("#find-fix"), false);
  }),
);

test("it runs on a board of one's own, and shows what was printed", () =>
  visit(
    offline,
    async (page, sees) => {
      await checkFile(page, fileOf("a.js", "console.error('looking'); console.log(1)"));
      for (const part of ["#lead", "#failing-board"]) await comesIntoSight(page, part);
      await page.fill("#text", "2\n1 9\n0 0");
      await page.click("#run-on-board");
      await sees("#diagnosis h2", "One board passed");
      await sees("#out", "1");
      await sees("#err", "looking");
      await page.fill("#text", "2\n8 9\n0 0");
      await page.click("#run-on-board");
      await sees("#lead", "past the problem's limits");
    },
    LAPTOP,
  ));

test("JavaScript has what Node has, or else gets no verdict", () =>
  visit(offline, async (page) => {
    for (const [text, expected] of [
      [
        `const chunks = []; process.stdin.on("data", (chunk) => chunks.push(chunk));
        process.stdin.on("end", () => console.log(Buffer.concat(chunks).length > 0 ? 77 : 0));`,
        /got 77/,
      ],
      [
        `const lines = require("readline").createInterface({ input: process.stdin });
        lines.once("line", () => { lines.pause(); console.log(77); lines.close(); });`,
        /got 77/,
      ],
      [
        `require("assert").deepEqual([1], [1]); const { exec } = require("child_process"); console.log(77)`,
        /got 77/,
      ],
      ["location = [70]; name = 7; console.log(location[0] + name)", /got 77/],
      ["console.log(require('zlib').crc32('a'))", /^\s*This page cannot judge.*zlib\.crc32/],
      ["console.log(require('lodash'))", /\(RE\).*Cannot find module/s],
    ]) {
      assert.match(await checkFile(page, fileOf("a.js", text)), expected);
    }
    assert.match(
      await checkFile(page, fileOf("a.py", "import resource, curses")),
      /^\s*This page cannot judge/,
    );
  }));

test("C++ has what g++ allows, or else gets no verdict", { skip: !FULL }, () =>
  visit(site.url, async (page, sees) => {
    const lenient = `#include <algorithm>
      #include <cstdio>
      struct Fish { int d; bool operator<(const Fish& other) { return d < other.d; } };
      int main() {
        int n; scanf("%d", &n);
        bool seen[n][n] = {false};
        Fish fish[] = {{2}, {1}}; std::sort(fish, fish + 2);
        long key = fish[0].d * 10000000000L + seen[1][1];
        printf("%ld", key);
      }`;
    assert.match(await checkFile(page, fileOf("a.cpp", lenient)), /got 10000000000/);
    const throws = "int main() { try { throw 1; } catch (int) {} }";
    assert.match(await checkFile(page, fileOf("a.cpp", throws)), /^Not judged.*cannot judge/is);
    assert.match(await checkFile(page, fileOf("a.cpp", "int main() {\n  oops;\n}")), /\(CE\)/);
    await sees("#code .blamed", "oops");
    assert.match(await checkFile(page, fileOf("a.cpp", "// int main() {}")), /\(CE\).*no main/s);
  }),
);

test("a failed download is told as one", () =>
  visit(
    site.url,
    async (page) => {
      await page.route(/\.bin$/, (route) => route.abort());
      assert.match(
        await checkFile(page, fileOf("a.js", "console.log(1)")),
        /could not be downloaded/,
      );
    },
    { allowErrors: true },
  ));
