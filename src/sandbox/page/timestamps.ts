const LOCALE = "en-GB";

const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** A time in one of the styles of Discord's `<t:…>` markup. */
export function timeText(time: number, style = "f", now = Date.now()): string {
  if (style !== "R") return new Date(time).toLocaleString(LOCALE, STYLES[style]);
  const seconds = (time - now) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length * 0.95) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(LOCALE).format(Math.round(seconds / length), unit);
}
