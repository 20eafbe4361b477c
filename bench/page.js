// Prints the median and the 95th percentile, in milliseconds, from a key press on a full 20×20 board
// until the layout is done and the canvas has its pixels. Takes the build, and "edit" or "step".
import { execFileSync } from "node:child_process";
import { launch } from "../tests/page/browser.js";

const [build, kind] = process.argv.slice(2);
const shark = (...args) => execFileSync(`${build}/babyshark`, args, { encoding: "utf8" });
const board = shark("gen", "dense", "--size", "20");
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
if (kind === "edit") {
  await page.goto(`file://${build}/babyshark.html#v=1&board=${encodeURIComponent(board)}`);
  await page.click("#mode-edit");
  await page.keyboard.press("ArrowDown");
} else {
  const file = `${build}/bench/steps.html`;
  shark("check", "--board", board, "--html", file, "tests/solutions/right/sorted-candidates.cpp");
  await page.goto(`file://${file}`);
  await page.click("#step-on-meal"); // Where the search has covered the board.
}

const measured = {
  edit: { keys: ["7", "8"], canvas: "#sea", changing: "#text" },
  step: { keys: ["ArrowLeft"], canvas: "#step-board", changing: "#step-slider" },
}[kind];
const times = await page.evaluate(async ({ keys, canvas, changing }) => {
  const taken = [];
  for (let i = 0; i < 100; i++) {
    await new Promise(requestAnimationFrame);
    const before = document.querySelector(changing).value;
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key: keys[i % keys.length] }));
    document.body.getBoundingClientRect();
    document.querySelector(canvas).getContext("2d").getImageData(0, 0, 1, 1);
    taken.push(performance.now() - start);
    if (document.querySelector(changing).value === before) throw new Error("nothing changed");
  }
  return taken.sort((a, b) => a - b);
}, measured);
console.log(times[50], times[95]);
await browser.close();
