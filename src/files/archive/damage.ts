import { Refusal } from "../../domain/refusal.ts";

export const damaged = (how: string): Refusal =>
  new Refusal(`That export is damaged: ${how}. Nothing was changed. Try another copy, or export again.`);
