import { randomInt } from "node:crypto";

let tick = 0;
let tail = 0;

/** A random id that sorts after those before it: the time, then a number that only grows within that millisecond. */
export function newId(): string {
  const now = Date.now();
  if (now > tick) [tick, tail] = [now, randomInt(36 ** 5 / 2)];
  tail += randomInt(1, 36);
  return tick.toString(36).padStart(9, "0") + tail.toString(36).padStart(5, "0");
}
