// The probe runs in each page before the app does. It keeps the latest frame, the latest download
// and a way to the worker, and gives the worker the faults that `Tab.setFaults` has asked for:
//
// - `cannotOpen`: IndexedDB does not open.
// - `writeError`: the name of the error with which writes fail, if their path has `writeErrorPath`.
// - `tellsNoOtherTab`: other tabs do not hear that this one has opened, as if they were frozen.
// - `hasNoLongTimers`: nothing is tried again merely because time has passed.

export function probe() {
  /** Runs in the worker, before its own script. */
  function inWorker() {
    let faults = {};
    addEventListener("message", (event) => {
      if (event.data.type !== "faults") return;
      event.stopImmediatePropagation();
      faults = event.data.faults;
    });

    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      if (faults.cannotOpen) throw new DOMException("The test refuses to open it", "UnknownError");
      return open.apply(this, args);
    };

    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (tail) {
      const { transaction } = this;
      const request = put.call(this, tail);
      const fails = faults.writeError && tail.path.includes(faults.writeErrorPath ?? "");
      if (fails && transaction.error === null) {
        Object.defineProperty(transaction, "error", { value: new DOMException("The test fails it", faults.writeError) });
        request.onsuccess = () => transaction.abort();
      }
      return request;
    };

    const { postMessage } = BroadcastChannel.prototype;
    BroadcastChannel.prototype.postMessage = function (message) {
      if (!faults.tellsNoOtherTab) postMessage.call(this, message);
    };

    const wait = setTimeout;
    self.setTimeout = (action, ms) => (faults.hasNoLongTimers && ms > 1000 ? 0 : wait(action, ms));
  }

  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    if (blob.type === "text/javascript") return addressOf(new Blob([`(${inWorker})();`, blob], { type: blob.type }));
    window.download = blob;
    return addressOf(blob);
  };

  window.Worker = class extends Worker {
    constructor(source) {
      super(source);
      window.worker = this;
      this.postMessage({ type: "faults", faults: JSON.parse(localStorage.getItem("faults")) ?? {} });
      this.addEventListener("message", ({ data }) => {
        if (data.type === "frame") window.frame = JSON.parse(data.json);
      });
    }
  };
}
