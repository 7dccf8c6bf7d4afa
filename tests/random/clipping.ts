import { joined, markdown } from "../../src/views/markup.ts";

/** What `messagePayload` cut short or left out. A label may be clipped, since the text above it says the same. */
export function* lostFrom({ message, notice }, payload): Generator<string> {
  if (notice && !payload.content.endsWith(markdown(notice.text))) yield "a notice is clipped";
  if (!message) return;
  const [embed] = payload.embeds;
  if (embed.title !== markdown(message.title)) yield "a title is clipped";
  if ((embed.description ?? "") !== joined(message.body ?? []).source) yield "a body is clipped";
  if (message.footer && embed.footer.text !== message.footer) yield "a footer is clipped";
  for (const [place, { name, value }] of (message.fields ?? []).entries()) {
    const shown = embed.fields[place];
    if (shown?.name !== markdown(name) || shown.value !== markdown(value)) yield "a field is clipped or dropped";
  }
  const controls = payload.components.flatMap(({ components }) => components);
  if (controls.length < (message.rows ?? []).flat().length) yield "a row of controls is dropped";
}
