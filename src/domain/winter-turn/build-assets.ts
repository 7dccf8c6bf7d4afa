import type { Roll } from "../engine/roll.ts";
import type { Scene } from "../engine/scene.ts";
import { type Range, rangeInWords, type Table } from "../engine/table.ts";
import type { Character } from "../rows/campaign.ts";
import { gp } from "../words.ts";
import { assetsOf, loseAsset } from "./assets.ts";
import { barToBond, makeBond } from "./bonds.ts";
import { buyBonus, withBonus } from "./bonus.ts";
import { addEffect, effectOn, effectsOf } from "./effects.ts";
import { pricesIn, turnIn, turnScene } from "./hero.ts";
import { awardPartyXp } from "./levels.ts";
import { acquire, meet } from "./newcomers.ts";
import { addDebt, oweFavour } from "./obligations.ts";
import { type BookTable, bookTable, type Outcome, outcomesOf, rollOn, tableIn } from "./outcomes.ts";
import { offerToPay, rollBill } from "./purse.ts";
import { assetBefallen, living } from "./targets.ts";
import { veilsOver } from "./veils.ts";

const LEADS_PRICE = 300;

const asksForMore = (range: Range): string => `A result of ${rangeInWords(range)} will ask for ${gp(LEADS_PRICE)} more`;

const hasEstate = (scene: Scene, hero: Character): boolean =>
  assetsOf(scene, hero).some(({ perk }) => perk === "spellcaster");

export const BUILD_ASSETS: BookTable = bookTable("build-assets", "Build Assets", [
  {
    range: [1, 1],
    title: "Deep in loans",
    gist: "You owe 1d6 × 50 gp.",
    ruling: "It is a debt, and no gold leaves your purse now.",
    grade: "setback",
    opening: "Every deal sours, and you borrow just to reach the thaw.",
    play(scene, hero) {
      addDebt(scene, hero, ...rollBill(scene, 50, "loans"));
    },
  },
  {
    range: [2, 2],
    title: "Overstretched",
    gist: "Lose an asset. With none, you owe a faction a favour.",
    grade: "setback",
    opening: "You promise more than you have, and the promises are called in.",
    play(scene, hero) {
      const forfeit = assetBefallen(scene, "What do you lose?", assetsOf(scene, hero));
      if (forfeit) loseAsset(scene, forfeit);
      else oweFavour(scene, hero, "A favour is owed to the faction that covered a bad deal");
    },
  },
  {
    range: [3, 3],
    title: "A prospect",
    gist: "Someone in a faction will be your confidant or spouse, once you gain another asset.",
    ruling: "You choose which when this table next gives you an asset, unless you have made an enemy of them.",
    opening: "A season of dinners wins you one well-placed acquaintance, who will care once you own a little more.",
    play(scene, hero) {
      addEffect(scene, hero, "prospect", meet(scene, hero, "well-connected"));
    },
  },
  {
    range: [4, 4],
    title: "A faction's broker",
    gist: "Gain +4 on later Build Assets rolls, and owe the faction a favour.",
    ruling: "The +4 lasts, and does not stack.",
    opening: "A faction lends you its broker. Doors open, and somebody is keeping count.",
    play(scene, hero) {
      addEffect(scene, hero, "faction-broker");
      oweFavour(scene, hero, "A favour is owed to a faction for the use of its broker");
    },
  },
  {
    range: [5, 5],
    title: "A front",
    gist: "Gain a modest asset that fronts for a faction, and owe it a favour.",
    ruling: "The book's 'moderate' asset is a modest one.",
    opening: "The business is yours for a song. Just never ask what is in the cellar.",
    play(scene, hero) {
      acquire(scene, hero, "The faction's front", "modest");
      oweFavour(scene, hero, "A favour is owed to the faction behind the front");
    },
  },
  {
    range: [6, 7],
    title: "A private broker",
    gist: "Gain a confidant, and advantage on later Build Assets rolls.",
    opening: "You buy nothing, but you befriend the person who hears of every sale first.",
    play(scene, hero) {
      meet(scene, hero, "broker", "confidant");
      addEffect(scene, hero, "private-broker");
    },
  },
  {
    range: [8, 9],
    title: "Promising leads",
    gist: `You may pay ${gp(LEADS_PRICE)} to add 1d6 to your total, and take the new row.`,
    ruling: "Landing on this row once more offers it again. Declining gives nothing.",
    grade: "leads",
    caution: (_scene, _hero, range) => `${asksForMore(range)}.`,
    opening: "Several deals are within reach, and each needs money down.",
    play(scene, hero, { total }) {
      const prompt = `Pay to add 1d6 to your ${total}?${sureAsset(tableIn(scene, BUILD_ASSETS))}`;
      if (!offerToPay(scene, hero, LEADS_PRICE, prompt, { label: "Let them go" })) {
        return scene.tell("The leads go cold.");
      }
      scene.next(followLeads({ total }));
    },
  },
  {
    range: [10, 11],
    title: "An inn or a shop",
    gist: "Gain a modest asset, with rooms above it for you and five dependents.",
    ruling: "The rooms waive no cost.",
    grade: "success",
    opening: "You get the keys to a good corner building, with room upstairs for you and five dependents.",
    play(scene, hero) {
      const options = [
        { id: "inn", label: "An inn" },
        { id: "storefront", label: "A storefront" },
      ];
      acquire(scene, hero, `The ${scene.ask("trade", { prompt: "What do you open?", options })}`, "modest", "lodgings");
    },
  },
  {
    range: [12, 13],
    title: "A shipping company",
    gist: "Gain a modest asset, and a confidant in a faction.",
    grade: "success",
    opening: "You buy a dock and its boats, and a friend in a faction sees that they never sail empty.",
    play(scene, hero) {
      acquire(scene, hero, "The shipping company", "modest");
      meet(scene, hero, "agent", "confidant");
    },
  },
  {
    range: [14, 15],
    title: "A fort and its company",
    gist: "Gain a fort, and mercenaries in a faction's pay. Each is a modest asset.",
    grade: "success",
    opening: "The old fort comes with its sellswords, and they come with steady work from a faction.",
    play(scene, hero) {
      acquire(scene, hero, "The fort", "modest");
      acquire(scene, hero, "The mercenary company", "modest");
    },
  },
  {
    range: [16, 17],
    title: "A trading post",
    gist: "Gain a lucrative asset, and two confidants in other factions.",
    ruling: "The post and its fleet are one asset.",
    grade: "lucrative",
    opening: "A trading post and a merchant fleet fly your colours, and two factions send people worth knowing.",
    play(scene, hero) {
      acquire(scene, hero, "The trading post", "lucrative");
      meet(scene, hero, "merchant", "confidant");
      meet(scene, hero, "envoy", "confidant");
    },
  },
  {
    range: [18, 19],
    title: "An alliance",
    gist: "Gain a lucrative estate, a confidant and a marriage.",
    ruling: "The confidant and the spouse are two people. Earlier bonds are untouched.",
    themes: ["marriage"],
    grade: "lucrative",
    opening: "A local faction seals its bargain the old way, with land beyond the walls and a wedding.",
    play(scene, hero) {
      acquire(scene, hero, "The country estate", "lucrative");
      meet(scene, hero, "go-between", "confidant");
      meet(scene, hero, "heir", "marriage");
    },
  },
  {
    range: [20, Number.POSITIVE_INFINITY],
    title: "A spellcaster's estate",
    gist: "Gain a lucrative estate with free spells up to 3rd level. If you have it, the party gains XP instead.",
    ruling: "It must be this very asset, and still yours. The XP is a sixth of your level's.",
    grade: "lucrative",
    opening: "Everything that you touch this winter turns a profit.",
    caution(scene, hero, range) {
      if (!hasEstate(scene, hero)) return undefined;
      return `You have the spellcaster's estate, so ${rangeInWords(range)} gives XP and no asset.`;
    },
    play(scene, hero) {
      if (hasEstate(scene, hero)) {
        scene.tell("You have the estate already. What you gain this winter is a head for business.");
        return awardPartyXp(scene, hero);
      }
      scene.tell("You buy an estate, old spellcaster included. Others pay for spells; yours are free up to 3rd level.");
      acquire(scene, hero, "The spellcaster's estate", "lucrative", "spellcaster");
    },
  },
]);

/** Undefined if the GM's table has no leads. */
export function leadsWarning(scene: Scene): string | undefined {
  const leads = tableIn(scene, BUILD_ASSETS).rows.find(({ grade }) => grade === "leads");
  return leads && asksForMore(leads.range);
}

/** Says where the table's closing run of assets starts, if it ends in one. */
function sureAsset({ rows }: Table<Outcome>): string {
  const first = rows[rows.findLastIndex(({ grade }) => grade !== "success" && grade !== "lucrative") + 1];
  return first ? ` A total of ${first.range[0]} or more is an asset.` : "";
}

const takeRow = outcomesOf("venture", BUILD_ASSETS);

const followLeads = turnScene("follow-leads", (scene, hero, { total }: { total: number }) => {
  const roll: Roll = { label: "The leads", dice: "1d6", plus: [{ amount: total, label: "so far" }] };
  takeRow(scene, rollOn(scene, hero, BUILD_ASSETS, roll, "leads"));
});

const winProspect = turnScene("win-prospect", (scene, hero, { personId }: { personId: string | null }) => {
  const prospect = personId && living(scene, personId);
  if (!prospect) return;
  const options = [
    { id: "confidant", label: "My confidant", barred: barToBond(scene, prospect, "confidant") },
    { id: "marriage", label: "My spouse", barred: barToBond(scene, prospect, "marriage") },
  ] as const;
  const [confidant, spouse] = options;
  if (confidant.barred && (spouse.barred || veilsOver(scene, hero.id).includes("marriage"))) return;
  scene.tell(`Now that you are rising in the world, ${prospect.name} has time for you.`);
  makeBond(scene, prospect, scene.ask("bond", { prompt: "What do they become?", options }));
});

const courtProspects = turnScene("court-prospects", (scene, hero) => {
  if (!assetsOf(scene, hero).some(({ id }) => turnIn(scene).gained.includes(id))) return;
  const prospects = effectsOf(scene, hero).filter(({ kind }) => kind === "prospect");
  scene.next(...prospects.map(({ personId }) => winProspect({ personId })));
});

const rollFor = (scene: Scene, hero: Character): Roll => ({
  dice: "1d20",
  edge: effectOn(scene, hero, "private-broker") && "advantage",
  plus: effectOn(scene, hero, "faction-broker") && [{ amount: 4, label: "broker" }],
});

const rollBuildAssets = turnScene("roll-venture", (scene, hero, { bonus }: { bonus: number }) => {
  takeRow(scene, rollOn(scene, hero, BUILD_ASSETS, withBonus(rollFor(scene, hero), bonus)));
  scene.next(courtProspects());
});

export const buildAssets = turnScene("build-assets", (scene, hero) => {
  const orXp = hasEstate(scene, hero) ? " or XP" : "";
  const quoted = {
    setback: ["setback"],
    [`success${orXp}`]: ["success", "lucrative"],
    [`lucrative${orXp}`]: ["lucrative"],
  };
  const table = tableIn(scene, BUILD_ASSETS);
  const bonus = buyBonus(scene, hero, { table, roll: rollFor(scene, hero), price: pricesIn(scene).buildStep, quoted });
  scene.next(rollBuildAssets({ bonus }));
});
