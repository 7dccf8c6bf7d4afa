// Loaded into a bot before it starts: every timer of a minute or more runs SPEED times as fast. Shorter ones, such as
// the wait for a receipt, stay as they are.
const speed = Number(process.env.SPEED);

for (const name of ["setTimeout", "setInterval"]) {
  const real = globalThis[name];
  globalThis[name] = (callback, ms, ...rest) => real(callback, ms >= 60_000 ? ms / speed : ms, ...rest);
}
