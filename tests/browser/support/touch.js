// Real touches, through Chromium's own input. Each carries its time, so no test has to wait for one.

export class Touchscreen {
  #session;
  #time = Date.now();

  static async of(page) {
    const screen = new Touchscreen();
    screen.#session = await page.context().newCDPSession(page);
    return screen;
  }

  /**
   * Sends the steps of a gesture together, so that a slow machine cannot stretch it. Each is a
   * type, the fingers that it concerns, and the milliseconds since the step before.
   */
  async perform(steps) {
    this.#time = Math.max(this.#time, Date.now());
    const sent = steps.map(([type, touchPoints, after = 0]) => {
      this.#time += after;
      return this.#session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: this.#time / 1000 });
    });
    await Promise.all(sent);
  }

  tap(point, ms = 0) {
    return this.perform([["touchStart", [point]], ["touchEnd", [], ms]]);
  }

  hold(point) {
    return this.tap(point, 1500);
  }

  /** The second thumb is down before the first is up. */
  tapWithBothThumbs(one, other) {
    const [first, second] = [{ ...one, id: 0 }, { ...other, id: 1 }];
    return this.perform([
      ["touchStart", [first]],
      ["touchStart", [first, second], 1],
      ["touchEnd", [first], 1],
      ["touchEnd", [], 1],
    ]);
  }

  /** It rests before it lifts, so that the board does not glide. */
  drag(from, across, down) {
    const at = (share) => [{ x: from.x + across * share, y: from.y + down * share }];
    return this.perform([
      ["touchStart", at(0)],
      ["touchMove", at(0.5), 8],
      ["touchMove", at(1), 8],
      ["touchEnd", [], 200],
    ]);
  }

  /** One finger goes through some points, with `ms` between each and the next. */
  follow([first, ...rest], ms) {
    return this.perform([["touchStart", [first]], ...rest.map((point) => ["touchMove", [point], ms]), ["touchEnd", [], ms]]);
  }

  /** One finger rests. Another lands `lateMs` after it, and slides down by some pixels in 50 ms. */
  pinchFrom(anchor, other, lateMs, down) {
    const at = (share) => [{ ...anchor, id: 0 }, { x: other.x, y: other.y + down * share, id: 1 }];
    return this.perform([
      ["touchStart", at(0).slice(0, 1)],
      ["touchStart", at(0), lateMs],
      ["touchMove", at(0.5), 25],
      ["touchMove", at(1), 25],
      ["touchEnd", [], 25],
    ]);
  }

  /** Two fingers on either side of a point go from one distance apart to another. */
  pinch({ x, y }, from, to) {
    const at = (apart) => [{ id: 0, x: x - apart / 2, y }, { id: 1, x: x + apart / 2, y }];
    return this.perform([
      ["touchStart", at(from)],
      ["touchMove", at((from + to) / 2), 8],
      ["touchMove", at(to), 8],
      ["touchEnd", [], 8],
    ]);
  }

  /** Instant taps with no pause between them: the first half by one thumb, and the rest by two. */
  async tapAll(points) {
    const quarter = points.length / 4;
    const [alone, left, right] = [points.slice(0, -2 * quarter), points.slice(-2 * quarter, -quarter), points.slice(-quarter)];
    await Promise.all([
      ...alone.map((point) => this.tap(point)),
      ...left.map((point, at) => this.tapWithBothThumbs(point, right[at])),
    ]);
  }

  /** So many drags and pinches about a point, by turns, in all directions and of many lengths. */
  async dragAndPinch(point, count) {
    const sent = [];
    for (let turn = 0; turn < count / 2; turn++) {
      const reach = 16 + (turn % 7) * 15;
      const [from, to] = turn % 2 ? [60 + 2 * reach, 60] : [60, 60 + 2 * reach];
      sent.push(this.drag(point, reach * Math.cos(turn), reach * Math.sin(turn)), this.pinch(point, from, to));
    }
    await Promise.all(sent);
  }
}
