const [QUOTE, BACKSLASH, COMMA, BRACE, BRACKET] = [...'"\\,{['].map((mark) => mark.charCodeAt(0));

/** The fewest characters that an export has for each object or list, and for each value, with room for a small one. */
const SPACING = { containers: 24, values: 8, allowance: 50_000 } as const;

/** Whether JSON is packed with more than any export is. Each `{}` would take twenty times its size in memory. */
export function isDense(json: string): boolean {
  let containers = SPACING.allowance + json.length / SPACING.containers;
  let values = SPACING.allowance + json.length / SPACING.values;
  let inText = false;
  for (let place = 0; place < json.length; place++) {
    const mark = json.charCodeAt(place);
    if (mark === QUOTE) inText = !inText;
    else if (inText) place += mark === BACKSLASH ? 1 : 0;
    else if (mark === COMMA ? --values < 0 : (mark === BRACE || mark === BRACKET) && --containers < 0) return true;
  }
  return false;
}

/** One row or entry is read and shown in one go. This is some 30,000 lines of story. */
const MOST_WEIGHT = 4_000_000;
const WEIGHT_OF_A_VALUE = 20;

/** Whether one row or entry holds too much, counting each value and each character of its texts. */
export function isOverweight(item: unknown): boolean {
  let weight = 0;
  const waiting = [item];
  while (waiting.length > 0 && weight <= MOST_WEIGHT) {
    const value = waiting.pop();
    if (typeof value === "string") weight += value.length;
    if (typeof value !== "object" || value === null) continue;
    const inside = Array.isArray(value) ? value : Object.values(value);
    weight += WEIGHT_OF_A_VALUE * inside.length;
    if (weight <= MOST_WEIGHT) for (const each of inside) waiting.push(each);
  }
  return weight > MOST_WEIGHT;
}
