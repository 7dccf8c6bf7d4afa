import { DEPLOY } from "./deploy.ts";
import { HUNT } from "./hunt.ts";
import { GATHERING, INN_NEWS } from "./inn.ts";
import type { Move } from "./move.ts";
import { MUSTER, STAND_DOWN } from "./muster.ts";
import { PULL_TOGETHER } from "./pull-together.ts";
import { REPUTATION } from "./reputation.ts";
import { REQUISITION } from "./requisition.ts";
import { DISASTER, HOLD_ADVANTAGE, TRIUMPH } from "./tidings.ts";
import { TRADE } from "./trade.ts";
import { WEATHER } from "./weather.ts";

/** Every steading move. One that is listed here is a subcommand, is on the sheet, and is in `/rules`. */
export const MOVES: readonly Move[] = [
  PULL_TOGETHER,
  MUSTER,
  STAND_DOWN,
  DEPLOY,
  TRADE,
  REQUISITION,
  HUNT,
  INN_NEWS,
  GATHERING,
  REPUTATION,
  WEATHER,
  HOLD_ADVANTAGE,
  DISASTER,
  TRIUMPH,
];
