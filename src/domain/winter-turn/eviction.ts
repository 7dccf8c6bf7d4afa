import { activeCharacters } from "../campaign/characters.ts";
import type { Option, Who } from "../engine/question.ts";
import type { Scene } from "../engine/scene.ts";
import type { Character } from "../rows/campaign.ts";
import type { Step } from "../rows/procedure.ts";
import { assetsOf } from "./assets.ts";
import { threaten } from "./bonds.ts";
import { turnScene } from "./hero.ts";
import { leaveToGm } from "./obligations.ts";
import { dependentsOf } from "./people.ts";
import { everyoneBefallen } from "./targets.ts";

/** `refusedBy` holds the characters who have said no. */
type Search = { refusedBy: readonly string[] };

function strain(scene: Scene, householder: Character, cause: string): void {
  for (const person of everyoneBefallen(scene, dependentsOf(scene, householder))) threaten(scene, person, cause);
}

export const findRoof: (args: Search) => Step = turnScene("find-roof", (scene, hero, { refusedBy }: Search) => {
  const assets = assetsOf(scene, hero);
  const hosts = activeCharacters(scene).filter(({ id }) => id !== hero.id && !refusedBy.includes(id));
  const roofs: Option[] = [
    ...assets.map(({ id, name }) => ({ id, label: `Move into ${name}` })),
    ...hosts.map(({ id, name }) => ({ id, label: `Ask ${name}`, detail: "Threatens their bonds with dependents" })),
  ];
  const street: Option[] = assets.length === 0 ? [{ id: "nowhere", label: "Go without a home", tone: "danger" }] : [];
  const choice = scene.ask("roof", {
    prompt: "Where do you go?",
    options: [...roofs.map((roof) => ({ ...roof, listed: roofs.length > 3 })), ...street],
    listLabel: "Find a roof",
    preview: true,
  });

  const asset = assets.find(({ id }) => id === choice);
  if (asset) return scene.tell(`You move your household into ${asset.name}. It is cramped, but it is yours.`);
  if (choice !== "nowhere") return scene.next(askHost({ hostId: choice, refusedBy }));
  scene.tell("You get through the winter in barns and doorways.");
  scene.ruling("With nowhere to go, it is your own dependents whose bonds are threatened.");
  strain(scene, hero, "Left homeless with you");
  leaveToGm(scene, hero, "Evicted, and still without a home");
});

const askHost = turnScene("ask-host", (scene, hero, { hostId, refusedBy }: Search & { hostId: string }) => {
  const host = scene.get("characters", hostId);
  if (!host || host.retired) return scene.next(findRoof({ refusedBy }));
  const who: Who = host.playerId ? { memberId: host.playerId } : "gm";
  const answer = scene.ask("consent", {
    prompt: `${host.name}, will you take in ${hero.name}'s household?`,
    who,
    options: [
      { id: "agree", label: "Take them in" },
      { id: "refuse", label: "Say no" },
      { id: "withdraw", label: "Withdraw the request", who: scene.player },
    ],
    preview: true,
  });
  if (answer === "agree") {
    scene.tell(`${host.name} makes room for you. Not everyone under that roof is glad of it.`);
    const from = scene.story.length;
    strain(scene, host, `Crowded out by ${hero.name}'s household`);
    // These lines are told in the guest's turn, so they say whose bonds they are.
    scene.story = scene.story.map((line, at) => (at < from ? line : { ...line, text: `${host.name}: ${line.text}` }));
    return;
  }
  if (answer === "refuse") scene.tell(`${host.name} has no room for you.`);
  scene.next(findRoof({ refusedBy: answer === "refuse" ? [...refusedBy, hostId] : refusedBy }));
});
