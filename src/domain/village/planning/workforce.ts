import { averageGains } from "./gains.ts";
import type { FixedJobs, Jobs, Setup } from "./position.ts";

/** For each metric, how many work on it and what they gain on average. */
export interface Teams {
  readonly sizes: Int32Array;
  readonly gains: Float64Array;
}

/** The party as the planner sees it. */
export class Workforce {
  readonly metrics: number;
  readonly fixed: FixedJobs;
  /** The seats of those whose jobs are the planner's to choose. */
  readonly free: readonly number[];
  readonly #gains: Float64Array;

  constructor(setup: Setup, fixed: FixedJobs) {
    this.metrics = setup.rules.metrics.length;
    this.fixed = setup.party.map((_, seat) => fixed[seat] ?? null);
    this.free = this.fixed.flatMap((job, seat) => (job === null ? [seat] : []));
    this.#gains = Float64Array.from(averageGains(setup).flat());
  }

  /** In an average week. */
  gain(seat: number, metric: number): number {
    return this.#gains[seat * this.metrics + metric] ?? 0;
  }

  newTeams(): Teams {
    return { sizes: new Int32Array(this.metrics), gains: new Float64Array(this.metrics) };
  }

  /** Makes `teams` those that `jobs` give. */
  muster(teams: Teams, jobs: Jobs | FixedJobs): Teams {
    for (let metric = 0; metric < this.metrics; metric++) teams.sizes[metric] = teams.gains[metric] = 0;
    for (let seat = 0; seat < jobs.length; seat++) {
      const job = jobs[seat] ?? null;
      if (job !== null) this.enlist(teams, seat, job, 1);
    }
    return teams;
  }

  /** Puts a character on a team, or with a `count` of -1 takes them off. */
  enlist({ sizes, gains }: Teams, seat: number, metric: number, count: 1 | -1): void {
    sizes[metric] = (sizes[metric] ?? 0) + count;
    gains[metric] = (gains[metric] ?? 0) + count * this.gain(seat, metric);
  }

  move(teams: Teams, jobs: number[], seat: number, metric: number): void {
    this.enlist(teams, seat, jobs[seat] ?? 0, -1);
    this.enlist(teams, seat, metric, 1);
    jobs[seat] = metric;
  }
}
