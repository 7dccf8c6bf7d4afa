import { addCharacter, changeGold, characterNamed, setNumber } from "../../domain/campaign/characters.ts";
import { Draft } from "../../domain/engine/draft.ts";
import { Refusal } from "../../domain/refusal.ts";
import { counted } from "../../domain/words.ts";
import { addressOf, linkedCharacter } from "../../files/characters/beyond/link.ts";
import { fetchingMessage, type ImportedCharacter, importedMessage, importProposal } from "../../views/files/import.ts";
import { closedPreview } from "../../views/files/preview.ts";
import { builtTask, POOLS } from "../../workers/pool.ts";
import { action } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { text, upload, user } from "../framework/options.ts";
import { inPlace, postPrivately } from "../framework/reply.ts";
import { previewedUpload } from "../uploads.ts";
import { enrol, type PendingSheet, pendingImport } from "./pending-import.ts";

const readCharacters = POOLS.uploads.job<typeof import("../../workers/read-characters.ts").default>(
  builtTask("read-characters"),
);

const skillKeepers = (ctx: Context) => ctx.games.flatMap(({ skills }) => skills ?? []);

function newcomer(draft: Draft, { name, level, gold = 0, playerId }: PendingSheet) {
  if (level === undefined)
    throw new Refusal(`${name} is new here, and so needs a level. Add it under a Level heading.`);
  return addCharacter(draft, { name, level, gold, playerId: playerId ?? null });
}

/** Writes one sheet into a draft. The preview and the import itself both come through here. */
function enter(ctx: Context, draft: Draft, sheet: PendingSheet): ImportedCharacter {
  const told = draft.story.length;
  const existing =
    (sheet.characterId ? draft.get("characters", sheet.characterId) : undefined) ?? characterNamed(draft, sheet.name);
  if (existing?.retired) throw new Refusal(`${existing.name} has retired since that preview. Upload the file again.`);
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

const characterUpload = previewedUpload({
  kind: "import",

  reader(ctx, _: { playerId?: string }) {
    const wanted = skillKeepers(ctx).flatMap((keeper) => keeper.wanted(ctx.draft));
    return (source) => readCharacters(ctx.request, { source, wanted });
  },

  pending: (ctx, imported, { playerId }) => pendingImport(ctx, imported, playerId),

  propose(ctx, { sheets, notes, sums }) {
    const trial = new Draft(ctx.draft, ctx.draft.world);
    const outcomes = sheets.map((sheet) => enter(ctx, trial, sheet));
    return importProposal((memberId) => ctx.nameOf(memberId), outcomes, notes, sums);
  },

  apply(ctx, { sheets }) {
    const changed = sheets.map((sheet) => enter(ctx, ctx.draft, sheet)).filter(({ effect }) => effect !== "unchanged");
    const [first, another] = changed;
    const summary = `Imported ${first && !another ? first.character.name : counted(changed.length, "character")}`;
    ctx.file({ summary, characterId: another ? null : first?.character.id });
    return {
      ...inPlace(closedPreview("Imported")),
      followUp: { message: importedMessage(ctx.view, summary, changed) },
    };
  },
});

export const importCharacters = action({
  description: "Add or update characters from a spreadsheet, Foundry or D&D Beyond, after a preview",
  options: {
    file: upload("A party's .xlsx or CSV, or a character's JSON from Foundry or D&D Beyond"),
    player: user("Who plays them, where the file does not say (only the GM can name someone else)"),
    link: text("A character's D&D Beyond link, to be told how to get their file", 200),
  },
  run(ctx, { file, player, link }) {
    if (player && ctx.memberFor(player).userId !== ctx.caller.id) ctx.requireGm("import a character for someone else");
    if (file) return characterUpload.open(ctx, { file }, { playerId: player && enrol(ctx, player) });
    const id = link && linkedCharacter(link);
    if (id) return postPrivately(fetchingMessage(addressOf(id)));
    throw new Refusal(
      `${link ? "That is no link to a character on D&D Beyond. " : ""}Attach a party's .xlsx or CSV, or a character's JSON, in the file option.`,
    );
  },
});

export const importHandlers = characterUpload.handlers;
