import * as z from "zod";
import { EDGES } from "../../domain/engine/roll.ts";
import { DEBILITIES, SEASONS } from "../../domain/rows/steading.ts";
import { control, number, word } from "../control.ts";

/** A season's own message grows in place. Pressed on the sheet or in the inbox, the season is posted afresh. */
const place = z.enum(["season", "elsewhere"]);
export type Place = z.infer<typeof place>;

export const turnSteadingPage = control("st-sheet", number);
export const goToSeason = control("st-season");
/** The calendar as it stood, then the GM's call, with "" for no roller or no edge. */
export const confirmSeason = control("st-turn", word, z.enum(SEASONS), word, z.enum([...EDGES, ""]), number);

/** These name the turn that left them. A debt's also names the amount shown, and whether it could be paid. */
export const reap = control("st-reap", word, place);
export const settleDebt = control("st-debt", word, place, number, z.enum(["pay", "short"]));

export const nameFriend = control("st-friend", word);
export const submitFriend = control("st-friend-is", word);

export const clearMark = control("st-clear", z.enum(DEBILITIES));
export const removeImprovement = control("st-unbuild", word);

export const turnThreats = control("st-threats", number);
export const revealThreat = control("st-reveal", word);

const CUE_VERBS = ["add", "worsen", "resolve"] as const;
export type CueVerb = (typeof CUE_VERBS)[number];
export const openCueForm = control("st-cue", word, z.enum(CUE_VERBS));
export const submitCueForm = control("st-cue-is", word, z.enum(CUE_VERBS));
export const dismissCue = control("st-cue-done", word);
