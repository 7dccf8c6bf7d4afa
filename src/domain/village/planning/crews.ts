import type { Workforce } from "./workforce.ts";

/** The seats of characters who are first tried on the same job. */
export type Crew = readonly number[];

/** Gives each free character a crew, then joins a smallest crew to the one most like it until `most` remain. */
export function formCrews(workforce: Workforce, most: number): Crew[] {
  const average = (crew: Crew, metric: number) =>
    crew.reduce((sum, seat) => sum + workforce.gain(seat, metric), 0) / crew.length;
  /** Small partners are favoured, which keeps the crews even. */
  const mismatch = (crew: Crew, partner: Crew) => {
    let apart = 0.1;
    for (let metric = 0; metric < workforce.metrics; metric++) {
      apart += Math.abs(average(crew, metric) - average(partner, metric));
    }
    return apart * partner.length ** 2;
  };
  let crews: Crew[] = workforce.free.map((seat) => [seat]);
  while (crews.length > most) {
    const smallest = crews.reduce((least, crew) => (crew.length < least.length ? crew : least));
    const others = crews.filter((crew) => crew !== smallest);
    const partner = others.reduce((best, crew) => (mismatch(smallest, crew) < mismatch(smallest, best) ? crew : best));
    crews = others.map((crew) => (crew === partner ? [...partner, ...smallest] : crew));
  }
  return crews;
}
