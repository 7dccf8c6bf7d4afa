/** A fault that only the operator can mend. Its message is the one line that they see. */
export class SetupError extends Error {}
