// The page judges tests/solutions as the command does. Without BABYSHARK_FULL, only a few of them.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serveSite } from "./browser.js";
import { FULL, meetsExpectation, SOLUTIONS, visit } from "./fixtures.js";

const site = await serveSite();

test("Python and JavaScript get the command's verdicts, names and lines", () =>
  visit(site.url, async (page) => {
    const all = readdirSync(SOLUTIONS).flatMap((folder) =>
      readdirSync(join(SOLUTIONS, folder)).map((name) => `${folder}/${name}`),
    );
    const names = all.filter((name) => /\.(py|js)$/.test(name) && !/\/search-|^limits/.test(name));
    assert.ok(names.length > 30);
    for (const name of FULL ? names : ["faults/stack-for-queue.js", "faults/sorted-by-row-only.py"])
      await meetsExpectation(page, name);
  }));

test("C and C++ get the command's verdicts, names and lines", { skip: !FULL }, () =>
  visit(site.url, async (page) => {
    for (const name of [
      "faults/board-behind-pointers.c",
      "faults/trip-plus-one-is-sentinel.cpp",
      "faults/marks-in-vector-bool.cpp",
      "several/equal-wall-and-trace.cpp",
      "single/start-cell-blocks.cpp",
      "single/tie-left-before-top.cpp",
      "right/priority-queue.cpp",
      "single/equal-is-food.c",
    ])
      await meetsExpectation(page, name);
  }),
);
