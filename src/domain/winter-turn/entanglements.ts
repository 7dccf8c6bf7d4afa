// The Personal Complications that turn on love, marriage and children: rows 6, 8, 9, 15 and 19.

import type { Scene } from "../engine/scene.ts";
import type { Character } from "../rows/campaign.ts";
import { BONDS, type Person } from "../rows/winter-turn.ts";
import { barToLove, breakBond, die, embitter, isHappilyMarried, makeBond, threaten, threatenVows } from "./bonds.ts";
import { turnScene } from "./hero.ts";
import { meet } from "./newcomers.ts";
import { bonded, peopleOf, setDependent, standingOf } from "./people.ts";
import { checkNext, persuades } from "./persuasion.ts";
import { payOption, spend } from "./purse.ts";
import { personBefallen } from "./targets.ts";

const ADMIRERS = ["spouse", "spouse", "grown child", "sibling", "sibling", "parent"];

/** Row 6. */
export function admirer(scene: Scene, hero: Character): void {
  const who = ADMIRERS[scene.roll("who", { label: "Who", dice: "1d6" }) - 1];
  scene.tell(`Someone's ${who} has fallen for you.`);
  const stakes = bonded(scene, hero, ["marriage"]).length > 0 ? "break a marriage or make an enemy" : "make an enemy";
  const choice = scene.ask("admirer", {
    prompt: "What do you do?",
    options: [
      { id: "accept", label: "Welcome it" },
      { id: "discourage", label: "Put them off", detail: `DC 15 Persuasion. Failing may ${stakes}` },
    ],
    preview: true,
  });
  if (choice === "discourage") {
    checkNext(scene, discouraging());
    return;
  }
  scene.tell("You leave the door on the latch.");
  threatenVows(scene, hero, "You took up with an admirer");
  meet(scene, hero, "admirer", "confidant");
}

const discouraging = turnScene("discouraging", (scene, hero) => {
  if (persuades(scene, hero, isHappilyMarried(scene, hero) ? "advantage" : undefined)) {
    return scene.tell("You let them down gently, and the fancy cools. For now.");
  }
  if (scene.roll("fallout", { label: "The fallout", dice: "1d6" }) > 3) {
    scene.tell("They take it as an insult, and will not forget it.");
    return embitter(scene, meet(scene, hero, "admirer"), "You scorned them");
  }
  scene.tell("It ends in a screaming scene, with half the town watching.");
  const spouse = personBefallen(scene, "Which marriage ends?", bonded(scene, hero, ["marriage"]));
  if (spouse) breakBond(scene, spouse, "Left after a scandal", ["marriage"]);
});

/** Row 8. */
export function proposal(scene: Scene, hero: Character): void {
  const choice = scene.ask("proposal", {
    prompt: "The whole room waits for your answer.",
    options: [
      { id: "agree", label: "Say yes" },
      { id: "refuse", label: "Say no" },
    ],
    preview: true,
  });
  scene.tell(
    choice === "agree" ? "You say yes, and wonder at once if you meant it." : "You say no. Nobody forgets it.",
  );
  threatenVows(scene, hero, "Someone else proposed to you in public");
  if (choice === "agree") meet(scene, hero, "suitor", "marriage", "Married in haste");
}

/** Row 9. */
export function claimant(scene: Scene, hero: Character, children: readonly Person[]): void {
  const stipend = scene.roll("stipend", { label: "The stipend", dice: "1d6", times: 50 });
  const previewed = children.length === 1 && scene.settings.victims === "dice";
  const detail = children.length > 0 && !previewed ? "One parental bond is threatened" : undefined;
  const choice = scene.ask("claim", {
    prompt: "Which is it to be?",
    options: [
      { id: "marry", label: "Marry them" },
      { ...payOption(hero, stipend), tone: undefined },
      { id: "refuse", label: "Refuse", detail },
    ],
    preview: true,
  });
  if (choice === "marry") {
    scene.tell("It is a short wedding, and nobody smiles.");
    setDependent(scene, meet(scene, hero, "claimant", "marriage", "Married under threat"), true);
    setDependent(scene, meet(scene, hero, "baby", "parental"), true);
  } else if (choice === "pay") {
    scene.tell("They count it twice, and go.");
    spend(scene, stipend);
  } else {
    scene.tell("By the thaw, everyone has heard how heartless you are.");
    const child = personBefallen(scene, "Which child hears of it?", children);
    if (child) threaten(scene, child, "Heard that you turned a child away", ["parental"]);
  }
}

/** Row 15. */
export function childOnTheWay(scene: Scene, hero: Character): void {
  const known = peopleOf(scene, hero).filter(
    (person) => !person.dead && !person.parental && BONDS.every((bond) => person[bond] !== "broken"),
  );
  const picked = scene.ask("parent", {
    prompt: "Who is it?",
    options: [
      { id: "new", label: "Someone new" },
      ...known.map((person) => ({ id: person.id, label: person.name, detail: standingOf(person), listed: true })),
    ],
    listLabel: "Someone you know",
  });
  const familiar = known.find(({ id }) => id === picked);
  const parent = () => familiar ?? meet(scene, hero, "sweetheart");
  const choice = scene.ask("home", {
    prompt: `Does ${familiar?.name ?? "the newcomer"} move in?`,
    options: [
      { id: "agree", label: "Make room", detail: "A d20 decides. On 11 or more, parent, child or both are lost" },
      { id: "refuse", label: "Refuse", tone: "danger" },
    ],
    preview: true,
  });
  if (choice === "refuse") {
    scene.tell("You say that there is no room.");
    embitter(scene, parent(), "You refused them and the child a home");
    return;
  }

  const fate = scene.roll("fate", { label: "How it goes", dice: "1d20" });
  const even = fate % 2 === 0;
  const parentLives = fate <= 10 || !even;
  const childLives = fate <= 10 || (even && fate < 20);
  if (parentLives && childLives) scene.tell(`All goes well. It's a ${even ? "boy" : "girl"}.`);
  else if (parentLives) scene.tell("The child never comes. You two see the winter out together.");
  else scene.tell(childLives ? "The child comes home to you, but comes alone." : "You lose them both.");

  if (parentLives) {
    const partner = parent();
    if (!partner.confidant) makeBond(scene, partner, "confidant");
    setDependent(scene, partner, true);
  } else if (familiar) die(scene, familiar, "Lost as the child came");
  if (childLives) setDependent(scene, meet(scene, hero, "baby", "parental"), true);
}

const GLANCES = "It comes to a few long looks across a room, and much left unsaid.";

/** Row 19. */
export function forbiddenLove(scene: Scene, hero: Character): void {
  if (barToLove(scene, hero)) scene.tell(GLANCES);
  else checkNext(scene, wooing());
  for (const spouse of bonded(scene, hero, ["marriage"])) threaten(scene, spouse, "Your eye wandered", ["marriage"]);
}

const wooing = turnScene("wooing", (scene, hero) => {
  if (barToLove(scene, hero) || !persuades(scene, hero)) return scene.tell(GLANCES);
  scene.tell("They feel it too. No good can come of this.");
  meet(scene, hero, "forbidden", "trueLove", "A love that is not allowed");
});
