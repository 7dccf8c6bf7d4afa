/** Each takes a message, or an answer that holds one. */
export const titleOf = (shown) => (shown.message ?? shown).embeds[0]?.title;
export const labelsOn = (shown) => (shown.message ?? shown).buttons.map(({ label }) => label);

export const goldOf = async (player) => (await player.command("character sheet")).message.field("Gold");

/** The whole chronicle, as its Download button gives it. */
export const downloaded = async (reader) =>
  Buffer.from((await reader.press(await reader.command("chronicle"), "Download")).message.files[0].bytes).toString();
