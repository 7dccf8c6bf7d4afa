CREATE TABLE `campaigns` (
	`id` text PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`channel_id` text,
	`name` text NOT NULL,
	`active` integer NOT NULL,
	`replaces` text
);
--> statement-breakpoint
CREATE INDEX `campaigns_by_guild` ON `campaigns` (`guild_id`);--> statement-breakpoint
CREATE INDEX `campaigns_set_aside` ON `campaigns` (`id`) WHERE active = 0;--> statement-breakpoint
CREATE INDEX `campaigns_by_replaced` ON `campaigns` (`replaces`);--> statement-breakpoint
CREATE TABLE `characters` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`player_id` text,
	`level` integer NOT NULL,
	`gold` integer NOT NULL,
	`persuasion` integer,
	`con_save` integer,
	`retired` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`player_id`) REFERENCES `members`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `gms` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`member_id` text,
	`role_id` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`member_id`) REFERENCES `members`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `members` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`user_id` text,
	`name` text,
	`veils` text NOT NULL,
	`real_dice` integer NOT NULL,
	`pings` integer NOT NULL,
	`seen_as_gm` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `members_by_user` ON `members` (`user_id`,`campaign_id`);--> statement-breakpoint
CREATE TABLE `procedures` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`game` text NOT NULL,
	`kind` text NOT NULL,
	`title` text NOT NULL,
	`subject_id` text,
	`character_id` text,
	`member_id` text,
	`open` integer NOT NULL,
	`token` text NOT NULL,
	`queue` text NOT NULL,
	`tape` text NOT NULL,
	`log` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `procedures_by_open` ON `procedures` (`campaign_id`,`open`);--> statement-breakpoint
CREATE TABLE `settings` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`victims` text NOT NULL,
	`missing_target` text NOT NULL,
	`village_order` text NOT NULL,
	`village_votes` text NOT NULL,
	`planner` integer NOT NULL,
	`real_dice` integer NOT NULL,
	`veils` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `servers` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`bot_id` text NOT NULL,
	`left_at` integer
);
--> statement-breakpoint
CREATE TABLE `shards` (
	`id` integer PRIMARY KEY NOT NULL,
	`count` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `journal` (
	`number` integer PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`at` integer NOT NULL,
	`member_id` text,
	`game` text NOT NULL,
	`year` integer NOT NULL,
	`character_id` text,
	`summary` text NOT NULL,
	`secret` integer NOT NULL,
	`state` text NOT NULL,
	`story` text NOT NULL,
	`rolled` text NOT NULL,
	`relied_on` text NOT NULL,
	`changes` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `journal_by_campaign` ON `journal` (`campaign_id`);--> statement-breakpoint
CREATE INDEX `journal_standing` ON `journal` (`campaign_id`) WHERE state = 'standing';--> statement-breakpoint
CREATE INDEX `journal_by_year` ON `journal` (`campaign_id`,`year`) WHERE story <> '[]';--> statement-breakpoint
CREATE INDEX `journal_by_game` ON `journal` (`campaign_id`,`game`) WHERE story <> '[]';--> statement-breakpoint
CREATE INDEX `journal_by_character` ON `journal` (`campaign_id`,`character_id`) WHERE story <> '[]';--> statement-breakpoint
CREATE TABLE `previews` (
	`id` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`kind` text NOT NULL,
	`expires_at` integer NOT NULL,
	`contents` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `cues` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`season` text NOT NULL,
	`year` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `friendships` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`resident_id` text NOT NULL,
	`member_id` text NOT NULL,
	`winter_id` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`resident_id`) REFERENCES `residents`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`member_id`) REFERENCES `members`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `friendships_by_winter` ON `friendships` (`campaign_id`,`winter_id`);--> statement-breakpoint
CREATE INDEX `friendships_by_resident` ON `friendships` (`campaign_id`,`resident_id`);--> statement-breakpoint
CREATE TABLE `improvements` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`book` text,
	`on_fields` integer NOT NULL,
	`surplus` integer NOT NULL,
	`season` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `residents` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`note` text,
	`lost_in` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `residents_by_loss` ON `residents` (`campaign_id`,`lost_in`);--> statement-breakpoint
CREATE TABLE `resources` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`note` text,
	`lost_in` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `resources_by_loss` ON `resources` (`campaign_id`,`lost_in`);--> statement-breakpoint
CREATE TABLE `steadings` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`size` text NOT NULL,
	`fortunes` integer NOT NULL,
	`surplus` integer NOT NULL,
	`population` integer NOT NULL,
	`prosperity` integer NOT NULL,
	`defenses` integer NOT NULL,
	`debilities` text NOT NULL,
	`year` integer NOT NULL,
	`season` text,
	`turned` integer NOT NULL,
	`turn_id` text NOT NULL,
	`procedure_id` text,
	`blessed` integer NOT NULL,
	`harvest_of` integer,
	`owed` integer NOT NULL,
	`mild_winter_id` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `threats` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`note` text,
	`severity` integer NOT NULL,
	`revealed` integer NOT NULL,
	`resolved` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `threats_by_resolved` ON `threats` (`campaign_id`,`resolved`);--> statement-breakpoint
CREATE TABLE `journeys` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`winter_id` text NOT NULL,
	`travellers` text NOT NULL,
	`shielded` text NOT NULL,
	`legs` integer NOT NULL,
	`walked` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`winter_id`) REFERENCES `winters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `journeys_by_winter` ON `journeys` (`campaign_id`,`winter_id`);--> statement-breakpoint
CREATE TABLE `challenges` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`number` integer NOT NULL,
	`state` text NOT NULL,
	`morale` integer NOT NULL,
	`bonus` integer,
	`week` integer NOT NULL,
	`metrics` text NOT NULL,
	`runs` text NOT NULL,
	`procedure_id` text,
	`deadline_hours` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`procedure_id`) REFERENCES `procedures`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `challenges_by_number` ON `challenges` (`campaign_id`,`number`);--> statement-breakpoint
CREATE TABLE `deadlines` (
	`campaign_id` text PRIMARY KEY NOT NULL,
	`week_id` text NOT NULL,
	`hours` integer NOT NULL,
	`channel_id` text NOT NULL,
	`due_at` integer NOT NULL,
	`wake_at` integer,
	`paused` text,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `deadlines_by_wake` ON `deadlines` (`wake_at`);--> statement-breakpoint
CREATE TABLE `seats` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`challenge_id` text NOT NULL,
	`character_id` text NOT NULL,
	`excused` integer NOT NULL,
	`worked` integer NOT NULL,
	`standing_order` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`challenge_id`) REFERENCES `challenges`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `seats_by_challenge` ON `seats` (`campaign_id`,`challenge_id`);--> statement-breakpoint
CREATE TABLE `villagers` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`character_id` text NOT NULL,
	`survival` integer,
	`cook` integer,
	`farmer` integer,
	`lumberjack` integer,
	`heal` integer,
	`carpenter` integer,
	`diplomacy` integer,
	`perform` integer,
	`caster` integer,
	`caster_asked` integer,
	`wins` integer NOT NULL,
	`boon_from` text,
	`boon` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `votes` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`week_id` text NOT NULL,
	`character_id` text NOT NULL,
	`member_id` text,
	`metric` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`week_id`) REFERENCES `weeks`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`member_id`) REFERENCES `members`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `weeks` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`challenge_id` text NOT NULL,
	`number` integer NOT NULL,
	`metrics` text NOT NULL,
	`events` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`challenge_id`) REFERENCES `challenges`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `weeks_by_challenge` ON `weeks` (`campaign_id`,`challenge_id`,`number`);--> statement-breakpoint
CREATE TABLE `assets` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`character_id` text NOT NULL,
	`name` text NOT NULL,
	`tier` text NOT NULL,
	`threatened` integer NOT NULL,
	`omen` integer NOT NULL,
	`perk` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `assets_by_character` ON `assets` (`campaign_id`,`character_id`);--> statement-breakpoint
CREATE TABLE `effects` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`character_id` text NOT NULL,
	`kind` text NOT NULL,
	`levels` integer NOT NULL,
	`person_id` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `effects_by_character` ON `effects` (`campaign_id`,`character_id`);--> statement-breakpoint
CREATE TABLE `obligations` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`character_id` text NOT NULL,
	`kind` text NOT NULL,
	`text` text NOT NULL,
	`gold` integer NOT NULL,
	`person_id` text,
	`holds` text,
	`asset_id` text,
	`winter` integer NOT NULL,
	`open` integer NOT NULL,
	`note` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `obligations_by_open` ON `obligations` (`campaign_id`,`open`,`character_id`);--> statement-breakpoint
CREATE TABLE `people` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`character_id` text NOT NULL,
	`name` text NOT NULL,
	`true_love` text,
	`marriage` text,
	`confidant` text,
	`parental` text,
	`cause` text NOT NULL,
	`dependent` integer NOT NULL,
	`dead` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `people_by_character` ON `people` (`campaign_id`,`character_id`);--> statement-breakpoint
CREATE TABLE `table_rows` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`table` text NOT NULL,
	`from` integer NOT NULL,
	`to` integer NOT NULL,
	`result` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `turns` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`character_id` text NOT NULL,
	`winter_id` text NOT NULL,
	`step` integer NOT NULL,
	`activity` text,
	`living_paid` integer NOT NULL,
	`living_debt_id` text,
	`refundable` integer,
	`net_gold` integer NOT NULL,
	`party_xp` integer NOT NULL,
	`highlights` text NOT NULL,
	`gained` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`winter_id`) REFERENCES `winters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `turns_by_winter` ON `turns` (`campaign_id`,`winter_id`,`character_id`);--> statement-breakpoint
CREATE TABLE `winters` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`number` integer NOT NULL,
	`open` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `winters_by_number` ON `winters` (`campaign_id`,`number`);