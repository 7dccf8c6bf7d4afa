import * as z from "zod";
import { FLAT_BONUSES } from "../../domain/rows/village.ts";
import { control, number, word } from "../control.ts";

/** These name a week, not a step of play, so one player's vote never makes another's button stale. */
export const pressVote = control("v-vote", word, word);
export const openVote = control("v-for", word);
export const submitVote = control("v-for-sent", word);
export const pressResolve = control("v-resolve", word);
/** With the jobs that the question showed. */
export const confirmResolve = control("v-resolve-anyway", word, word);
/** Stands in for the buttons of the jobs, when they would leave no room for Resolve. */
export const selectVote = control("v-pick", word);
export const finishRolls = control("v-finish", word);

/** These name a challenge. */
export const pressBegin = control("v-begin", word, number.min(FLAT_BONUSES.min).max(FLAT_BONUSES.max));
export const pressJoin = control("v-join", word);
export const submitJoin = control("v-join-sent", word);
export const openOrder = control("v-order", word);
export const submitOrder = control("v-order-sent", word);

/** The forms that a challenge's skills are spread over. The first two are named for what the book's hold. */
export const SKILL_FORMS = ["outdoors", "indoors", "third", "fourth", "fifth"] as const;
export type SkillForm = (typeof SKILL_FORMS)[number];
export const openSkills = control("v-skills", z.enum(SKILL_FORMS));
export const submitSkills = control("v-skills-sent", z.enum(SKILL_FORMS), word);
export const openSheet = control("v-sheet", word);
/** A character, the level that they asked for, and the GM's answer. */
export const answerCaster = control("v-caster", word, number, z.enum(["allow", "refuse"]));
/** Names a character, or with `OWN` whichever the caller plays. */
export const selectBoon = control("v-boon", word);
export const OWN = "-";

export const turnBoard = control("v-board", number);
export const pressMore = control("v-more");
export const turnMore = control("v-more-page", number);
export const showBoardAgain = control("v-show");
export const pressForecast = control("v-forecast");
export const stopReminders = control("v-quiet");
