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
class Crash extends Error {}

export class Sandbox {
  /** @type {HTMLIFrameElement | undefined} */
  frame;
  /** To a worker that is ready. @type {MessagePort | undefined} */
  port;
  /** Counts the workers, as a new one knows nothing. */
  generation = 0;
  waiting = defer();
  unanswered = 0;

  /** @param {Files} files the engine's, with its script as "worker.js" */
  constructor(files) {
    this.files = files;
    addEventListener("message", ({ data, source }) => {
      if (source !== this.frame?.contentWindow) return;
      this.unanswered = 0;
      if (data) this.waiting.reject(new Error(data));
    });
  }

  /** Starts a worker, unless one is ready. */
  async ready() {
    if (this.port) return this.port;
    const isNew = !this.frame;
    const frame = this.frame ?? (await this.makeFrame());
    const { port1, port2 } = new MessageChannel();
    const { promise, resolve, reject } = (this.waiting = defer());
    port1.onmessage = ({ data }) => (data.failed ? reject(new Error(data.failed)) : resolve(port1));
    frame.contentWindow?.postMessage(isNew ? this.files : undefined, "*", [port2]);
    this.port = await promise;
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
   * Waits for `work`, or gives false if the frame dies first. Silence may also mean a busy machine,
   * on which an engine takes many seconds to start, so a new frame is never watched.
   * @param {() => Promise<unknown>} work
   */
  async survives(work) {
    this.unanswered = 0;
    const pulse = () => {
      if (++this.unanswered > MOST_UNANSWERED) this.close(new Crash());
      else this.frame?.contentWindow?.postMessage("", "*");
    };
    const timer = this.frame && setInterval(pulse, 1000);
    try {
      await work();
      return true;
    } catch (error) {
      if (error instanceof Crash) return false;
      throw error;
    } finally {
      clearInterval(timer);
    }
  }

  /**
   * Undefined if there is no reply in time. The clock starts when the worker says that it has begun.
   * @param {() => object} request called once the worker that will get it is ready
   * @param {number} [milliseconds]
   * @returns {Promise<any>}
   */
  async ask(request, milliseconds) {
    const { promise: reply, resolve, reject } = defer();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    // The second wait lets a reply through that came while this thread was held up.
    const giveUp = () => (timer = setTimeout(() => resolve(undefined), 10));
    const deliver = async () => {
      const port = await this.ready();
      const heard = (this.waiting = defer());
      port.onmessage = ({ data }) => {
        heard.resolve(undefined);
        if (data === "begun") timer = setTimeout(giveUp, milliseconds);
        else if (data.failed) reject(new Error(data.failed));
        else resolve(data);
      };
      port.postMessage(request());
      await heard.promise;
    };
    // An earlier program may have killed the frame since, or another frame in the same process.
    if (!(await this.survives(deliver))) await deliver();
    this.waiting = { promise: reply, resolve, reject };
    return reply.finally(() => clearTimeout(timer));
  }

  /** The next question goes to a new worker. */
  retire() {
    this.port?.close();
    this.port = undefined;
  }

  /** @param {unknown} reason for whoever is waiting */
  close(reason) {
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
