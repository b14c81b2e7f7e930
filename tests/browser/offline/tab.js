// A tab of the app, in any browser. Its page needs only Playwright's `goto` and `evaluate`, and must
// run `probe`.

import { until } from "./until.js";

export class Tab {
  constructor(page) {
    this.page = page;
  }

  /** Loads the app afresh, and waits for its first frame. */
  async load(url) {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.until(() => window.frame !== undefined);
    return this;
  }

  /** Follows a share link, without loading the app again. */
  openLink(code) {
    return this.page.evaluate((code) => (location.hash = code), code);
  }

  /** Waits for a function to give something truthy in the page. */
  async until(isSo, argument) {
    try {
      return await until(`${isSo} of ${JSON.stringify(argument)}`, () => this.page.evaluate(isSo, argument));
    } catch (error) {
      const shown = await this.page.evaluate(() => document.body.innerText);
      throw new Error(`${error.message}\nThe page says: ${shown.replace(/\s+/g, " ")}`, { cause: error });
    }
  }

  frame() {
    return this.page.evaluate(() => window.frame);
  }

  /** The screen, as JSON. */
  async text() {
    return JSON.stringify((await this.frame()).view);
  }

  /** Waits for the screen to hold this text. */
  says(text) {
    return this.until((text) => JSON.stringify(window.frame?.view ?? "").includes(text), text);
  }

  /** Sends what the page would. Where a finger lands is for the page's own tests. */
  send(message) {
    return this.page.evaluate((json) => {
      window.worker.postMessage({ type: "message", json, sentMs: Date.now() });
    }, JSON.stringify(message));
  }

  key(key) {
    return this.send({ type: "key", key });
  }

  /** Waits for a row or a button whose label begins with this, and gives its handle. */
  async handleOf(label) {
    const { handle } = await this.until((label) => {
      const { page, buttons } = window.frame.view;
      return [...(page?.rows ?? []), ...buttons].find((control) => control.label.startsWith(label)) ?? null;
    }, label);
    return handle;
  }

  async click(label) {
    await this.send({ type: "click", handle: await this.handleOf(label) });
  }

  /** Leaves the screen, and waits for the menu. */
  async backToMenu() {
    await this.key("Esc");
    await this.handleOf("Settings");
  }

  /** Waits for the board to have this many flags left. */
  counts(counter) {
    return this.until((counter) => window.frame?.view.board?.counter === counter, counter);
  }

  /** Waits for a notice to show the sentence with this key, or to stop showing it. */
  notices(word, state = "visible") {
    return this.until(
      ([word, isWanted]) => document.querySelector(".notices").textContent.includes(window.frame.words[word]) === isWanted,
      [word, state === "visible"],
    );
  }

  /** Presses the button of a notice. */
  async press(word) {
    await this.notices(word);
    await this.page.evaluate((word) => document.querySelector(`.notice button[value="${word}"]`).click(), word);
  }

  /** Gives this tab's worker, and that of any tab which loads later, the faults of `probe`. */
  setFaults(faults) {
    return this.page.evaluate((faults) => {
      localStorage.setItem("faults", JSON.stringify(faults));
      window.worker.postMessage({ type: "faults", faults });
    }, faults);
  }

  /** Keeps the app's writes waiting, as a slow disk would, until the function that it gives is called. */
  async stallStorage() {
    await this.page.evaluate(() => new Promise((done) => {
      window.isStalling = true;
      indexedDB.open("lovesweeper").onsuccess = ({ target: { result } }) => {
        const files = result.transaction("files", "readwrite").objectStore("files");
        const stall = () => {
          done();
          if (window.isStalling) files.get("nothing").onsuccess = stall;
        };
        files.get("nothing").onsuccess = stall;
      };
    }));
    return () => this.page.evaluate(() => (window.isStalling = false));
  }

  /** Fills the site's storage with another database, and gives a function that deletes it. */
  async addBallast() {
    await this.page.evaluate(async () => {
      // Once Firefox has run out of room, it lets the same connection's next transaction only delete.
      const fits = (size) => new Promise((done) => {
        const request = indexedDB.open("ballast");
        request.onupgradeneeded = () => request.result.createObjectStore("ballast", { autoIncrement: true });
        request.onerror = () => done(false);
        request.onsuccess = () => {
          const transaction = request.result.transaction("ballast", "readwrite");
          const noise = Array.from({ length: size / 1024 }, () => crypto.getRandomValues(new Uint8Array(1024)));
          transaction.objectStore("ballast").add(new Blob(noise));
          transaction.oncomplete = () => done(true);
          transaction.onabort = () => done(false);
          request.result.close();
        };
      });
      for (let size = 4 << 20; size >= 1024; size /= 4) {
        while (await fits(size));
      }
    });
    return () => this.page.evaluate(() => new Promise((done) => {
      indexedDB.deleteDatabase("ballast").onsuccess = () => done();
    }));
  }

  /** Puts files into storage behind the app's back. Each has a `path`, and an array of `bytes`. */
  store(files) {
    return this.page.evaluate((json) => new Promise((done) => {
      indexedDB.open("lovesweeper").onsuccess = ({ target: { result } }) => {
        const transaction = result.transaction("files", "readwrite");
        for (const { path, bytes } of JSON.parse(json)) {
          transaction.objectStore("files").put({ path, start: 0, bytes: Uint8Array.from(bytes), written: 0 });
        }
        transaction.oncomplete = () => done();
      };
    }), JSON.stringify(files));
  }

  /** The text of each stored file, by its path. This waits for any write that is under way. */
  stored() {
    return this.page.evaluate(async () => {
      const resultOf = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await resultOf(indexedDB.open("lovesweeper"));
      const tails = await resultOf(database.transaction("files").objectStore("files").getAll());
      database.close();
      const files = {};
      for (const { path, start, bytes } of tails) {
        files[path] = [...(files[path] ?? []).slice(0, start), ...bytes];
      }
      const decode = ([path, bytes]) => [path, new TextDecoder().decode(Uint8Array.from(bytes))];
      return Object.fromEntries(Object.entries(files).map(decode));
    });
  }

  /** Waits for a file whose path has `part` in it to be stored with a text that matches, and gives that. */
  async storesFile(part, pattern = /^/) {
    const isIt = ([path, text]) => path.includes(part) && pattern.test(text);
    const [, text] = await until(`${part} with ${pattern}`, async () => Object.entries(await this.stored()).find(isIt));
    return text;
  }
}
