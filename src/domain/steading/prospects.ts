/** One way that the steading may stand. */
export interface Prospect {
  readonly surplus: number;
  readonly fortunes: number;
  readonly owed: number;
  /** The improvements that have gone unpaid and been lost. */
  readonly lost: readonly string[];
}

/** What may change in a prospect, and with what chance. Chances that add up to less than 1 drop the rest. */
export type Branches = Iterable<readonly [change: Partial<Prospect>, chance: number]>;

/** Every way that the steading may stand, each with its chance. */
export class Prospects {
  #all = new Map<string, { prospect: Prospect; chance: number }>();

  constructor(certain: Prospect) {
    this.#add(certain, 1);
  }

  branch(branchesOf: (prospect: Prospect) => Branches): void {
    const before = this.#all;
    this.#all = new Map();
    for (const { prospect, chance } of before.values()) {
      for (const [change, share] of branchesOf(prospect)) this.#add({ ...prospect, ...change }, chance * share);
    }
  }

  change(changeTo: (prospect: Prospect) => Partial<Prospect>): void {
    this.branch((prospect) => [[changeTo(prospect), 1]]);
  }

  /** The chance of something whose own chance differs from one prospect to another. */
  chanceOf(chanceIn: (prospect: Prospect) => number): number {
    let sum = 0;
    for (const { prospect, chance } of this.#all.values()) sum += chance * chanceIn(prospect);
    return sum;
  }

  #add(prospect: Prospect, chance: number): void {
    const key = `${prospect.surplus} ${prospect.fortunes} ${prospect.owed} ${prospect.lost}`;
    this.#all.set(key, { prospect, chance: chance + (this.#all.get(key)?.chance ?? 0) });
  }
}
