import { LIMITS } from "../domain/limits.ts";
import type { Procedure } from "../domain/rows/procedure.ts";
import { control, word } from "./control.ts";
import type { Button, Form, Message, View } from "./message.ts";
import { storyMessage } from "./story.ts";

/** Each names the procedure that the paragraph follows. */
export const openParagraph = control("story", word);
export const submitParagraph = control("story-sent", word);

/** For the message of a turn, a season or a week that has ended. */
export const addToStoryButton = (procedureId: string): Button => ({
  id: openParagraph(procedureId),
  label: "Add to the story",
});

export const paragraphForm = (procedureId: string): Form => ({
  id: submitParagraph(procedureId),
  title: "Add to the story",
  fields: [
    {
      key: "paragraph",
      label: "What happened, in your own words?",
      hint: "The table sees it, and the chronicle keeps it.",
      long: true,
      maxLength: LIMITS.paragraphLength,
    },
  ],
});

export const paragraphMessage = (view: View, { game, title }: Procedure, memberId: string): Message => ({
  ...storyMessage(game, title, view.draft.story),
  footer: `Added to the chronicle by ${view.nameOf(memberId)}`,
});
