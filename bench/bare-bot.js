// The least that a bot which keeps anything can do: one durable write, then a fixed embed.
import Sqlite from "better-sqlite3";
import { Client, EmbedBuilder, Events, GatewayIntentBits, SlashCommandBuilder } from "discord.js";

const db = new Sqlite(process.env.DATABASE_PATH);
db.pragma("journal_mode = WAL");
db.pragma("synchronous = FULL");
db.exec("CREATE TABLE IF NOT EXISTS notes (id INTEGER PRIMARY KEY, guild TEXT, user TEXT, at INTEGER)");
const note = db.prepare("INSERT INTO notes (guild, user, at) VALUES (?, ?, ?)");

const embed = new EmbedBuilder().setTitle("Noted").setDescription("It is written down.");

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  shards: "auto",
  rest: { api: process.env.DISCORD_API_URL },
});

client.on(Events.InteractionCreate, async (interaction) => {
  note.run(interaction.guildId, interaction.user.id, Date.now());
  await interaction.reply({ embeds: [embed] }).catch(() => {});
});

client.once(Events.ClientReady, async () => {
  await client.application.commands.set([new SlashCommandBuilder().setName("note").setDescription("Write a note")]);
  console.log('"Ready"');
});

process.on("SIGTERM", () => process.exit());

await client.login(process.env.DISCORD_TOKEN);
