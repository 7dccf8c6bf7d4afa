import type { Scene } from "../engine/scene.ts";
import type { Character } from "../rows/campaign.ts";
import type { Step } from "../rows/procedure.ts";
import { BONDS, type Bond } from "../rows/winter-turn.ts";
import { assetsOf, loseAsset } from "./assets.ts";
import { die, threaten, threatenOne, threatenUntil } from "./bonds.ts";
import { addEffect } from "./effects.ts";
import { admirer, childOnTheWay, claimant, forbiddenLove, proposal } from "./entanglements.ts";
import { turnScene } from "./hero.ts";
import { meet } from "./newcomers.ts";
import { leaveToGm } from "./obligations.ts";
import {
  type BookTable,
  bookTable,
  isVeiled,
  type Outcome,
  outcomesOf,
  passQuietly,
  rollOn,
  strikeOutcome,
  tableIn,
  touches,
} from "./outcomes.ts";
import { bonded, setDependent } from "./people.ts";
import { checkNext, persuades } from "./persuasion.ts";
import { earn, offerToPay, payOrOwe, rollBill } from "./purse.ts";
import { assetBefallen, everyoneBefallen, personBefallen, victim } from "./targets.ts";
import { veilsOver } from "./veils.ts";

const bondedAs =
  (...bonds: Bond[]) =>
  (scene: Scene, hero: Character) =>
    bonded(scene, hero, bonds);

export const PERSONAL_COMPLICATIONS: BookTable = bookTable("complications", "Personal Complications", [
  {
    range: [1, 1],
    title: "A cold hearth",
    gist: "Every marriage and parental bond is threatened. With none, you suffer as if true love had broken.",
    ruling:
      "Loneliness brings grief's penalties until next winter, and breaks nothing. They override a true love's inspiration.",
    strikes: bondedAs("marriage", "parental"),
    sweeping: true,
    opening: "Home is not the comfort that you had looked forward to.",
    play(scene, hero, { field }) {
      if (field.length === 0) {
        scene.tell("Every other window in the street is full of people. Yours is not, and it wears you down.");
        return addEffect(scene, hero, "loneliness");
      }
      scene.tell("Having you home only reminds your family how often you leave, and what for.");
      for (const person of everyoneBefallen(scene, field)) {
        threaten(scene, person, "Resents your life on the road", ["marriage", "parental"]);
      }
    },
  },
  {
    range: [2, 3],
    title: "Deathly ill",
    gist: "A confidant, spouse or child will die unless you pay 1d6 × 25 gp. With none, roll again.",
    themes: ["child-harm"],
    strikes: bondedAs("confidant", "marriage", "parental"),
    opening: "A fever goes from house to house.",
    play(scene, hero, { field }) {
      const patient = personBefallen(scene, "Who falls ill?", field);
      if (!patient) return rollAgain(scene, hero);
      scene.tell(`${patient.name} is at death's door, and the doctor wants paying first.`);
      const [bill] = rollBill(scene, 25, "the doctor's bill");
      const saved = offerToPay(scene, hero, bill, "Will you pay?", { label: "Let them die", tone: "danger" });
      if (saved) scene.tell(`${patient.name} pulls through.`);
      else die(scene, patient, "Died for want of a doctor");
    },
  },
  {
    range: [4, 4],
    title: "A sudden death",
    gist: "A confidant dies, and leaves you 1d6 × 25 gp.",
    strikes: bondedAs("confidant"),
    opening: "A bell tolls early one morning.",
    play(scene, hero, { field }) {
      const friend = personBefallen(scene, "Who dies?", field);
      if (!friend) return noTarget(scene, hero);
      // Real dice may wait here until spring, and then nobody has died.
      const bequest = scene.roll("will", { label: "The will", dice: "1d6", times: 25 });
      scene.tell(`${friend.name} is found dead. Perhaps it was natural. You are named in the will.`);
      die(scene, friend, "Died without warning");
      earn(scene, bequest);
    },
  },
  {
    range: [5, 5],
    title: "An ominous letter",
    gist: "A confidant is in danger, and threatened until made safe. With none, you get an unsigned threat.",
    strikes: bondedAs("confidant"),
    opening: "A note is pushed under your door.",
    play(scene, hero, { field }) {
      const friend = personBefallen(scene, "Who is in danger?", field);
      if (!friend) {
        scene.tell("The message is unsigned, and it promises you harm.");
        leaveToGm(scene, hero, "Someone sent an unsigned, threatening letter");
        return;
      }
      scene.tell(`${friend.name} writes in a shaking hand. Knowing you has made them a target.`);
      threatenUntil(scene, friend, ["confidant"], "In danger because of you", "{name} must be got out of harm's way");
    },
  },
  {
    range: [6, 6],
    title: "An admirer",
    gist: "Accept, for a confidant and a threat to every marriage and true love, or try DC 15 Persuasion to put them off.",
    ruling: "A sound marriage gives advantage on the check. Failing breaks a marriage (1-3) or makes an enemy (4-6).",
    themes: ["affairs"],
    opening: "You have a frequent caller, and people have begun to notice.",
    play: admirer,
  },
  {
    range: [7, 7],
    title: "A relative at the door",
    gist: "Take in a dependent, or let them freeze and have a bond with a dependent threatened.",
    strikes: (scene, hero) => bonded(scene, hero).filter(({ dependent }) => dependent),
    opening: "A cousin you hardly know stands on your step with one bag and nowhere else to go.",
    play(scene, hero, { field: household }) {
      const detail = `They perish${household.length > 0 ? ", and a dependent's bond is threatened" : ""}`;
      const choice = scene.ask("door", {
        prompt: "Do you take them in?",
        options: [
          { id: "agree", label: "Take them in", tone: "primary" },
          { id: "refuse", label: "Turn them away", tone: "danger", detail },
        ],
        preview: true,
      });
      if (choice === "agree") return setDependent(scene, meet(scene, hero, "cousin"), true);
      scene.tell("They are found dead, two streets away.");
      const witness = personBefallen(scene, "Who sees you differently now?", household);
      if (witness) threatenOne(scene, witness, "Saw you leave your own kin to die");
    },
  },
  {
    range: [8, 8],
    title: "A public proposal",
    gist: "Start a threatened marriage or refuse. Either way, any spouse or true love you had is threatened.",
    themes: ["marriage"],
    opening: "At the midwinter feast, someone who is very sure of you climbs on a table and names the day.",
    play: proposal,
  },
  {
    range: [9, 9],
    title: "A child said to be yours",
    gist: "Marry the claimant and keep them both, pay 1d6 × 50 gp, or have a parental bond threatened.",
    ruling: "The stipend is paid once. The marriage starts threatened, and the bond with the child sound.",
    themes: ["pregnancy", "marriage"],
    strikes: bondedAs("parental"),
    opening: "A face from last year turns up with a baby, and a choice: a ring, a stipend, or your name in the mud.",
    play: (scene, hero, { field }) => claimant(scene, hero, field),
  },
  {
    range: [10, 10],
    title: "A lean winter",
    gist: "Pay 1d6 × 50 gp, or do something that you should not.",
    opening: "Firewood doubles in price, the roof gives way, and everyone wants paying at once.",
    play(scene, hero) {
      const [bill] = rollBill(scene, 50, "a lean winter's costs");
      if (offerToPay(scene, hero, bill, "How do you get by?", { label: "Do something you shouldn't" })) return;
      leaveToGm(scene, hero, "Did something shameful to make ends meet");
    },
  },
  {
    range: [11, 11],
    title: "Kidnapped",
    gist: "A foe takes a child of yours. The bond is threatened until the matter is resolved.",
    themes: ["child-harm"],
    strikes: bondedAs("parental"),
    opening: "An old enemy has been seen in town.",
    play(scene, hero, { field }) {
      const child = personBefallen(scene, "Who is taken?", field);
      if (!child) return noTarget(scene, hero);
      scene.tell(`${child.name} does not come home. Word comes instead, and it names a price.`);
      threatenUntil(scene, child, ["parental"], "Kidnapped", "{name} is held by a foe, who wants something in return");
    },
  },
  {
    range: [12, 12],
    title: "Rumours",
    gist: "A confidant is threatened until the rumours about you are dealt with.",
    strikes: bondedAs("confidant"),
    opening: "Talk stops when you walk in.",
    play(scene, hero, { field }) {
      const friend = personBefallen(scene, "Who believes them?", field);
      if (!friend) return noTarget(scene, hero);
      scene.tell(`Someone is telling tales, and ${friend.name} half believes them.`);
      threatenUntil(
        scene,
        friend,
        ["confidant"],
        "Believes the rumours",
        "Rumours have reached {name}, and must be stopped",
      );
    },
  },
  {
    range: [13, 13],
    title: "Taken to court",
    gist: "Pay 1d6 × 50 gp in costs, and pass DC 15 Persuasion or lose an asset.",
    ruling: "The costs fall whatever the verdict. If you own nothing, you skip the check.",
    opening: "A faction's clerk hands you a writ. Win or lose, the lawyers will eat well.",
    play(scene, hero) {
      payOrOwe(scene, hero, rollBill(scene, 50, "legal costs"));
      if (assetsOf(scene, hero).length > 0) checkNext(scene, hearing());
      else scene.tell("You own nothing that the court could seize.");
    },
  },
  {
    range: [14, 14],
    title: "A hostage",
    gist: "A faction seizes a child or confidant. The bond is threatened until they are rescued.",
    themes: ["child-harm"],
    strikes: bondedAs("parental", "confidant"),
    opening: "A faction wants a hold over you.",
    play(scene, hero, { field }) {
      const bonds = ["parental", "confidant"] as const;
      const hostage = personBefallen(scene, "Who is seized?", field);
      if (!hostage) return noTarget(scene, hero);
      scene.tell(`${hostage.name} is taken hostage.`);
      threatenUntil(scene, hostage, bonds, "Taken hostage", "{name} is a faction's hostage, and needs rescuing");
    },
  },
  {
    range: [15, 15],
    title: "A child on the way",
    gist: "Someone expecting or adopting a child asks to move in. Refuse and lose their trust, or roll for how it goes.",
    ruling:
      "Only survivors gain bonds and become dependents. If the parent was someone you knew, losing them is a death.",
    themes: ["pregnancy", "child-harm"],
    opening: "Someone is expecting your child, or has just adopted one, and wants to make a home with you.",
    play: childOnTheWay,
  },
  {
    range: [16, 16],
    title: "A family secret",
    gist: "An heirloom reveals something unknown about your family.",
    opening: "A parcel comes from a far-off relation. What is inside does not match the story you grew up with.",
    play(scene, hero) {
      leaveToGm(scene, hero, "A journal, lockbox or other heirloom reveals a piece of family history");
    },
  },
  {
    range: [17, 17],
    title: "An angry mob",
    gist: "The locals destroy an asset or threaten a bond.",
    ruling: "Which of the two is picked in the same way as a victim.",
    strikes: bondedAs(...BONDS),
    opening: "The town has decided that its troubles are your fault.",
    play(scene, hero, { field: people }) {
      const assets = assetsOf(scene, hero);
      const aims = [
        ...(assets.length > 0 ? [{ id: "asset", name: "An asset is destroyed" }] : []),
        ...(people.length > 0 ? [{ id: "bond", name: "A bond is threatened" }] : []),
      ];
      const aim = victim(scene, "aim", "Where does a mob's anger fall?", aims, (id) => aims.find((it) => it.id === id));
      if (!aim) return noTarget(scene, hero);
      scene.tell("A mob gathers, and it has brought torches.");
      const asset = aim.id === "asset" && assetBefallen(scene, "What do they burn?", assets);
      const person = aim.id === "bond" && personBefallen(scene, "Whom do they turn on?", people);
      if (asset) loseAsset(scene, asset);
      if (person) threatenOne(scene, person, "Hounded by a mob that was after you");
    },
  },
  {
    range: [18, 18],
    title: "A thief in the house",
    gist: "A confidant or spouse takes an item of the GM's choice, and is threatened until it is resolved.",
    strikes: bondedAs("marriage", "confidant"),
    opening: "You turn the house over, looking for something of yours.",
    play(scene, hero, { field }) {
      const bonds = ["marriage", "confidant"] as const;
      const thief = personBefallen(scene, "Who took it?", field);
      if (!thief) return noTarget(scene, hero);
      scene.tell(`It has been stolen, and the trail ends at ${thief.name}.`);
      threatenUntil(scene, thief, bonds, "Stole from you", "{name} has taken an item, of the GM's choosing");
    },
  },
  {
    range: [19, 19],
    title: "The wrong person",
    gist: "Every marriage is threatened. If you have no true love, DC 15 Persuasion wins a threatened one.",
    ruling: "There is no check while you are grieving or lonely.",
    themes: ["affairs"],
    opening: "You cannot stop thinking about the one person that you really should not.",
    play: forbiddenLove,
  },
  {
    range: [20, 20],
    title: "An apprentice",
    gist: "Gain a parental bond with a pupil, who insists on joining spring's first adventure.",
    ruling: "The pupil is not a dependent.",
    opening: "The last cart before the snows brings a youngster who wants to learn all that you know.",
    play(scene, hero) {
      addEffect(scene, hero, "ward", meet(scene, hero, "apprentice", "parental"));
    },
  },
]);

const hearing = turnScene("hearing", (scene, hero) => {
  if (persuades(scene, hero)) return scene.tell("The bench finds for you, and you keep what is yours.");
  scene.tell("The bench finds against you.");
  const seized = assetBefallen(scene, "What does the court seize?", assetsOf(scene, hero));
  if (seized) loseAsset(scene, seized);
});

function comeToNothing(scene: Scene): void {
  strikeOutcome(scene);
  passQuietly(scene, "There is nobody and nothing for this to befall, and the winter passes quietly.");
}

/** On a GM's table every other row may lack a target too, and then no roll would end it. */
function rollAgain(scene: Scene, hero: Character): void {
  const canLand = (row: Outcome) => !isVeiled(scene, hero, row) && row.strikes?.(scene, hero).length !== 0;
  if (!tableIn(scene, PERSONAL_COMPLICATIONS).rows.some(canLand)) {
    comeToNothing(scene);
    return;
  }
  scene.aside("There is nobody and nothing for this to befall, so it is rolled again.");
  strikeOutcome(scene);
  scene.next(complication());
}

const noTarget = (scene: Scene, hero: Character): void =>
  scene.settings.missingTarget === "reroll" ? rollAgain(scene, hero) : comeToNothing(scene);

/** Someone who veils a theme on meeting it is not made to play it out. */
const takeRow = outcomesOf("complication", PERSONAL_COMPLICATIONS, (scene, hero, row) =>
  touches(row, veilsOver(scene, hero.id)) ? complication() : undefined,
);

export const complication: () => Step = turnScene("roll-complication", (scene, hero) =>
  takeRow(scene, rollOn(scene, hero, PERSONAL_COMPLICATIONS)),
);
