import { DiscordAPIError, type RawFile, type REST, RESTJSONErrorCodes, Routes } from "discord.js";

/** When Discord's receipt is lost, the response is sent again, and Discord says that the first one arrived. */
function unlessDelivered(error: unknown): void {
  const delivered = RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
  if (!(error instanceof DiscordAPIError && error.code === delivered)) throw error;
}

/** Settles once Discord has an interaction's first response, and throws if it was refused or lost. */
export async function sendFirstResponse(
  rest: REST,
  { id, token }: { readonly id: string; readonly token: string },
  body: object,
  files?: RawFile[],
): Promise<void> {
  await rest.post(Routes.interactionCallback(id, token), { auth: false, body, files }).catch(unlessDelivered);
}
