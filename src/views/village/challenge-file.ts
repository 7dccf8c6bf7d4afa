import { folded } from "../../domain/words.ts";
import type { Message } from "../message.ts";

const fileNameOf = (name: string): string =>
  `${
    folded(name)
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "challenge"
  }.yaml`;

export const challengeFileMessage = ({ name, source }: { name: string; source: string }): Message => ({
  game: "village",
  title: name,
  body: [
    "Change it in any text editor, then upload it with /village start to see your party's odds. " +
      "The campaign keeps it under the name in the file, until /village forget.",
  ],
  file: { name: fileNameOf(name), data: new TextEncoder().encode(source) },
});
