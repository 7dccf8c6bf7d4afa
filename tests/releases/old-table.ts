/** The servers and people of every release's fixtures, with the same ids each time. */
export function oldTable(discord, place = 0) {
  const guild = discord.addGuild("An old table", { id: String(700000000000000000n + 100n * BigInt(place)) });
  const seat = (name, id, roles = []) => guild.addMember(name, { roles, user: { id } });
  return {
    guild,
    gm: seat("Gwen", "700000000000000001", ["GM"]),
    ana: seat("Ana", "700000000000000002"),
    ben: seat("Ben", "700000000000000003"),
  };
}

/** The controls with which a procedure's question is answered. */
export const answersOn = ({ buttons, selects }) =>
  [...buttons, ...selects].filter(({ custom_id, disabled }) => /^(press|pick|type)\|/.test(custom_id) && !disabled);

/** Uses one of those controls. `pick` chooses among the entries of a list, and `typed` goes in a form. */
export async function answerWith(actor, message, { custom_id, options }, pick, typed: string) {
  if (options) return actor.select(message, pick(options).value, custom_id);
  const answer = await actor.press(message, custom_id);
  return answer.modal ? actor.submit(answer, { answer: typed }) : answer;
}
