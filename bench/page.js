// Prints the median and the 95th percentile, in milliseconds, of an edit of a full 20×20 board:
// from the key press, through the new hunt and the layout, until the canvas has its pixels.
import { execFileSync } from "node:child_process";
import { launch } from "../tests/page/browser.js";

const build = process.argv[2];
const board = execFileSync(`${build}/babyshark`, ["gen", "dense", "--size", "20"], {
  encoding: "utf8",
});
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto(`file://${build}/babyshark.html#v=1&board=${encodeURIComponent(board)}`);
await page.click("#mode-edit");
await page.keyboard.press("ArrowDown");

const times = await page.evaluate(async () => {
  const taken = [];
  for (let i = 0; i < 100; i++) {
    await new Promise(requestAnimationFrame);
    const before = document.querySelector("#text").value;
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key: String(7 + (i % 2)) }));
    document.body.getBoundingClientRect();
    document.querySelector("#sea").getContext("2d").getImageData(0, 0, 1, 1);
    taken.push(performance.now() - start);
    if (document.querySelector("#text").value === before)
      throw new Error("the board did not change");
  }
  return taken.sort((a, b) => a - b);
});
console.log(times[50], times[95]);
await browser.close();
