// Runs in the page before the app does, and notes when things happen. It changes nothing, and what
// it costs is counted against the app.

export function probe() {
  /** The timestamps of the events by which fingers lifted. */
  window.lifts = [];
  /** Each frame from the worker, with the times at which it passed through the page. */
  window.arrivals = [];

  addEventListener("pointerup", (event) => window.lifts.push(event.timeStamp), true);

  /** Resolves to when the browser's next frame began, and when its style, layout and paint were done. */
  const nextFrame = () =>
    new Promise((done) => {
      requestAnimationFrame(() => {
        const begun = performance.now();
        scheduler.postTask(() => done({ begun, drawn: performance.now() }), { priority: "user-blocking" });
      });
    });

  /**
   * Runs in the worker. Adds to each report the time since the worker started or heard its latest
   * tap, and the size of the application's memory.
   */
  const inWorker = () => {
    let since = performance.now();
    let memory;
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      memory = Object.values(made.instance.exports).find((it) => it instanceof WebAssembly.Memory);
      return made;
    };
    addEventListener("message", ({ data }) => {
      if (data.json?.includes('"tap"')) since = performance.now();
    });
    const post = self.postMessage.bind(self);
    self.postMessage = (report) => post({ ...report, workerMs: performance.now() - since, bytes: memory?.buffer.byteLength });
  };
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) =>
    addressOf(blob.type === "text/javascript" ? new Blob([`(${inWorker})();`, blob], { type: blob.type }) : blob);

  window.Worker = class extends Worker {
    constructor(source) {
      super(source);
      // The app sets its own listener in this task, and must have had its turn first.
      queueMicrotask(() => this.addEventListener("message", ({ data }) => data.type === "frame" && window.noteChange(data)));
    }
  };

  /** Notes that the page has just been changed, and when that reaches the screen. */
  window.noteChange = async (details) => {
    const handled = performance.now();
    window.arrivals.push({ ...details, handled, ...(await nextFrame()) });
  };
}
