import { ComponentType, ApplicationCommandOptionType as Type } from "discord-api-types/v10";
import { seededDice } from "../../src/domain/engine/dice.ts";

const GAMES = /^(winterturn|winter|season|steading|village|character|bond|asset|undo|inbox)\b/;
const NOT_PLAY = /import|forecast|retire/;
const STAPLES = ["winterturn", "winterturn", "season", "village board", "village start"];

/** Plays all three games at random through Discord, with the longest names and the widest numbers that it allows. */
export async function wander({ discord, gm, ana, ben }, seed, steps) {
  const dice = seededDice(seed);
  const pick = (items) => items[dice(items.length) - 1];
  const name = (length = 80) =>
    `${pick(["Frédéric", "@everyone", "🐺", '"Bo"'])} ${dice(1e6)}`.padEnd(pick([0, length]), "w");
  const commands = discord.commands.filter((command) => GAMES.test(command.name) && !NOT_PLAY.test(command.name));

  async function valueFor(who, command, option) {
    if (option.choices?.length) return pick(option.choices).value;
    if (option.autocomplete)
      return pick([...(await who.autocomplete(command.name, option.name)).choices, { value: name() }]).value;
    if (option.type === Type.Integer)
      return pick([option.min_value, option.max_value, Math.min(option.max_value, option.min_value + dice(9))]);
    if (option.type === Type.Boolean) return dice(2) === 1;
    return option.type === Type.User ? pick([ana, ben]) : name(option.max_length);
  }

  async function type(who) {
    const staple = dice(3) > 1 ? pick(STAPLES) : "";
    const command = pick(commands.filter((each) => each.name.startsWith(staple)));
    const options = {};
    for (const option of command.options) {
      const isWanted = option.required || dice(option.name === "character" ? 2 : 4) === 1;
      if (isWanted) options[option.name] = await valueFor(who, command, option);
    }
    return who.command(command.name, options);
  }

  async function use(who, message) {
    const control = pick(
      [...message.buttons, ...message.selects.filter((each) => each.options)].filter((each) => !each.disabled),
    );
    if (control.options) return who.select(message, pick(control.options).value, control.custom_id);
    const answer = await who.press(message, control.custom_id);
    if (!answer.modal) return answer;
    const entries = answer.modal.fields.map(({ component }) => [
      component.custom_id,
      component.type === ComponentType.TextInput
        ? pick([`${dice(6)}`, name(component.max_length)]).slice(0, component.max_length)
        : pick(component.options).value,
    ]);
    return who.submit(answer, Object.fromEntries(entries));
  }

  for (const player of [gm, ana, ben])
    await player.command("character add", { name: name(), level: dice(20), gold: dice(3000) });
  for (let step = 0; step < steps; step++) {
    const who = pick([gm, gm, ana, ben]);
    const live = who.messages.filter(({ buttons }) => buttons.some(({ disabled }) => !disabled)).slice(-3);
    await (live.length > 0 && dice(3) > 1 ? use(who, pick(live)) : type(who));
  }
}
