// Prints the median seconds that a wrong program takes in the Check mode, once its engine is
// loaded, and in the command.
import { checkFile, launch, serveSite, shark, visit } from "../tests/page/browser.js";

const file = process.argv[2];
const browser = await launch();
await visit(browser, (await serveSite()).url, async (page) => {
  const contestants = [() => checkFile(page, file), () => shark(["check", file])];
  const times = [[], []];
  for (let round = 0; round < 6; round++) {
    for (const [i, run] of contestants.entries()) {
      const start = performance.now();
      await run();
      if (round > 0) times[i].push((performance.now() - start) / 1000);
    }
  }
  console.log(...times.map((taken) => taken.sort((a, b) => a - b)[2]));
});
await browser.close();
