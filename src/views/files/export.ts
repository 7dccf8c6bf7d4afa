import { counted, folded } from "../../domain/words.ts";
import { code, md } from "../markup.ts";
import type { Message } from "../message.ts";

interface Exported {
  readonly bytes: Uint8Array;
  readonly kept: number;
  readonly leftOut: number;
}

export const entriesOfHistory = (count: number): string => `${counted(count, "entry", "entries")} of history`;

export function exportMessage(name: string, at: number, { bytes, kept, leftOut }: Exported): Message {
  const slug =
    folded(name)
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "campaign";
  const trimmed = `⚠️ To fit the size limit, it leaves out the oldest ${entriesOfHistory(leftOut)}. Every sheet is whole.`;
  return {
    game: "campaign",
    title: `${name} is exported`,
    body: [
      `This file holds every sheet, whatever is half played, and ${entriesOfHistory(kept)}.`,
      ...(leftOut > 0 ? [trimmed] : []),
      md`Download it now, as this message will not last. ${code("/campaign restore")} brings it back, here or on another server.`,
    ],
    footer: "It holds the GM's secrets, and the players' names and Discord ids.",
    file: { name: `${slug}-${new Date(at).toISOString().slice(0, 10)}.json.gz`, data: bytes },
  };
}
