CREATE TABLE `fortifications` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`note` text,
	`lost_in` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `fortifications_by_loss` ON `fortifications` (`campaign_id`,`lost_in`);--> statement-breakpoint
CREATE TABLE `loose_ends` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`title` text NOT NULL,
	`advice` text NOT NULL,
	`project_id` text,
	`box` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`project_id`) REFERENCES `projects`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `loose_ends_by_project` ON `loose_ends` (`campaign_id`,`project_id`);--> statement-breakpoint
CREATE TABLE `neighbours` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`note` text,
	`lost_in` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `neighbours_by_loss` ON `neighbours` (`campaign_id`,`lost_in`);--> statement-breakpoint
CREATE TABLE `projects` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`book` text,
	`steps` text NOT NULL,
	`ticked` text NOT NULL,
	`rewarded` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `reminders` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`season` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `steading_assets` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`note` text,
	`lost_in` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `steading_assets_by_loss` ON `steading_assets` (`campaign_id`,`lost_in`);--> statement-breakpoint
ALTER TABLE `steadings` ADD `favoured` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `steadings` ADD `muster` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `steadings` ADD `season_fortunes` integer;--> statement-breakpoint
ALTER TABLE `steadings` ADD `moves_made` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `steadings` ADD `full_seasons` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `steadings` ADD `overhunted_in` integer;--> statement-breakpoint
ALTER TABLE `steadings` ADD `herd` text DEFAULT '{"horses":12,"yearlings":0,"foals":0}' NOT NULL;--> statement-breakpoint
ALTER TABLE `steadings` ADD `treasury` text DEFAULT '{"silver":{"purses":0,"handfuls":0,"coins":0},"gold":{"purses":0,"handfuls":0,"coins":0}}' NOT NULL;--> statement-breakpoint
CREATE TEMP TABLE `new_to_the_book` (`book` text, `title` text COLLATE NOCASE);--> statement-breakpoint
INSERT INTO `new_to_the_book` VALUES ('aurochs', 'Aurochs Hunting'), ('trades', 'Expanded Trades'),
	('herd', 'Herd of Horses'), ('reputation', 'Heroic Reputation'), ('inn', 'Inn'), ('palisade', 'Palisade');--> statement-breakpoint
UPDATE `improvements` SET `book` = `new`.`book`, `name` = `new`.`title`
FROM `new_to_the_book` AS `new` WHERE `improvements`.`book` IS NULL AND `new`.`title` = `improvements`.`name`;--> statement-breakpoint
-- Undo would put one of these back as the GM's own, so history is sealed up to the last entry that added or removed one.
UPDATE `journal` SET `state` = 'sealed'
FROM (
	SELECT `campaign_id`, max(`number`) AS `last` FROM `journal`, json_each(`changes`)
	WHERE `state` = 'standing' AND `value` ->> 'kind' = 'improvements' AND EXISTS (
		SELECT 1 FROM `new_to_the_book` WHERE `title` = coalesce(`value` ->> '$.before.name', `value` ->> '$.after.name')
	)
	GROUP BY `campaign_id`
) AS `held`
WHERE `journal`.`campaign_id` = `held`.`campaign_id` AND `state` = 'standing' AND `number` <= `held`.`last`;--> statement-breakpoint
DROP TABLE `new_to_the_book`;
