import { addCharacter, changeGold, characterNamed, setNumber } from "../../domain/campaign/characters.ts";
import { Draft } from "../../domain/engine/draft.ts";
import { Refusal } from "../../domain/refusal.ts";
import { counted } from "../../domain/words.ts";
import {
  confirmImport,
  type ImportedCharacter,
  importedMessage,
  importPreview,
  turnImport,
} from "../../views/files/import.ts";
import { closedPreview } from "../../views/files/preview.ts";
import { offThread } from "../../workers/pool.ts";
import { action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { required, upload, user } from "../framework/options.ts";
import { defer, inPlace } from "../framework/reply.ts";
import { holdPreview, previewed, takePreview } from "../previews.ts";
import { claim, type PendingImport, pendingImport } from "./claims.ts";

type Sheet = PendingImport["sheets"][number];

const skillKeepers = (ctx: Context) => ctx.games.flatMap(({ skills }) => skills ?? []);

function newcomer(draft: Draft, { name, level, gold = 0, playerId }: Sheet) {
  if (level === undefined)
    throw new Refusal(`${name} is new here, and so needs a level. Add it under a Level heading.`);
  return addCharacter(draft, { name, level, gold, playerId: playerId ?? null });
}

/** Writes one sheet into a draft. The preview and the import itself both come through here. */
function enter(ctx: Context, draft: Draft, sheet: Sheet): ImportedCharacter {
  const told = draft.story.length;
  const existing = characterNamed(draft, sheet.name);
  const character = existing ?? newcomer(draft, sheet);
  if (character.playerId !== ctx.member.id) ctx.requireGm(`import ${character.name}, who is not yours`);

  const { playerId, gold = character.gold, skills } = sheet;
  for (const key of ["level", "persuasion", "conSave"] as const) setNumber(draft, character, key, sheet[key]);
  changeGold(draft, character, gold - character.gold);
  if (playerId && playerId !== character.playerId) {
    draft.change(`${character.name} passes to another player`);
    character.playerId = playerId;
  }
  for (const keeper of skillKeepers(ctx)) keeper.set(draft, character, skills, { byGm: ctx.isGm });

  const story = draft.story.slice(told);
  if (existing && story.length > 0)
    draft.story.splice(told, 0, { kind: "tale", text: `${character.name}'s sheet is updated.` });
  return {
    character,
    skills: skillKeepers(ctx).flatMap((keeper) => Object.entries(keeper.shown(draft, character))),
    story,
    effect: existing ? (story.length > 0 ? "updated" : "unchanged") : "new",
  };
}

function preview(ctx: Context, id: string, { sheets, notes }: PendingImport, page: number) {
  const trial = new Draft(ctx.draft, ctx.draft.world);
  return importPreview(
    ctx.view,
    id,
    sheets.map((sheet) => enter(ctx, trial, sheet)),
    notes,
    page,
  );
}

export const importCharacters = action({
  description: "Add or update characters from a spreadsheet or a Foundry actor, after a preview",
  options: {
    file: required(upload("A party's CSV or TSV, or a dnd5e actor exported from Foundry")),
    player: user("Who plays them, where the file does not say (only the GM can name someone else)"),
  },
  run(ctx, { file, player }) {
    if (player && ctx.memberFor(player).userId !== ctx.caller.id) ctx.requireGm("import a character for someone else");
    const wanted = skillKeepers(ctx).flatMap((keeper) => keeper.wanted(ctx.draft));
    return defer("private", async (again) => {
      const imported = await offThread("read-characters", { file, wanted });
      return again((ctx) => {
        const pending = claim(ctx, imported, player);
        return { message: preview(ctx, holdPreview(ctx, "import", pending), pending, 0) };
      });
    });
  },
});

export const importHandlers: Handler[] = [
  on(turnImport, (ctx, id, page) => inPlace(preview(ctx, id, pendingImport.parse(previewed(ctx, "import", id)), page))),

  on(confirmImport, (ctx, id) => {
    const { sheets } = pendingImport.parse(takePreview(ctx, "import", id));
    const changed = sheets.map((sheet) => enter(ctx, ctx.draft, sheet)).filter(({ effect }) => effect !== "unchanged");
    const [only, another] = changed;
    if (!only) return inPlace(closedPreview("The sheets already match that file. Nothing was changed."));
    const summary = `Imported ${another ? counted(changed.length, "character") : only.character.name}`;
    ctx.file({ summary, characterId: another ? null : only.character.id });
    return {
      ...inPlace(closedPreview("Imported")),
      followUp: { message: importedMessage(ctx.view, summary, changed) },
    };
  }),
];
