import { Refusal } from "../../domain/refusal.ts";
import { FLAT_BONUSES } from "../../domain/rows/village.ts";
import { DEFINITION_LIMITS, type Definition } from "../../domain/rows/village-definition.ts";
import { latestChallenge, openChallenge } from "../../domain/village/challenge.ts";
import { keepChallenge } from "../../domain/village/own-challenges.ts";
import { abandon, beginIfReady, gatheringChallenge, startChallenge, type Wanted } from "../../domain/village/play.ts";
import { readDefinition } from "../../files/village/definition.ts";
import { bookChallenge } from "../../files/village/shipped.ts";
import { pressBegin } from "../../views/village/controls.ts";
import { builtTask, POOLS } from "../../workers/pool.ts";
import { action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { flag, integer, upload } from "../framework/options.ts";
import type { Shown } from "../framework/reply.ts";
import type { Upload } from "../framework/request.ts";
import { actOnceReady } from "../framework/slow-work.ts";
import { outdated, showBoard, showWholeBoard } from "./board.ts";
import { challengeOption } from "./definitions.ts";

const readChallenge = POOLS.uploads.job<typeof import("../../workers/village/read-challenge.ts").default>(
  builtTask("village/read-challenge"),
);

function startWith(ctx: Context, definition: Definition, wanted: Wanted): Shown {
  ctx.file({ summary: "The village challenge is started" });
  startChallenge(ctx.draft, definition, wanted);
  return showWholeBoard(ctx);
}

const startFromFile = (ctx: Context, file: Upload, wanted: Wanted): Shown =>
  actOnceReady(ctx, async () => {
    const { source, definition } = await readChallenge(ctx.request, file);
    return (now) => {
      keepChallenge(now.draft, { name: definition.name, source });
      return startWith(now, definition, wanted);
    };
  });

export const start = action({
  description: "Start the Winter Village or another challenge, with the odds shown first",
  gmOnly: "start a village challenge",
  options: {
    morale: flag("Play the harder game, with the optional metric: in the Winter Village, Morale"),
    bonus: integer("A flat bonus on every check; 0 is as written. Leave it out to see the odds", FLAT_BONUSES),
    challenge: challengeOption("Which challenge (the Winter Village, if left out)"),
    file: upload("A challenge of your own, in YAML. /village download gives you one to edit"),
    weeks: integer("How many turns it lasts, if not as written", DEFINITION_LIMITS.length),
  },
  run(ctx, { challenge, file, ...wanted }) {
    const gathering = gatheringChallenge(ctx.draft);
    if (challenge && file) throw new Refusal("Give either a challenge or a file.");
    if (file) return startFromFile(ctx, file, wanted);
    const named = challenge && readDefinition(challenge.source);
    return startWith(ctx, named ?? gathering?.definition ?? bookChallenge(), wanted);
  },
});

export const end = action({
  description: "Call off the village challenge, neither won nor lost",
  gmOnly: "end a village challenge",
  run(ctx) {
    abandon(ctx.draft, openChallenge(ctx.draft));
    return showBoard(ctx);
  },
});

export const startHandlers: Handler[] = [
  on(pressBegin, (ctx, challengeId, bonus) => {
    ctx.requireGm("begin the challenge");
    const challenge = latestChallenge(ctx.draft);
    if (challenge?.id !== challengeId || challenge.state !== "gathering") {
      return outdated(ctx, "That challenge is no longer waiting to begin.");
    }
    ctx.file({ summary: "The village challenge begins" });
    challenge.bonus = bonus;
    beginIfReady(ctx.draft, challenge);
    return showBoard(ctx);
  }),
];
