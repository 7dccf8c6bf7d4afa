/** Something the rules or the limits do not allow. Its message is shown, privately, and nothing is saved. */
export class Refusal extends Error {}
