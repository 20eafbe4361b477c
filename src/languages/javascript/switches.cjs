// What a schema of a learner's program calls: see `switches_file` in core/runs.h.
const OUT_OF_TICKS = 97;

/** @param {string} text of that file @param {(status: number) => void} exit which throws */
function readSwitches(text, exit) {
  const [ticks, count, ...pairs] = text.split(" ").map(Number);
  const on = new Int32Array(count);
  for (let i = 0; i < pairs.length; i += 2) on[pairs[i]] = pairs[i + 1];
  let ticksLeft = ticks;
  return { on, tick: () => --ticksLeft < 0 && exit(OUT_OF_TICKS) };
}

module.exports = { readSwitches };
