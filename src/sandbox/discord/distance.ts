import { connect, createServer, type Server, type Socket } from "node:net";

/** Passes on what `from` sends, in order, each piece half a round trip after it could first have left. */
function relay(from: Socket, to: Socket, roundTrip: () => number, opensAt = 0): void {
  const onTheWay: { due: number; arrive(): void }[] = [];
  function deliver(): void {
    const [next] = onTheWay;
    if (!next) return;
    const left = next.due - performance.now();
    // A timer is a millisecond out either way, which would show in a measurement.
    if (left > 2) setTimeout(deliver, left - 2);
    else if (left > 0) setImmediate(deliver);
    else {
      onTheWay.shift();
      next.arrive();
      deliver();
    }
  }
  function send(arrive: () => void): void {
    if (onTheWay.push({ due: Math.max(performance.now(), opensAt) + roundTrip() / 2, arrive }) === 1) deliver();
  }
  from.on("data", (bytes) => send(() => to.write(bytes)));
  from.on("error", () => send(() => to.destroy()));
  from.on("close", () => send(() => to.end()));
}

/** A way to a local port that takes `roundTrip` ms there and back, and as long again to open, as TCP does. */
export function atDistance(port: number, roundTrip: () => number): Server {
  return createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port, noDelay: true });
    relay(near, far, roundTrip, performance.now() + roundTrip());
    relay(far, near, roundTrip);
  });
}
