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

export const openThreatForm = control("st-threat");
export const submitThreatForm = control("st-threat-is");

export const startAsBook = control("st-start");
export const openNamesForm = control("st-names");
export const submitNamesForm = control("st-names-are");
export const showGuide = control("st-guide");

export const pickMove = control("st-moves");
/** These name a move and the answers to its details so far. */
export const offerMove = control("st-offer", word, word);
/** Then the detail that is picked. */
export const pickDetail = control("st-detail", word, word, word);
/** Then the id that its procedure will have, or "" for a move that the season allows only once. */
export const takeMove = control("st-move", word, word, word);

export const showProjects = control("st-projects");
export const pickProject = control("st-project", z.enum(["book", "plans"]));
/** These name a checklist. */
export const showChecklist = control("st-checklist", word);
export const markBoxes = control("st-tick", word);
export const finishProject = control("st-finish", word);
export const dropProject = control("st-drop", word);
/** These name a plan, or "" for a new one. */
export const openPlanForm = control("st-plan", word);
export const submitPlanForm = control("st-plan-is", word);
/** Names an improvement that was entered without what finishing it gives. */
export const applyReward = control("st-reward", word);

export const settleLooseEnd = control("st-loose", word, z.enum(["tick", "done"]));

const CUE_VERBS = ["add", "worsen", "resolve"] as const;
export type CueVerb = (typeof CUE_VERBS)[number];
export const openCueForm = control("st-cue", word, z.enum(CUE_VERBS));
export const submitCueForm = control("st-cue-is", word, z.enum(CUE_VERBS));
export const dismissCue = control("st-cue-done", word);
