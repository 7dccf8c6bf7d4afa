CREATE TABLE `sizes` (
	`campaign_id` text PRIMARY KEY NOT NULL,
	`bytes` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `erasures` (
	`guild_id` text NOT NULL,
	`fingerprint` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`guild_id`, `fingerprint`)
);
--> statement-breakpoint
CREATE TABLE `veils` (
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`themes` text NOT NULL,
	PRIMARY KEY(`guild_id`, `user_id`)
);
--> statement-breakpoint
ALTER TABLE `campaigns` ADD `vacant` integer DEFAULT false NOT NULL;--> statement-breakpoint
INSERT INTO `veils` SELECT `guild_id`, `user_id`, json_group_array(DISTINCT `theme`.`value`)
FROM `members` JOIN `campaigns` ON `campaigns`.`id` = `members`.`campaign_id`, json_each(`members`.`veils`) AS `theme`
WHERE `active` AND `user_id` IS NOT NULL GROUP BY `guild_id`, `user_id`;--> statement-breakpoint
ALTER TABLE `members` DROP COLUMN `veils`;--> statement-breakpoint
INSERT INTO `sizes` SELECT `campaign_id`, sum(200 + octet_length(`summary`) + octet_length(`story`) + octet_length(`rolled`) + octet_length(`reads`) + octet_length(`changes`))
FROM `journal` GROUP BY `campaign_id`;--> statement-breakpoint
UPDATE `villagers` SET `caster` = iif(`caster` < 1, NULL, `caster`), `caster_asked` = iif(`caster_asked` < 1, NULL, `caster_asked`)
WHERE `caster` < 1 OR `caster_asked` < 1;--> statement-breakpoint
-- Undo must not write such a caster level back.
UPDATE `journal` SET `state` = 'sealed' FROM (
	SELECT `campaign_id` AS `campaign`, max(`number`) AS `last` FROM `journal`
	WHERE `state` = 'standing' AND (`changes` GLOB '*"caster":[-0]*' OR `changes` GLOB '*"casterAsked":[-0]*') GROUP BY `campaign_id`
) WHERE `campaign_id` = `campaign` AND `number` <= `last` AND `state` = 'standing';--> statement-breakpoint
-- The Winter Turn and the steading each filed their actions under a year of their own. Each entry takes the other's if that was later.
UPDATE `journal` SET `year` = `later` FROM (
	SELECT `marked`.`number` AS `entry`, `other`.`year` AS `later` FROM (
		SELECT `number`, iif(`game` = 'steading',
			max(iif(`game` = 'winter-turn', `number`, NULL)) OVER `so_far`,
			max(iif(`game` = 'steading', `number`, NULL)) OVER `so_far`) AS `previous`
		FROM `journal` WHERE `game` IN ('steading', 'winter-turn') AND `state` <> 'undone'
		WINDOW `so_far` AS (PARTITION BY `campaign_id` ORDER BY `number`)
	) AS `marked` JOIN `journal` AS `other` ON `other`.`number` = `marked`.`previous`
) WHERE `number` = `entry` AND `year` < `later`;
