import type { Roll } from "../engine/roll.ts";
import type { Scene } from "../engine/scene.ts";
import { type Range, rowAt, type Table, type TableRow, table } from "../engine/table.ts";
import type { Step } from "../rows/procedure.ts";
import type { Asset, Tier } from "../rows/winter-turn.ts";
import { gp, signed } from "../words.ts";
import { assetsOf, threatenAsset } from "./assets.ts";
import { turnScene } from "./hero.ts";
import { handToGm } from "./obligations.ts";
import { type Bill, earn, offerToPay, oweIfCutShort } from "./purse.ts";

interface Fortune extends Partial<Record<Tier, Range>> {
  readonly title: string;
  readonly tale: string;
  readonly gist: string;
  readonly bill?: Roll;
  readonly profit?: Roll;
  readonly omen?: number;
}

const FORTUNES: readonly Fortune[] = [
  {
    modest: [2, 2],
    title: "Terrible Catastrophe",
    tale: "Fire takes half the place.",
    gist: "Pay 5d6 × 10 gp, or the asset is threatened.",
    bill: { dice: "5d6", times: 10 },
  },
  {
    lucrative: [3, 4],
    modest: [3, 3],
    title: "Major Calamity",
    tale: "The roof comes in.",
    gist: "Pay 2d6 × 10 gp, or the asset is threatened.",
    bill: { dice: "2d6", times: 10 },
  },
  {
    lucrative: [5, 6],
    modest: [4, 4],
    title: "Mild Setback",
    tale: "Something breaks.",
    gist: "Pay 1d20 gp, or the asset is threatened.",
    bill: { dice: "1d20" },
  },
  {
    lucrative: [7, 8],
    modest: [5, 5],
    title: "Bad Omens",
    tale: "The regulars stay away.",
    gist: "No profit, and -2 on its next roll.",
    omen: -2,
  },
  {
    lucrative: [9, 11],
    modest: [6, 8],
    title: "Business as Usual",
    tale: "It pays its way.",
    gist: "Earn 2d6 gp.",
    profit: { dice: "2d6" },
  },
  {
    lucrative: [12, 13],
    modest: [9, 10],
    title: "Encouraging Signs",
    tale: "Word is getting round.",
    gist: "Earn 3d6 gp, and +2 on its next roll.",
    profit: { dice: "3d6" },
    omen: 2,
  },
  {
    lucrative: [14, 15],
    modest: [11, 11],
    title: "Good Fortune",
    tale: "Trade is brisk.",
    gist: "Earn 1d6 × 10 gp.",
    profit: { dice: "1d6", times: 10 },
  },
  {
    lucrative: [16, 17],
    modest: [12, 12],
    title: "Excellent Luck",
    tale: "A rich patron calls.",
    gist: "Earn 2d6 × 10 gp.",
    profit: { dice: "2d6", times: 10 },
  },
  {
    lucrative: [18, 18],
    title: "Massive Windfall",
    tale: "The strongbox will not shut.",
    gist: "Earn 5d6 × 10 gp.",
    profit: { dice: "5d6", times: 10 },
  },
];

const DICE = { modest: "2d6", lucrative: "3d6" } as const;

const column = (tier: Tier) =>
  table(
    `Income of a ${tier} asset (${DICE[tier]})`,
    FORTUNES.flatMap((fortune) => (fortune[tier] ? { ...fortune, range: fortune[tier] } : [])),
  );

export const ASSET_INCOME: Record<Tier, Table<Fortune & TableRow>> = {
  modest: column("modest"),
  lucrative: column("lucrative"),
};

/** Gives the scene that asks for its bill, if it has one. */
function rollIncome(scene: Scene, asset: Asset): Step[] {
  const { id, name } = asset;
  const tier = scene.fix(`${id}-tier`, () => asset.tier);
  const plus = asset.omen ? [{ amount: asset.omen, label: "omens" }] : [];
  const total = scene.roll(id, { label: name, dice: DICE[tier], plus });
  const { title, tale, bill, profit, omen = 0 } = rowAt(ASSET_INCOME[tier], total);
  scene.tell(`${title}. ${tale}`);
  asset.omen = omen;
  scene.ifCutShort((draft, left) => {
    draft.need("assets", id).omen = omen;
    handToGm(draft, scene.procedure, left);
  });
  if (bill) {
    const gold = scene.roll(`${id}-bill`, { label: "The bill", ...bill });
    return [assetBill({ assetId: id, bill: [gold, `the bill at ${name}`] })];
  }
  if (profit && asset.threatened) scene.ruling("A threatened asset earns nothing.");
  else if (profit) earn(scene, scene.roll(`${id}-profit`, { label: "Profit", ...profit }));
  if (omen) scene.change(`${name} has ${signed(omen)} on its next roll`);
  return [];
}

type Holdings = { assetIds: readonly string[] };

/** One asset a scene, so that what has been rolled stands if spring comes while the next waits for real dice. */
const nextIncome: (args: Holdings) => Step = turnScene("asset-income", (scene, _, { assetIds }: Holdings) => {
  const [id, ...rest] = assetIds;
  if (!id) return;
  const asset = scene.get("assets", id);
  scene.next(nextIncome({ assetIds: rest }), ...(asset ? rollIncome(scene, asset) : []));
});

/** Every asset rolls before any bill is asked, so one's profit can pay for another's trouble. */
export const income = turnScene("income", (scene, hero) => {
  scene.heading("Income");
  scene.next(nextIncome({ assetIds: assetsOf(scene, hero).map(({ id }) => id) }));
});

const assetBill = turnScene("asset-bill", (scene, hero, { assetId, bill }: { assetId: string; bill: Bill }) => {
  const asset = scene.get("assets", assetId);
  if (!asset) return;
  const [gold] = bill;
  oweIfCutShort(scene, bill);
  scene.tell(`${asset.name} needs ${gp(gold)} to see the winter out.`);
  const or = asset.threatened ? ({ label: "Let it go under", tone: "danger" } as const) : { label: "Leave it unpaid" };
  if (!offerToPay(scene, hero, gold, "Will you pay?", or)) threatenAsset(scene, asset, gold);
});
