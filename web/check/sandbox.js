// Where an engine runs: a worker inside a frame that has no origin and no network. A browser that
// gives such a frame a process of its own loses only that when a program eats all its memory.

/** @typedef {Record<string, Uint8Array>} Files */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const FRAME_SILENCE_MS = 4000;

/** Runs inside the frame. Each message ends the worker, and one with a port starts another. */
function inFrame() {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {{url: string, files: Files}} */
  let engine;
  onmessage = ({ data, ports: [port], source }) => {
    if (source !== parent) return;
    worker?.terminate();
    engine ??= { url: URL.createObjectURL(new Blob([data["worker.js"]])), files: data };
    worker = new Worker(engine.url);
    worker.onerror = (event) =>
      parent.postMessage(event.message ?? "the worker did not start", "*");
    worker.postMessage(engine.files, [port]);
    parent.postMessage("", "*");
  };
}

export class Sandbox {
  /** @type {HTMLIFrameElement | undefined} */
  frame;
  /** @type {Promise<MessagePort> | undefined} */
  port;
  /** Counts the workers, as a new one knows nothing. */
  generation = 0;
  /** Hears from the frame: "" when it has started a worker, and otherwise that worker's error. @type {(news: string) => void} */
  onNews = () => {};

  /** @param {Files} files the engine's, with its script as "worker.js" */
  constructor(files) {
    this.files = files;
    addEventListener(
      "message",
      ({ data, source }) => source === this.frame?.contentWindow && this.onNews(data),
    );
  }

  /** Ends the worker, and starts another. False if the frame had died. */
  async restart() {
    const isNew = !this.frame;
    const frame = (this.frame ??= await this.makeFrame());
    const { port1, port2 } = new MessageChannel();
    this.generation++;
    const [started, ready] = [defer(), defer()];
    this.onNews = (news) => (news ? ready.reject(new Error(news)) : started.resolve(true));
    port1.onmessage = ({ data }) =>
      data.failed ? ready.reject(new Error(data.failed)) : ready.resolve(port1);
    this.port = ready.promise;
    frame.contentWindow?.postMessage(isNew ? this.files : undefined, "*", [port2]);
    if (!isNew) setTimeout(() => started.resolve(false), FRAME_SILENCE_MS);
    if (await started.promise) return true;
    this.close();
    return false;
  }

  async makeFrame() {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    frame.sandbox = "allow-scripts";
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${inFrame})()</script>`;
    await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
    return frame;
  }

  async ready() {
    if (!this.port) await this.restart();
    return /** @type {Promise<MessagePort>} */ (this.port);
  }

  /**
   * Undefined if there is no reply in time. The clock starts when the worker says that it has begun.
   * @param {object} request @param {number} [milliseconds]
   * @returns {Promise<any>}
   */
  async ask(request, milliseconds) {
    const port = await this.ready();
    const reply = defer();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    // The second wait lets a reply through that came while this thread was held up.
    const giveUp = () => (timer = setTimeout(() => reply.resolve(undefined), 10));
    port.onmessage = ({ data }) => {
      if (data === "begun") timer = setTimeout(giveUp, milliseconds);
      else if (data.failed) reply.reject(new Error(data.failed));
      else reply.resolve(data);
    };
    port.postMessage(request);
    return reply.promise.finally(() => clearTimeout(timer));
  }

  close() {
    this.frame?.remove();
    this.frame = this.port = undefined;
    this.generation++;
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
