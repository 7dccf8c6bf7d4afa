import { expect, test } from "vitest";
import { entriesIn, labelIn } from "../../src/domain/steading/pasted.ts";

test.each([
  ["Old Bryn, Cerys, Dafydd", ["Old Bryn", "Cerys", "Dafydd"]],
  ["Old Bryn, Cerys, and Dafydd,", ["Old Bryn", "Cerys", "Dafydd"]],
  ["- Old Bryn\r\n\r\n• Cerys\n3. Dafydd", ["Old Bryn", "Cerys", "Dafydd"]],
  ["Bryn: smith, and a drinker\nCerys - midwife", ["Bryn=smith, and a drinker", "Cerys=midwife"]],
  ["Bryn: smith, Cerys: midwife", ["Bryn=smith", "Cerys=midwife"]],
  ["Bryn, Cerys: midwife", ["Bryn", "Cerys=midwife"]],
  ["Bryn (smith, drinker; kind), Mair-Wen; Ffion", ["Bryn=smith, drinker; kind", "Mair-Wen", "Ffion"]],
  ["Bryn (smith: retired), Cerys", ["Bryn=smith: retired", "Cerys"]],
  ["Bryn\tsmith\nCerys\tmidwife", ["Bryn=smith", "Cerys=midwife"]],
  ["Bryn (smith, Cerys", ["Bryn (smith", "Cerys"]],
])("%j lists %j", (typed, expected) => {
  const read = entriesIn(typed).map(labelIn);
  expect(read.map(({ name, note }) => (note ? `${name}=${note}` : name))).toEqual(expected);
});

test("a name that is too long is refused by how it starts", () => {
  expect(() => labelIn("Bryn ".repeat(20))).toThrow('The name that starts "Bryn Bryn');
});
