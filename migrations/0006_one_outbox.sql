CREATE TABLE `calls` (
	`campaign_id` text NOT NULL,
	`topic` text NOT NULL,
	`keys` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `topic`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `clocks` (
	`campaign_id` text NOT NULL,
	`game` text NOT NULL,
	`subject_id` text NOT NULL,
	`hours` integer NOT NULL,
	`channel_id` text NOT NULL,
	`due_at` integer NOT NULL,
	`wake_at` integer,
	`paused` text,
	`seen_at` integer NOT NULL,
	`held` integer NOT NULL,
	`moved` integer NOT NULL,
	`quiet` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `game`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `clocks_by_wake` ON `clocks` (`wake_at`);--> statement-breakpoint
CREATE INDEX `clocks_held` ON `clocks` (`campaign_id`) WHERE held = 1;--> statement-breakpoint
CREATE TABLE `live_messages` (
	`message_id` text PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`place` text NOT NULL,
	`campaign_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`thing` text NOT NULL,
	`page` integer NOT NULL,
	`digest` text NOT NULL,
	`final` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `live_messages_by_thing` ON `live_messages` (`guild_id`,`place`,`thing`);--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`guild_id` text NOT NULL,
	`campaign_id` text,
	`channel_id` text NOT NULL,
	`message_id` text,
	`game` text,
	`thing` text,
	`page` integer NOT NULL,
	`content` text NOT NULL,
	`user_ids` text NOT NULL,
	`answers` text,
	`entry` integer,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `outbox_by_campaign` ON `outbox` (`campaign_id`);--> statement-breakpoint
CREATE INDEX `outbox_by_message` ON `outbox` (`message_id`);--> statement-breakpoint
CREATE TABLE `reports` (
	`campaign_id` text NOT NULL,
	`entry` integer NOT NULL,
	`channel_id` text NOT NULL,
	`message_id` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `entry`, `message_id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `reviews` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`thorough` integer NOT NULL
);
--> statement-breakpoint
INSERT INTO `clocks` (`campaign_id`, `game`, `subject_id`, `hours`, `channel_id`, `due_at`, `wake_at`, `paused`, `seen_at`, `held`, `moved`, `quiet`)
SELECT `campaign_id`, 'village', `week_id`, `hours`, `channel_id`, `due_at`, `wake_at`, `paused`,
	-- Nothing says when the bot went down. A deadline that has passed since gets its last quarter back.
	iif(`due_at` < unixepoch() * 1000, `due_at` - `hours` * 900000, unixepoch() * 1000), 0,
	EXISTS (SELECT 1 FROM `votes` WHERE `votes`.`campaign_id` = `deadlines`.`campaign_id`), 0
FROM `deadlines`;--> statement-breakpoint
INSERT INTO `outbox` (`id`, `kind`, `guild_id`, `campaign_id`, `channel_id`, `game`, `thing`, `page`, `content`, `user_ids`)
SELECT `nonce`, iif(`reminder`, 'reminder', 'deadline'), `guild_id`, `campaign_id`, `unposted`.`channel_id`, 'village', iif(`reminder`, NULL, 'board|'), 0, '{}', '[]'
FROM `unposted` JOIN `campaigns` ON `campaigns`.`id` = `unposted`.`campaign_id`;--> statement-breakpoint
DROP TABLE `deadlines`;--> statement-breakpoint
DROP TABLE `unposted`;