import { describe, expect, test } from "vitest";
import { addCharacter, changeGold } from "../../src/domain/campaign/characters.ts";
import { begin, callOff, cutShort, defineScene } from "../../src/domain/engine/procedure.ts";
import { facesEntry } from "../../src/domain/engine/real-dice.ts";
import { newCampaign } from "../support/campaign.ts";

const heroOf = (scene) => scene.need("characters", scene.procedure.characterId);

const payOrFlee = (scene, bill) =>
  scene.ask("pay", {
    prompt: "Pay the toll?",
    options: [
      { id: "pay", label: `Pay ${bill} gp`, barred: heroOf(scene).gold < bill ? "Too little gold" : undefined },
      { id: "flee", label: "Flee" },
    ],
  });

const toll = defineScene("test.toll", (scene) => {
  const hero = heroOf(scene);
  const bill = scene.roll("bill", { dice: "1d6", times: 10, plus: [{ amount: hero.level, label: "level" }] });
  if (payOrFlee(scene, bill) === "pay") changeGold(scene, hero, -bill);
  else scene.next(flight());
});

const flight = defineScene("test.flight", (scene) => {
  scene.change("You flee");
  scene.change(`You run ${scene.roll("miles", "1d4")} miles`);
});

const accuse = defineScene("test.accuse", (scene) => {
  const others = scene.all("characters").filter((each) => each !== heroOf(scene) && !each.retired);
  scene.tell(`Accused: ${scene.draw("accused", others, (id) => scene.get("characters", id))?.name}`);
  payOrFlee(scene, 1);
});

function start(step, { gold = 100, faces = [], preferences = {}, others = [] } = {}) {
  const campaign = newCampaign();
  const playerId = campaign.member("Ana", preferences);
  campaign.roll(...faces);
  const { hero, procedure } = campaign.act((draft) => {
    draft.settings.realDice = true;
    const hero = addCharacter(draft, { name: "Edda", level: 1, gold, playerId });
    for (const name of others) addCharacter(draft, { name, level: 1, gold: 0, playerId: null });
    const opening = { game: "campaign", kind: "test", title: "Test", characterId: hero.id };
    return { hero, procedure: begin(draft, opening, [step]) };
  });
  const edit = (columns) => campaign.act((draft) => Object.assign(draft.need("characters", hero.id), columns));
  return { ...campaign, playerId, scene: campaign.playing(procedure), edit, gold: () => edit({}).gold };
}

describe("a scene", () => {
  test("keeps its dice while it waits, and is applied when it finishes", () => {
    const { scene, gold } = start(toll(), { faces: [4] });
    expect(scene.told).toBe("(1d6 (4) + 1 level) × 10 = 50");
    expect(gold()).toBe(100);
    scene.choose("Pay 50 gp");
    expect([gold(), scene.question]).toEqual([50, undefined]);
  });

  test("asks nothing that has one legal answer", () => {
    const { scene } = start(toll(), { gold: 0, faces: [4, 2] });
    expect(scene.told).toContain("You run 2 miles");
  });

  test("never answers a question that it has shown, even when one option is left", () => {
    const { scene, edit } = start(toll(), { faces: [4] });
    edit({ gold: 0 });
    expect(() => scene.choose("pay")).toThrow("Too little gold");
    expect(scene.question.key).toBe("pay");
    expect(scene.told).toBe("(1d6 (4) + 1 level) × 10 = 50");
  });

  test("asks again when an answer has stopped being legal", () => {
    const twoStep = defineScene("test.two-step", (scene) => {
      const paid = payOrFlee(scene, 50) === "pay";
      scene.askTyped("name", { prompt: "Name?", entry: { button: "Name", label: "Name", read: String } });
      if (paid) changeGold(scene, heroOf(scene), -50);
    });
    const { scene, edit } = start(twoStep());
    scene.choose("pay");
    edit({ gold: 10 });
    expect(scene.question.key).toBe("pay");
  });

  test("keeps a roll's modifiers when the sheet is edited", () => {
    const { scene, edit } = start(toll(), { faces: [4] });
    edit({ level: 9 });
    expect(scene.option("pay").label).toBe("Pay 50 gp");
  });

  test("keeps its victim when they stop being eligible, and draws again only once they are gone", () => {
    const { scene, act, roll } = start(accuse(), { faces: [2], others: ["Ash", "Bo", "Cy"] });
    const bo = (draft) => draft.all("characters", { name: "Bo" })[0];
    act((draft) => Object.assign(bo(draft), { retired: true }));
    expect(scene.told).toBe("Accused: Bo");
    act((draft) => draft.remove("characters", bo(draft)));
    roll(2);
    scene.choose("Carry on");
    expect(scene.told).toBe("Accused: Cy");
  });

  test("may not ask after it has spent", () => {
    const greedy = defineScene("test.greedy", (scene) => {
      changeGold(scene, heroOf(scene), -1);
      payOrFlee(scene, 1);
    });
    expect(() => start(greedy())).toThrow(/after changing the campaign/);
  });

  test("may not use a key twice", () => {
    const loop = defineScene("test.loop", (scene) => void (scene.roll("d", "1d4") + scene.roll("d", "1d4")));
    expect(() => start(loop(), { faces: [1, 1] })).toThrow(/twice/);
  });

  test("gives a new row the id that it taped before it had to wait", () => {
    const ids = [];
    const recruit = defineScene("test.recruit", (scene) => {
      ids.push(addCharacter(scene, { name: "Recruit", level: 1, gold: 0, playerId: null }).id);
      scene.roll("luck", "1d6");
    });
    const { scene, act } = start(recruit(), { preferences: { realDice: true } });
    scene.type("3");
    expect(new Set(ids)).toEqual(new Set([act((draft) => draft.all("characters", { name: "Recruit" })[0].id)]));
  });

  test("puts its question to the character's player, or to the GM if there is none", () => {
    const { scene, playerId, edit } = start(toll(), { faces: [4] });
    expect(scene.question.who).toEqual({ memberId: playerId });
    edit({ playerId: null });
    expect(scene.question.who).toBe("gm");
  });
});

test("a preview runs up to the first unrolled die, and changes nothing", () => {
  const { scene, gold } = start(toll(), { faces: [4] });
  expect(scene.preview("pay")).toEqual(["Gold 100 gp → 50 gp"]);
  expect(scene.preview("flee")).toEqual(["You flee"]);
  expect(gold()).toBe(100);
});

describe("real dice", () => {
  const own = { preferences: { realDice: true } };

  test("are marked as entered by hand", () => {
    const { scene } = start(toll(), own);
    scene.type(" 6 ");
    expect(scene.told).toBe("(1d6 (6) + 1 level) × 10 = 70 (entered by hand)");
  });

  test.each([
    ["7", 'A d6 shows 1 to 6, not "7".'],
    ["0", 'A d6 shows 1 to 6, not "0".'],
    ["2.5", 'A d6 shows 1 to 6, not "2.5".'],
    ["3 4", "This roll takes 1 face (d6), and you gave 2."],
  ])("refuse %s", (typed, reason) => {
    expect(() => start(toll(), own).scene.type(typed)).toThrow(reason);
  });

  test("can be left to the bot", () => {
    const { scene, roll } = start(toll(), own);
    roll(2);
    scene.choose("Roll for me");
    expect(scene.told).toBe("(1d6 (2) + 1 level) × 10 = 30");
  });
});

test("a veiled total is thrown again, and leaves no trace in the story or the journal", () => {
  const veiled = defineScene(
    "test.veiled",
    (scene) => void scene.roll("d", "1d20", { veiled: (total) => total === 15 }),
  );
  const { scene, store } = start(veiled(), { faces: [15, 15, 3] });
  expect(scene.told).toBe("1d20 (3) = 3");
  expect(store.db.$client.prepare("select rolled from journal").pluck().all()).toEqual(['["1d20 (3) = 3"]']);
});

describe("a procedure that is cut short", () => {
  const fine = defineScene("test.fine", (scene, { gold }) => {
    const { id } = heroOf(scene);
    scene.tell(`A fine of ${gold}`);
    scene.ifCutShort((draft) => changeGold(draft, draft.need("characters", id), -gold));
    payOrFlee(scene, gold);
  });
  const inTurn = defineScene("test.fines", (scene) => scene.next(fine({ gold: 1 }), toll(), fine({ gold: 20 })));

  function cut({ act, scene }) {
    return act((draft) => {
      const procedure = draft.need("procedures", scene.id);
      const otherwise = (_, left) => draft.tell(`Unanswered: ${left.question.prompt}`);
      cutShort(draft, procedure, { first: () => draft.heading("Dawn"), otherwise });
      return { open: procedure.open, told: procedure.log.map(({ text }) => text) };
    });
  }

  test("ends as the running scene and those still to come have said, and rolls nothing", () => {
    expect(cut(start(inTurn()))).toEqual({
      open: false,
      told: ["A fine of 1", "Dawn", "Gold 100 gp → 99 gp", "Gold 99 gp → 79 gp"],
    });
  });

  test("falls back on the procedure's own ending, for a running scene that has none", () => {
    expect(cut(start(toll(), { faces: [1] })).told.slice(1)).toEqual(["Dawn", "Unanswered: Pay the toll?"]);
  });

  test("can have what is still to come called off", () => {
    const { act, scene } = start(inTurn());
    act((draft) => {
      const procedure = draft.need("procedures", scene.id);
      expect(procedure.queue).toContainEqual(fine({ gold: 20 }));
      callOff(procedure, fine);
      expect(procedure.queue).toEqual([fine({ gold: 1 }), toll()]);
    });
  });
});

test.each(["4 3", "4+3", " 4 + 3 ", "4,3"])("real dice take %j as two faces", (typed) => {
  expect(facesEntry({ dice: "2d6" }).read(typed)).toEqual([4, 3]);
});
