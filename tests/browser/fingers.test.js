// The recogniser of taps, holds and movements, over made-up paths of fingers. No browser is needed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Fingers } from "../../crates/frontend-web/page/board/fingers.js";

const CASES = 500;
const HOLD_MS = 300;
/** The time between two reports of the slowest screen. */
const LONGEST_STEP_MS = 17;

/** Numbers that are the same on every run. The generator is Mulberry32. */
class Dice {
  constructor(seed) {
    this.state = seed;
  }

  between(least, most) {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return least + (((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * (most - least);
  }

  angle() {
    return this.between(0, 2 * Math.PI);
  }
}

function property(name, body) {
  test(name, () => {
    for (let seed = 1; seed <= CASES; seed++) {
      try {
        body(new Dice(seed));
      } catch (cause) {
        throw new Error(`The seed ${seed} fails.`, { cause });
      }
    }
  });
}

const along = (angle, length) => [length * Math.cos(angle), length * Math.sin(angle)];

// A way gives how far a finger is from its place, so many milliseconds after it landed.

/** A hand shakes 6 to 12 times a second, and the screen adds noise. Together they reach `size` pixels. */
function tremor(dice, size) {
  const [angle, phase, hertz] = [dice.angle(), dice.angle(), dice.between(6, 12)];
  return (ms) => {
    const [x, y] = along(angle, (size / 2) * Math.sin(phase + (2 * Math.PI * hertz * ms) / 1000));
    const [noiseX, noiseY] = along(dice.angle(), dice.between(0, size / 2));
    return [x + noiseX, y + noiseY];
  };
}

/** A steady slide of `length` pixels, between two moments. */
function slide(angle, length, from, until) {
  return (ms) => along(angle, length * Math.min(Math.max((ms - from) / (until - from), 0), 1));
}

/** The events of one finger, as a screen reports them at between 60 and 240 a second. */
function touch(dice, { place = [100, 100], lands = 0, stays, ways = [] }) {
  const pointAt = (ms) => ways.map((way) => way(ms)).reduce(([x, y], by) => [x + by[0], y + by[1]], place);
  const events = [{ type: "press", point: pointAt(0), time: lands }];
  const step = dice.between(4, LONGEST_STEP_MS);
  for (let ms = step; ms < stays; ms += step) events.push({ type: "move", point: pointAt(ms), time: lands + ms });
  events.push({ type: "move", point: pointAt(stays), time: lands + stays }, { type: "lift", time: lands + stays });
  return events;
}

/** Gives what each touch turned out to be, the steps of any movement, and what the player was promised. */
function recognise(touches, holdMs = HOLD_MS) {
  const fingers = Object.assign(new Fingers(), { holdMs });
  const events = touches.flatMap((events, id) => events.map((event) => ({ ...event, id })));
  const heard = { gestures: [], movements: [], promised: [] };
  for (const { type, id, point, time } of events.sort((one, other) => one.time - other.time)) {
    if (type === "press") {
      fingers.press(id, point, time);
    } else if (type === "move") {
      const movement = fingers.move(id, point, time);
      if (movement) heard.movements.push(movement);
    } else {
      if (fingers.resting?.id === id && time - fingers.resting.since >= holdMs) heard.promised.push(id);
      heard.gestures[id] = fingers.lift(id, time);
    }
  }
  assert.equal(fingers.count, 0);
  return heard;
}

const isPlayed = (gesture) => gesture === "tap" || gesture === "hold";

function assertNothingIsPlayed(...touches) {
  assert.deepEqual(recognise(touches).gestures.filter(isPlayed), []);
}

property("a finger that rests with a tremor taps or holds, by the time that is set", (dice) => {
  const [holdMs, stays] = [dice.between(100, 1000), dice.between(0, 1) ** 2 * 3000];
  const { gestures, movements } = recognise([touch(dice, { stays, ways: [tremor(dice, 4)] })], holdMs);
  assert.deepEqual(gestures, [stays < holdMs ? "tap" : "hold"]);
  assert.deepEqual(movements, []);
});

property("a fingertip that rolls once still holds", (dice) => {
  const stays = dice.between(HOLD_MS, 1500);
  const rollsAt = dice.between(0, stays - 50);
  const ways = [slide(dice.angle(), 6, rollsAt, rollsAt + 50), tremor(dice, 1)];
  assert.deepEqual(recognise([touch(dice, { stays, ways })]).gestures, ["hold"]);
});

property("a hasty tap may slide", (dice) => {
  const stays = dice.between(20, 180);
  assert.deepEqual(recognise([touch(dice, { stays, ways: [slide(dice.angle(), 9, 0, stays)] })]).gestures, ["tap"]);
});

property("a drag plays nothing, however slow it is and however long it rests first", (dice) => {
  const [length, rests] = [dice.between(15, 80), dice.between(0, 1) < 0.5 ? 0 : dice.between(0, 2000)];
  const stays = rests + (1000 * length) / dice.between(2, dice.between(30, 600));
  assertNothingIsPlayed(touch(dice, { stays, ways: [slide(dice.angle(), length, rests, stays), tremor(dice, 2)] }));
});

property("a drag at 30 pixels a second or less plays nothing, even if it ends after 7 pixels", (dice) => {
  const length = dice.between(7, 10);
  const stays = (1000 * length) / dice.between(2, 30);
  assertNothingIsPlayed(touch(dice, { stays, ways: [slide(dice.angle(), length, 0, stays)] }));
});

property("the board follows a drag for its whole length", (dice) => {
  const [angle, length, stays] = [dice.angle(), dice.between(11, 200), dice.between(20, 3000)];
  const { movements } = recognise([touch(dice, { stays, ways: [slide(angle, length, 0, stays)] })]);
  for (const axis of [0, 1]) {
    const followed = movements.reduce((sum, { from, to }) => sum + to[axis] - from[axis], 0);
    assert.ok(Math.abs(followed - along(angle, length)[axis]) < 1e-6);
  }
});

/** Two fingers whose gap changes by `change` pixels, in the time for which both are down. */
function pinch(dice, { late, lasts, change, shake = 0 }) {
  const [angle, share] = [dice.angle(), dice.between(0, 1)];
  const signed = dice.between(0, 1) < 0.5 ? change : -change;
  // Both stay until the screen has seen the whole pinch, and either may stay for a while longer.
  const [firstLingers, secondLingers] = [0, 1].map(() => Math.max(LONGEST_STEP_MS, dice.between(-600, 600)));
  return [
    touch(dice, {
      place: [0, 0],
      stays: late + lasts + firstLingers,
      ways: [slide(angle, -signed * share, late, late + lasts), tremor(dice, shake)],
    }),
    touch(dice, {
      place: along(angle, 150),
      lands: late,
      stays: lasts + secondLingers,
      ways: [slide(angle, signed * (1 - share), 0, lasts), tremor(dice, shake)],
    }),
  ];
}

property("a pinch plays nothing, however small it is and however late its second finger", (dice) => {
  const shape = { late: dice.between(0, 1500), lasts: dice.between(151, 1500), change: dice.between(0, 8) ** 2 };
  assertNothingIsPlayed(...pinch(dice, { ...shape, shake: 3 }));
});

property("the quickest pinch of 4 pixels plays nothing, with its second finger on time or 380 ms late", (dice) => {
  for (const late of [0, 10, 380]) {
    assertNothingIsPlayed(...pinch(dice, { late, lasts: dice.between(16, 150), change: 4 }));
  }
});

property("two thumbs that tap in overlapping turns are all heard", (dice) => {
  const touches = [];
  for (let turn = 0, lands = 0; turn < 20; turn++) {
    const untilNext = dice.between(70, 140);
    const stays = untilNext + dice.between(-30, 65);
    touches.push(touch(dice, { place: [turn % 2 ? 300 : 100, 400], lands, stays, ways: [tremor(dice, 1.5)] }));
    lands += untilNext;
  }
  assert.deepEqual(recognise(touches).gestures, Array(20).fill("tap"));
});

property("one thumb may land for a tap just before the other lifts from a hold", (dice) => {
  const stays = dice.between(400, 900);
  const next = touch(dice, { place: [300, 100], lands: stays - dice.between(0, 70), stays: 90 });
  assert.deepEqual(recognise([touch(dice, { stays }), next]).gestures, ["hold", "tap"]);
});

property("whatever the fingers do, none that moved the board is played, and a promised hold is kept", (dice) => {
  const touches = Array.from({ length: 4 }, () => {
    const [lands, stays] = [dice.between(0, 2000), dice.between(0, 800)];
    const ways = [slide(dice.angle(), dice.between(0, 4) ** 2, 0, stays), tremor(dice, dice.between(0, 3))];
    return touch(dice, { place: [dice.between(0, 390), dice.between(0, 844)], lands, stays, ways });
  });
  const { gestures, movements, promised } = recognise(touches);
  touches.forEach((events, id) => {
    const hasMovedBoard = movements.some(({ time }) => events[0].time < time && time <= events.at(-1).time);
    assert.ok(!(hasMovedBoard && isPlayed(gestures[id])));
  });
  for (const id of promised) assert.equal(gestures[id], "hold");
});
