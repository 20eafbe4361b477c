// Node's timers for one run. As there, the program goes on for as long as one is set.

const { setTimeout } = globalThis;

class Timer {
  keepsAlive = true;

  /** @param {Function} work @param {number} due @param {number} [period] if it repeats */
  constructor(work, due, period) {
    this.work = work;
    this.due = due;
    this.period = period;
  }

  unref() {
    this.keepsAlive = false;
    return this;
  }
}

export class Timers {
  /** @type {Timer[]} */
  waiting = [];

  /** With no delay, it is due after what is due already. @param {Function} work */
  later = (work, delay = 0, repeats = false) => {
    const timer = new Timer(work, delay && performance.now() + delay, repeats ? delay : undefined);
    this.waiting.push(timer);
    return timer;
  };

  get globals() {
    const set =
      (/** @type {boolean} */ repeats) =>
      (/** @type {Function} */ work, delay = 1, /** @type {unknown[]} */ ...args) =>
        this.later(() => work(...args), Math.max(1, delay), repeats);
    const clear = (/** @type {unknown} */ timer) =>
      void (this.waiting = this.waiting.filter((each) => each !== timer));
    return {
      setTimeout: set(false),
      setInterval: set(true),
      setImmediate: (/** @type {Function} */ work) => this.later(work),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
  }

  /** Waits for the next work. Undefined when the run is over. @param {import("./serve.js").Job} job */
  async next(job) {
    if (!this.waiting.some((timer) => timer.keepsAlive)) return undefined;
    const [timer] = this.waiting.sort((a, b) => a.due - b.due);
    const delay = Math.max(0, timer.due - performance.now());
    if (!job.maySleep(delay)) return undefined;
    if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
    if (timer.period === undefined) this.waiting.shift();
    else timer.due = performance.now() + timer.period;
    return timer.work;
  }
}
