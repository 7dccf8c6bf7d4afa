/** The server and people of every release's fixtures, with the same ids each time. */
export function oldTable(discord) {
  const guild = discord.addGuild("An old table", { id: "700000000000000000" });
  const seat = (name, id, roles = []) => guild.addMember(name, { roles, user: { id } });
  return {
    gm: seat("Gwen", "700000000000000001", ["GM"]),
    ana: seat("Ana", "700000000000000002"),
    ben: seat("Ben", "700000000000000003"),
  };
}
