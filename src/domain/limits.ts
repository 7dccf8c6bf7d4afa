/** Ceilings well above real play. They keep every message readable and every action quick. */
export const LIMITS = {
  campaignsPerServer: 25,
  charactersPerCampaign: 100,
  gms: 20,
  peoplePerCharacter: 100,
  assetsPerCharacter: 50,
  /** How long a server that has removed the bot keeps its campaigns. */
  daysKeptAfterRemoval: 30,
  openObligationsPerCharacter: 100,
  travellers: 20,
  nameLength: 80,
  remarkLength: 200,
  noteLength: 500,
  gold: 1_000_000_000,
  /** The largest skill or save modifier, either side of zero. */
  modifier: 50,
  uploadBytes: 10 * 1024 * 1024,
  /** The most that an export holds once unzipped. */
  unpackedBytes: 64 * 1024 * 1024,
  sheetRows: 1000,
  /** How many restores in a row can be undone. */
  replacedCampaigns: 3,
} as const;
