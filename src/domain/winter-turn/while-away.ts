import type { Scene } from "../engine/scene.ts";
import { gp, listed } from "../words.ts";
import { exhaust } from "./effects.ts";
import { findRoof } from "./eviction.ts";
import { isUploaded, rollOnGmTable } from "./gm-tables.ts";
import { turnIn, turnScene } from "./hero.ts";
import { proficiencyOf } from "./levels.ts";
import { meet } from "./newcomers.ts";
import { leaveLoot } from "./obligations.ts";
import { bookTable, outcomesOf, rollOn } from "./outcomes.ts";
import { dependentsOf, setDependent } from "./people.ts";
import { complication } from "./personal-complications.ts";
import { rollPersonalMatters } from "./personal-matters.ts";
import { earn, offerToPay, payOption, payOrOwe, rollBill, spend } from "./purse.ts";
import { cancelDebt } from "./settling.ts";

const GEMS_PRICE = 200;
const STRAYS = ["dog", "cat", "rat", "raccoon", "weasel", "raven"];
const TRAITS = ["very young", "one-eyed", "short of a leg", "ancient", "hopping with fleas"];
const NOT_PRINTED =
  "The book does not print this table. The GM's uploaded one is used, or else the roll waits on them.";

export const WHILE_AWAY = bookTable("while-away", "While Away the Hours", [
  {
    range: [1, 7],
    title: "No peace after all",
    gist: "Roll on Personal Complications.",
    play: (scene) => scene.next(complication()),
  },
  {
    range: [8, 8],
    title: "Evicted",
    gist: "Move into an asset, or in with another character, whose bonds with dependents are threatened.",
    ruling: "A host must agree. With nowhere to go, your own bonds with dependents are threatened.",
    strikes: dependentsOf,
    sweeping: true,
    opening: "You come home to a new lock, and your belongings in the snow.",
    play(scene) {
      scene.next(findRoof({ refusedBy: [] }));
    },
  },
  {
    range: [9, 9],
    title: "Taken ill",
    gist: "Unless immune, pay 1d6 × 25 gp or start spring with three levels of exhaustion.",
    ruling: "The exhaustion stays until the GM clears it, after the first adventure.",
    opening: "A cough goes round the town, and settles on your chest.",
    play(scene, hero) {
      const [bill] = rollBill(scene, 25, "the healer's bill");
      const choice = scene.ask("illness", {
        prompt: "What do you do?",
        options: [
          payOption(hero, bill),
          { id: "suffer", label: "Sweat it out" },
          { id: "immune", label: "I'm immune" },
        ],
        preview: true,
      });
      if (choice === "immune") return scene.tell("It cannot get a hold on you.");
      if (choice === "pay") {
        scene.tell("The healer's draughts are foul, and they work.");
        return spend(scene, bill);
      }
      scene.tell("You will be weak until spring's first adventure is over.");
      exhaust(scene, hero, 3);
    },
  },
  {
    range: [10, 10],
    title: "A long tab",
    gist: "Run up 1d6 × 50 gp. You may keep a 'friend', as confidant and dependent.",
    ruling: "The tab is paid or owed either way.",
    opening: "The tavern is warm, the company is charming, and all of it goes on the slate.",
    play(scene, hero) {
      payOrOwe(scene, hero, rollBill(scene, 50, "the tavern tab"));
      scene.next(tavernFriend());
    },
  },
  {
    range: [11, 11],
    title: "Honest work",
    gist: "Earn back what your lifestyle and dependents cost this winter.",
    ruling: "A debt for them is cancelled too.",
    opening: "You split logs and clear roofs, and it covers the winter's keep.",
    play(scene) {
      earn(scene, turnIn(scene).livingPaid);
      cancelDebt(scene, turnIn(scene).livingDebtId);
      cancelDebt(scene, turnIn(scene).keepDebtId);
    },
  },
  {
    range: [12, 12],
    title: "An ancient tome",
    gist: "You get one roll on Research.",
    ruling: NOT_PRINTED,
    opening: "The book propping up your table turns out to be very old indeed.",
    play(scene, hero) {
      rollOnGmTable(scene, hero, "research");
    },
  },
  {
    range: [13, 13],
    title: "Winter herbs",
    gist: "Roll on the Idyllic gathering table as many times as your proficiency bonus.",
    ruling: NOT_PRINTED,
    opening: "On your walks you learn where green things still grow under the snow.",
    play(scene, hero) {
      rollOnGmTable(scene, hero, "gathering", { times: scene.fix("times", () => proficiencyOf(hero)) });
    },
  },
  {
    range: [14, 14],
    title: "A frozen carcass",
    gist: "Find a dead monster with a CR of your proficiency bonus, to render if you can.",
    opening: "What you took for a snowdrift has claws. The cold has kept it fresh.",
    play(scene, hero) {
      leaveLoot(scene, hero, `The corpse of a CR ${proficiencyOf(hero)} monster, to be rendered if possible`);
    },
  },
  {
    range: [15, 15],
    title: "Gem traders",
    gist: `You may pay ${gp(GEMS_PRICE)} to roll on Vein Results, adding your proficiency bonus.`,
    ruling: NOT_PRINTED,
    opening: "Snowbound travellers unroll a cloth of strange, uncut stones.",
    play(scene, hero) {
      const later = isUploaded(scene, "veins")
        ? ""
        : " That table has not been uploaded, so the GM will roll it later.";
      if (offerToPay(scene, hero, GEMS_PRICE, `Buy a roll on Vein Results?${later}`, { label: "Walk on" })) {
        scene.next(gems());
      }
    },
  },
  {
    range: [16, 16],
    title: "Old papers",
    gist: "Find a random spell scroll. Your proficiency bonus is its level.",
    opening: "You are feeding a box of old papers to the stove when one of them hums.",
    play(scene, hero) {
      leaveLoot(scene, hero, `A random spell scroll of level ${proficiencyOf(hero)}`);
    },
  },
  {
    range: [17, 18],
    title: "A workshop",
    gist: "Put 60 watches into one crafting project, or 10 into each of six.",
    opening: "You get the use of a bench, good tools and a stock of materials until the thaw.",
    play(scene, hero) {
      const options = [
        { id: "one", label: "One project, 60 watches" },
        { id: "six", label: "Six projects, 10 watches each" },
      ];
      const one = scene.ask("projects", { prompt: "How do you use the time?", options }) === "one";
      leaveLoot(scene, hero, `Crafting: ${one ? "60 watches on one project" : "10 watches on each of six projects"}`);
    },
  },
  {
    range: [19, 19],
    title: "Life finds you anyway",
    gist: "Roll on Personal Matters with advantage.",
    ruling: "No bonus can be bought, but you may still settle for a lesser row.",
    play: (scene) => scene.next(rollPersonalMatters({ bonus: 0, advantage: true })),
  },
  {
    range: [20, 20],
    title: "A stray",
    gist: "An animal follows you home. Keep it, for a parental bond and a dependent.",
    ruling: "On a 6 the animal has two of the other five traits, never the same one twice.",
    opening: "Something small has been following you home.",
    play(scene, hero) {
      const animal = STRAYS[scene.roll("animal", { label: "The animal", dice: "1d6" }) - 1] ?? "";
      scene.tell(`A ${animal} has decided that you are its person. It is ${listed(traitsOfStray(scene))}.`);
      const options = [
        { id: "keep", label: "Keep it", tone: "primary" },
        { id: "shoo", label: "Shoo it away" },
      ] as const;
      if (scene.ask("stray", { prompt: "Do you let it in?", options, preview: true }) === "shoo") {
        return scene.tell("It looks back twice on its way down the street.");
      }
      setDependent(scene, meet(scene, hero, animal, "parental"), true);
    },
  },
]);

function traitsOfStray(scene: Scene): string[] {
  const only = TRAITS[scene.roll("trait", { label: "Its trait", dice: "1d6" }) - 1];
  if (only) return [only];
  const left = [...TRAITS];
  return ["First", "Second"].flatMap((which) => {
    const face = scene.roll(which, { label: `${which} trait`, dice: `1d${left.length}` }, { by: "bot" });
    return left.splice(face - 1, 1);
  });
}

const tavernFriend = turnScene("tavern-friend", (scene, hero) => {
  const options = [
    { id: "keep", label: "Let them stay" },
    { id: "part", label: "Say goodbye" },
  ];
  const prompt = "One of your new friends would happily stay on, at your expense.";
  if (scene.ask("friend", { prompt, options, preview: true }) === "part") return scene.tell("You go home alone.");
  setDependent(scene, meet(scene, hero, "charmer", "confidant"), true);
});

const gems = turnScene("gems", (scene, hero) => rollOnGmTable(scene, hero, "veins", { bonus: proficiencyOf(hero) }));

const takeRow = outcomesOf("pastime", WHILE_AWAY);

export const whileAway = turnScene("while-away", (scene, hero) => takeRow(scene, rollOn(scene, hero, WHILE_AWAY)));
