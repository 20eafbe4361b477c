// Where an engine runs: a worker inside a frame that has no origin and no network. A browser that
// gives such a frame a process of its own loses only that when a program eats all its memory.

/** @typedef {Record<string, Uint8Array>} Files */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
/** Of the calls that the frame gets every second while it is watched. */
const MOST_UNANSWERED = 8;

/** Runs inside the frame. It answers every message, and one with a port replaces the worker. */
function inFrame() {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {{url: string, files: Files}} */
  let engine;
  onmessage = ({ data, ports: [port], source }) => {
    if (source !== parent) return;
    parent.postMessage("", "*");
    if (!port) return;
    worker?.terminate();
    engine ??= { url: URL.createObjectURL(new Blob([data["worker.js"]])), files: data };
    worker = new Worker(engine.url);
    worker.onerror = (event) =>
      parent.postMessage(event.message ?? "the worker did not start", "*");
    worker.postMessage(engine.files, [port]);
  };
}

/** The frame's process has died. */
export class Crash extends Error {}

export class Sandbox {
  /** @type {HTMLIFrameElement | undefined} */
  frame;
  /** To a worker that is ready. @type {MessagePort | undefined} */
  port;
  /** Counts the workers, as a new one knows nothing. */
  generation = 0;
  waiting = defer();
  unanswered = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  pulse;

  /** @param {Files} files the engine's, with its script as "worker.js" */
  constructor(files) {
    this.files = files;
    addEventListener("message", ({ data, source }) => {
      if (source !== this.frame?.contentWindow) return;
      this.unanswered = 0;
      if (data) this.waiting.reject(new Error(data));
    });
  }

  /** Starts a worker, unless one is ready. Like ask(), it may reject with a Crash. */
  async ready() {
    if (this.port) return this.port;
    const isNew = !this.frame;
    const frame = this.frame ?? (await this.makeFrame());
    const { port1, port2 } = new MessageChannel();
    const { promise, resolve, reject } = (this.waiting = defer());
    port1.onmessage = ({ data }) => (data.failed ? reject(new Error(data.failed)) : resolve(port1));
    frame.contentWindow?.postMessage(isNew ? this.files : undefined, "*", [port2]);
    this.port = await promise;
    clearInterval(this.pulse);
    this.generation++;
    return port1;
  }

  async makeFrame() {
    const frame = (this.frame = Object.assign(document.createElement("iframe"), { hidden: true }));
    frame.sandbox = "allow-scripts";
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${inFrame})()</script>`;
    document.body.appendChild(frame).onload = (this.waiting = defer()).resolve;
    await this.waiting.promise;
    return frame;
  }

  /**
   * Only a program that ran past its time can have killed the frame. At other times, silence may
   * just mean a busy machine, on which an engine takes many seconds to start.
   */
  watchForCrash() {
    clearInterval(this.pulse);
    this.unanswered = 0;
    this.pulse = setInterval(() => {
      if (++this.unanswered > MOST_UNANSWERED)
        this.close(new Crash("the engine ran out of memory"));
      else this.frame?.contentWindow?.postMessage("", "*");
    }, 1000);
  }

  /**
   * Undefined if there is no reply in time. The clock starts when the worker says that it has begun.
   * @param {object} request @param {number} [milliseconds]
   * @returns {Promise<any>}
   */
  async ask(request, milliseconds) {
    const port = await this.ready();
    const { promise, resolve, reject } = (this.waiting = defer());
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    // The second wait lets a reply through that came while this thread was held up.
    const giveUp = () => (timer = setTimeout(() => (this.watchForCrash(), resolve(undefined)), 10));
    port.onmessage = ({ data }) => {
      if (data === "begun") timer = setTimeout(giveUp, milliseconds);
      else if (data.failed) reject(new Error(data.failed));
      else resolve(data);
    };
    port.postMessage(request);
    return promise.finally(() => clearTimeout(timer));
  }

  /** The next question goes to a new worker. */
  retire() {
    this.port?.close();
    this.port = undefined;
  }

  /** @param {unknown} reason for whoever is waiting */
  close(reason) {
    clearInterval(this.pulse);
    this.retire();
    this.frame?.remove();
    this.frame = undefined;
    this.waiting.promise.catch(() => {});
    this.waiting.reject(reason);
  }
}

/** A promise that is settled from outside. */
export function defer() {
  /** @type {(value: any) => void} */
  let resolve = () => {};
  /** @type {(error: unknown) => void} */
  let reject = () => {};
  /** @type {Promise<any>} */
  const promise = new Promise((...ways) => ([resolve, reject] = ways));
  return { promise, resolve, reject };
}
