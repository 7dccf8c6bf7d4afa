/** Ceilings well above real play. They keep every message readable and every action quick. */
export const LIMITS = {
  campaignsPerServer: 25,
  charactersPerCampaign: 100,
  gms: 20,
  peoplePerCharacter: 100,
  assetsPerCharacter: 50,
  openObligationsPerCharacter: 100,
  travellers: 20,
  villageParty: 20,
  /** A steading's dead, lost and resolved do not count, so a full list never stops a winter. */
  residents: 100,
  neighbours: 100,
  resources: 50,
  fortifications: 50,
  steadingAssets: 50,
  threats: 50,
  threatNoteLength: 1000,
  ownImprovements: 25,
  plans: 25,
  stepsInPlan: 20,
  reminders: 10,
  nameLength: 80,
  remarkLength: 200,
  noteLength: 500,
  paragraphLength: 1500,
  gold: 1_000_000_000,
  /** The largest skill or save modifier, either side of zero. */
  modifier: 50,
  uploadBytes: 10 * 1024 * 1024,
  /** The most that an export holds once unzipped. */
  unpackedBytes: 64 * 1024 * 1024,
  sheetRows: 1000,
  sheetColumns: 256,
  /** In a CSV, blank ones included. */
  sheetCells: 500_000,
  /** As in Excel. */
  cellLength: 32_767,
  /** In one workbook, or tables on one page of Markdown. */
  sheets: 25,
  /** The most that a workbook holds once unzipped. */
  workbookBytes: 16 * 1024 * 1024,
  /** In a character's or a table's JSON. */
  jsonValues: 500_000,
  /** The highest number on an uploaded table. */
  tableFaces: 1000,
  resultLength: 2000,
  /** How many restores in a row can be undone. */
  replacedCampaigns: 3,
  /** All the campaigns that one server plays. An action takes a kilobyte or two. */
  serverBytes: 250 * 1024 * 1024,
  /** All the campaigns that a server's restores have replaced, besides the latest. */
  olderCopyBytes: 32 * 1024 * 1024,
  /** How long a server that has removed the bot keeps its campaigns. */
  daysKeptAfterRemoval: 30,
} as const;
