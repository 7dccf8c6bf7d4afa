import { control, word } from "../control.ts";

export const claimAndPlay = control("turn-claim", word);
export const askNewcomer = control("turn-ask-newcomer");
