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

  /** Runs in the worker, and adds to each report the time since the worker started or heard its latest tap. */
  const inWorker = () => {
    let since = performance.now();
    addEventListener("message", ({ data }) => {
      if (data.json?.includes('"tap"')) since = performance.now();
    });
    const post = self.postMessage.bind(self);
    self.postMessage = (report) => post({ ...report, workerMs: performance.now() - since });
  };
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) =>
    addressOf(blob.type === "text/javascript" ? new Blob([`(${inWorker})();`, blob], { type: blob.type }) : blob);

  window.Worker = class extends Worker {
    constructor(source) {
      super(source);
      // The app sets its own listener in this task, and must have had its turn first.
      queueMicrotask(() => this.addEventListener("message", note));
    }
  };

  async function note({ data: { type, json, workerMs } }) {
    if (type !== "frame") return;
    const handled = performance.now();
    window.arrivals.push({ json, workerMs, handled, ...(await nextFrame()) });
  }
}
