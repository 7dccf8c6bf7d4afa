import type { Option } from "../engine/question.ts";
import { chanceAmong, diceOf, odds, type Roll, type Term, totalOf } from "../engine/roll.ts";
import type { Scene } from "../engine/scene.ts";
import { covers, rowAt, type Table } from "../engine/table.ts";
import type { Character } from "../rows/campaign.ts";
import { capitalised, gp, percent } from "../words.ts";
import { turnIn } from "./hero.ts";
import type { Outcome } from "./outcomes.ts";
import { spend } from "./purse.ts";

interface Offer {
  readonly table: Table<Outcome>;
  /** The roll as it would be with nothing bought. */
  readonly roll: Roll;
  /** Of each +1. */
  readonly price: number;
  /** The chances to quote: a label, and the grades of row that it covers. */
  readonly quoted: Readonly<Record<string, readonly string[]>>;
}

export function withBonus(roll: Roll, bonus: number): Roll {
  const bought: Term[] = bonus > 0 ? [{ amount: bonus, label: "bought" }] : [];
  return { ...roll, plus: [...(roll.plus ?? []), ...bought] };
}

/** The chance of a row of one of these grades. A total with no row is rolled again, so it counts for neither side. */
function chanceOfGrades(table: Table<Outcome>, totals: ReadonlyMap<number, number>, grades: readonly string[]): number {
  const landing = chanceAmong(totals, (total) => covers(table, total));
  const counts = (total: number) => grades.includes(rowAt(table, total).grade ?? "");
  if (landing === 0) return chanceAmong(totals, counts);
  return chanceAmong(totals, (total) => covers(table, total) && counts(total)) / landing;
}

function oddsWith({ table, roll, quoted }: Offer, bonus: number): string {
  const [unaided, aided] = [odds(roll), odds(withBonus(roll, bonus))];
  const quotes = Object.entries(quoted)
    .filter(([, grades]) => table.rows.some(({ grade = "" }) => grades.includes(grade)))
    .map(([label, grades]) => {
      const [before, after] = [unaided, aided].map((totals) => percent(chanceOfGrades(table, totals, grades)));
      return before === after ? `${label} ${before}` : `${label} ${before} → ${after}`;
    });
  return capitalised(quotes.join(" · "));
}

/** Every bonus that the hero can afford, up to the one that makes the table's last row certain. */
function bonusesFor(hero: Character, { table, roll, price }: Offer): number[] {
  const ones = diceOf(roll).map(() => 1);
  const top = table.rows.at(-1)?.range[0] ?? 0;
  const short = (bonus: number) => totalOf(withBonus(roll, bonus), ones) < top;
  const bonuses: number[] = [];
  while ((bonuses.length + 1) * price <= hero.gold && short(bonuses.length)) {
    bonuses.push(bonuses.length + 1);
  }
  return bonuses;
}

/** Offers each bonus with its exact odds, takes the gold, and gives the bonus bought. */
export function buyBonus(scene: Scene, hero: Character, offer: Offer): number {
  const { table, price, roll } = offer;
  const options: Option[] = [
    { id: "0", label: "Roll without a bonus", tone: "primary", detail: oddsWith(offer, 0) },
    ...bonusesFor(hero, offer).map((bonus) => ({
      id: `${bonus}`,
      label: `+${bonus} for ${gp(bonus * price)}`,
      // Most runs of a scene show nothing, and have no use for these sums.
      get detail() {
        return oddsWith(offer, bonus);
      },
      listed: true,
    })),
  ];
  const prompt = [
    `Every ${gp(price)} adds 1 to your roll${roll.edge ? ", which has advantage" : ""}.`,
    ...new Set(table.rows.flatMap((row) => row.caution?.(scene, hero, row.range) ?? [])),
  ].join(" ");
  const bonus = Number(scene.ask("bonus", { prompt, options, listLabel: "Buy a bonus and roll" }));
  if (bonus > 0) scene.tell(`You spend ${gp(bonus * price)} to smooth the way.`);
  spend(scene, bonus * price);
  const turn = turnIn(scene);
  turn.refundable = (turn.refundable ?? 0) + bonus * price;
  return bonus;
}
