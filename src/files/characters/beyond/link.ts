/** The id of the character whom some text links to on D&D Beyond. */
export const linkedCharacter = (text: string): string | undefined =>
  /(?:dndbeyond\.com|ddb\.ac)\/[\w/.-]{0,80}?characters?\/(\d{1,12})/i.exec(text)?.[1];

export const addressOf = (id: string): string => `https://character-service.dndbeyond.com/character/v5/character/${id}`;

/** The bot talks to Discord alone, so the player fetches the file. */
export const howToFetch = (id = "NUMBER"): string =>
  `I do not visit D&D Beyond myself. Set the character's privacy to Public there, open ${addressOf(id)} in a browser, save the page, and upload that file.`;
