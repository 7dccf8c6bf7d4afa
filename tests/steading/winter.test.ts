import { describe, expect, test } from "vitest";
import { enrol } from "../../src/domain/steading/roster.ts";
import { startAsStonetop } from "../../src/domain/steading/starting-sheet.ts";
import { offered, stonetop } from "./stonetop.ts";

describe("winter", () => {
  test.each([
    [10, 0, true, []],
    [9, 3, false, []],
    [7, 3, false, []],
    [6, 3, false, ["threats"]],
  ])("on a %i leaves %i owed, offers no gain and resets Fortunes", (total, owed, mild, cues) => {
    const { turn, sheet, rows } = stonetop({ surplus: 9, population: 1, fortunes: 3 });
    const winter = turn("winter", [3, total - 4, 1, ...(mild ? [] : [2])]);
    expect(sheet()).toMatchObject({ surplus: 5, owed, fortunes: 1 });
    expect([winter.question, sheet().mildWinterId !== null]).toEqual([undefined, mild]);
    expect(rows("cues").map(({ kind }) => kind)).toEqual(cues);
    expect(winter.told.includes("Don't mark XP")).toBe(total === 6);
  });

  test("with exactly enough is no shortage", () => {
    const { turn, sheet } = stonetop({ surplus: 3 });
    expect(turn("winter", [3, 6, 6]).told).not.toContain("Shortage");
    expect(sheet().surplus).toBe(0);
  });

  test("at Population -1, with a 1 and no Surplus, consumes 0 and owes 0", () => {
    const { turn, sheet } = stonetop({ surplus: 0, population: -1 });
    const winter = turn("winter", [1, 3, 3, 1]);
    expect(winter.told).toContain("1d4 (1) - 1 Population = 0");
    expect(winter.told).not.toContain("Shortage");
    expect(sheet()).toMatchObject({ surplus: 0, owed: 0 });
  });

  test.each([
    ["hamlet", [2], [1], "1d2"],
    ["village", [4], [1], "1d4"],
    ["town", [6, 5], [1, 1], "2d6"],
  ])("in a %s rolls its own die both times", (size, first, second, dice) => {
    const { told } = stonetop({ size, surplus: 20 }).turn("winter", [...first, 3, 3, ...second]);
    expect(told).toContain(`consumes: ${dice} (${first.join(", ")})`);
    expect(told).toContain(`wants more: ${dice} (${second.join(", ")})`);
  });
});

describe("a shortage", () => {
  const short = (columns = {}) => {
    const steading = stonetop(columns);
    return { ...steading, winter: steading.turn("winter", [4]) };
  };

  test("at Fortunes +1 and Population +2, losing Population, leaves Surplus 0 and rolls at Fortunes 0", () => {
    const { winter, roll, sheet, ana } = short({ population: 2 });
    expect(winter.question.who).toEqual({ memberId: ana });
    roll(4, 5, 2);
    winter.choose("population");
    expect(winter.told).toContain("2d6 (4, 5) + 0 Fortunes = 9");
    expect(sheet()).toMatchObject({ surplus: 0, population: 1, owed: 3, fortunes: 1 });
  });

  test("cannot take Population below -1", () => {
    expect(offered(short({ population: -1 }).winter)).toEqual(["resource", "resident", "pc"]);
  });

  test.each([
    ["resource", "resources"],
    ["resident", "residents"],
  ])("takes a %s from the list, by pick or by name, or one newly named", (loss, roster) => {
    const lostAfter = (answer) => {
      const { winter, act, roll, rows } = short();
      act((draft) => enrol(draft, roster, "Frédéric"));
      winter.choose(loss);
      roll(6, 6);
      answer(winter);
      return rows(roster).map(({ name, lostIn }) => `${name} ${lostIn}`);
    };
    expect(lostAfter((winter) => winter.choose("Frédéric"))).toEqual(["Frédéric 1"]);
    expect(lostAfter((winter) => winter.type("frederic"))).toEqual(["Frédéric 1"]);
    expect(lostAfter((winter) => winter.type("Bess"))).toEqual(["Frédéric null", "Bess 1"]);
  });

  test("takes the roller's PC only once they are named, and the roller can think again", () => {
    const { winter, roll, rows } = short();
    winter.choose("pc");
    winter.choose("Pick another loss");
    expect(offered(winter)).toEqual(["population", "resource", "resident", "pc"]);
    winter.choose("pc");
    roll(6, 6);
    winter.type("Rhianna");
    expect(rows("residents")).toMatchObject([{ name: "Rhianna", note: "A player's character", lostIn: 1 }]);
  });

  test("at Fortunes -1, diminished and malcontent, offers the GM lacking or Population, then the roller a loss", () => {
    const { winter, sheet, ana } = short({ fortunes: -1, debilities: ["diminished", "malcontent"] });
    expect([winter.question.who, winter.question.options.map(({ id }) => id)]).toEqual([
      "gm",
      ["lacking", "population"],
    ]);
    winter.choose("lacking");
    expect(sheet()).toMatchObject({ fortunes: -1, debilities: ["diminished", "lacking", "malcontent"] });
    expect(winter.question).toMatchObject({ key: "loss", who: { memberId: ana } });
  });

  test("at Fortunes 0 is no disaster", () => {
    const { winter, sheet } = short({ fortunes: 0 });
    expect([winter.question.key, sheet().fortunes]).toEqual(["loss", -1]);
  });

  test("can cost Population twice, by disaster and by loss", () => {
    const { winter, sheet, roll } = short({ fortunes: -1, population: 1 });
    winter.choose("population");
    roll(6, 6);
    winter.choose("population");
    expect(sheet().population).toBe(-1);
  });

  test("goes on to the loss when disaster has nothing left to take", () => {
    const { winter } = short({ fortunes: -1, population: -1, debilities: ["diminished", "lacking", "malcontent"] });
    expect(winter.question.key).toBe("loss");
  });
});

describe("winter's debt", () => {
  const owingThree = (surplus) => {
    const steading = stonetop({ surplus: surplus + 1 });
    steading.turn("winter", [1, 3, 3, 3]);
    return steading;
  };

  test("can be paid from Surplus found meanwhile, once", () => {
    const { edit, payDebt, turn, sheet } = owingThree(0);
    edit({ surplus: 7 });
    payDebt();
    payDebt();
    turn("spring", [1, 1]);
    expect(sheet()).toMatchObject({ surplus: 4, owed: 0 });
  });

  test("of 3 with Surplus 0 is a shortage, which weakens spring's roll", () => {
    const { payDebt, turn } = owingThree(0);
    payDebt().choose("population");
    expect(turn("spring", [3, 3]).told).toContain("2d6 (3, 3) + 0 Fortunes = 6");
  });

  test("is settled by the turn to spring", () => {
    const { turn, sheet } = owingThree(5);
    turn("spring", [1, 1]);
    expect(sheet()).toMatchObject({ surplus: 2, owed: 0, season: "spring", year: 2 });
  });

  test("left short at the turn costs winter's roller a loss, dated in the old year, before spring rolls", () => {
    const { turn, roll, member, ana, rows } = owingThree(2);
    const spring = turn("spring", [], { rollerId: member("Ben") });
    expect(spring.question.who).toEqual({ memberId: ana });
    spring.choose("resource");
    roll(5, 5);
    spring.type("The horses");
    expect(spring.told).toContain("2d6 (5, 5) + 0 Fortunes = 10");
    expect([spring.question.who, rows("resources")[0].lostIn]).toEqual([{ memberId: member("Ben") }, 1]);
  });

  test("outlasts a season set by hand", () => {
    const { edit, turn, sheet } = owingThree(5);
    edit({ season: "spring", year: 2 });
    expect(sheet()).toMatchObject({ owed: 3, surplus: 5 });
    turn("summer", [1, 1, 1]);
    expect(sheet()).toMatchObject({ owed: 0, surplus: 2, year: 2 });
  });
});

describe("the resource that a shortage takes", () => {
  function losing(setUp = {}, finished = []) {
    const steading = stonetop({ surplus: 0, ...setUp });
    steading.act(startAsStonetop);
    for (const book of finished) steading.finish(book);
    const winter = steading.turn("winter", [4]);
    winter.choose("resource");
    steading.roll(6, 6);
    return { ...steading, winter };
  }

  test("can be the horses, which the sheet lists as an asset", () => {
    const { winter, names } = losing();
    winter.choose(winter.question.options.find(({ label }) => label === "Two draft horses").id);
    expect(names("steadingAssets")).toEqual(["Two ploughs", "Two carts", "A wagon"]);
  });

  test("takes with it the improvement that it stands for, and warns of that first", () => {
    const { winter, names, rows } = losing({}, ["mill"]);
    const mill = winter.question.options.find(({ label }) => label === "The mill");
    expect(mill.detail).toBe("The steading loses Mill with it");
    winter.choose(mill.id);
    expect([names("improvements"), rows("resources").at(-1)]).toMatchObject([[], { name: "The mill", lostIn: 1 }]);
  });

  test.each([
    ["a wagon", ["Mill"], 3],
    ["mill", [], 4],
    ["The millpond", ["Mill"], 4],
  ])("typed as %s leaves %j and %i assets", (typed, improvements, assets) => {
    const { winter, names } = losing({ built: ["Mill"] });
    winter.type(typed);
    expect([names("improvements"), names("steadingAssets").length]).toEqual([improvements, assets]);
  });
});
