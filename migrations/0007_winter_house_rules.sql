CREATE TABLE `house_tables` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`table` text NOT NULL,
	`rows` text NOT NULL,
	`in_use` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `lost_assets` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`character_id` text NOT NULL,
	`name` text NOT NULL,
	`winter` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `lost_assets_by_winter` ON `lost_assets` (`campaign_id`,`winter`,`character_id`);--> statement-breakpoint
ALTER TABLE `settings` ADD `prices` text DEFAULT '{"while-away":12,"personal":120,"build":600,"keep":12,"personalStep":50,"buildStep":100}' NOT NULL;--> statement-breakpoint
ALTER TABLE `assets` ADD `description` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `people` ADD `description` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `people` ADD `changed_in` integer;--> statement-breakpoint
ALTER TABLE `turns` ADD `keep_debt_id` text;--> statement-breakpoint
ALTER TABLE `turns` ADD `opening_gold` integer;--> statement-breakpoint
ALTER TABLE `turns` ADD `prices` text DEFAULT '{"while-away":12,"personal":120,"build":600,"keep":12,"personalStep":50,"buildStep":100}' NOT NULL;--> statement-breakpoint
ALTER TABLE `turns` ADD `table_ids` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
-- The latest winter may be under way, or be reopened by an undo. What spring reads from the sheets was in its turns' stories.
CREATE TEMP TABLE `latest_turns` AS
SELECT `turns`.`campaign_id`, `turns`.`id`, `character_id`, `number` FROM `turns`
JOIN `winters` ON `winters`.`campaign_id` = `turns`.`campaign_id` AND `winters`.`id` = `winter_id`
WHERE `step` > 1 AND `number` = (SELECT max(`number`) FROM `winters` WHERE `campaign_id` = `turns`.`campaign_id`);--> statement-breakpoint
CREATE TEMP TABLE `marked` AS
SELECT `campaign_id`, `turn`.`character_id`, `number`, `line`.`value` ->> 'text' AS `text`
FROM `latest_turns` AS `turn` JOIN `procedures` USING (`campaign_id`, `id`), json_each(`log`) AS `line`
WHERE `line`.`value` ->> 'notable';--> statement-breakpoint
UPDATE `turns` SET `opening_gold` = `gold` - `net_gold` FROM `characters`
WHERE `characters`.`campaign_id` = `turns`.`campaign_id` AND `characters`.`id` = `character_id`
	AND (`turns`.`campaign_id`, `turns`.`id`) IN (SELECT `campaign_id`, `id` FROM `latest_turns`);--> statement-breakpoint
UPDATE `people` SET `changed_in` = `number` FROM `marked`
WHERE `marked`.`campaign_id` = `people`.`campaign_id` AND `marked`.`character_id` = `people`.`character_id`
	AND instr(`text`, `name` || ' ');--> statement-breakpoint
INSERT INTO `lost_assets` (`campaign_id`, `id`, `character_id`, `name`, `winter`)
SELECT `campaign_id`, '0lost' || `rowid`, `character_id`, substr(`text`, 1, length(`text`) - 8), `number`
FROM `marked` WHERE `text` GLOB '?* is lost';--> statement-breakpoint
DROP TABLE `marked`;--> statement-breakpoint
DROP TABLE `latest_turns`;--> statement-breakpoint
-- A matter about someone who is dead is over. The entry that killed them closes it, so that undo opens it again.
CREATE TEMP TABLE `over` AS
SELECT `obligations`.`campaign_id`, `obligations`.`id`, `person_id` FROM `obligations`
JOIN `people` ON `people`.`campaign_id` = `obligations`.`campaign_id` AND `people`.`id` = `person_id`
WHERE `open` AND `dead`;--> statement-breakpoint
UPDATE `obligations` SET `open` = 0 WHERE (`campaign_id`, `id`) IN (SELECT `campaign_id`, `id` FROM `over`);--> statement-breakpoint
-- Undo puts a removed row back whole, so each takes the new columns.
UPDATE `journal` SET `changes` = (
	SELECT json_group_array(json(`change`)) FROM (
		SELECT CASE iif(`value` ->> 'after' IS NULL, `value` ->> 'kind', '')
			WHEN 'people' THEN json_insert(`value`, '$.before.description', '', '$.before.changedIn', NULL)
			WHEN 'assets' THEN json_insert(`value`, '$.before.description', '')
			WHEN 'turns' THEN json_insert(`value`, '$.before.keepDebtId', NULL, '$.before.openingGold', NULL,
				'$.before.tableIds', json('[]'), '$.before.prices',
				json('{"while-away":12,"personal":120,"build":600,"keep":12,"personalStep":50,"buildStep":100}'))
			ELSE `value` END AS `change`
		FROM json_each(`journal`.`changes`)
		UNION ALL
		SELECT json_object('kind', 'obligations', 'id', `over`.`id`, 'before', json('{"open":true}'), 'after', json('{"open":false}'))
		FROM `over`, json_each(`journal`.`changes`)
		WHERE `over`.`campaign_id` = `journal`.`campaign_id` AND `value` ->> 'id' = `person_id` AND `value` ->> '$.after.dead'
	)
)
WHERE `state` = 'standing' AND EXISTS (
	SELECT 1 FROM json_each(`changes`)
	WHERE `value` ->> 'kind' IN ('people', 'assets', 'turns') AND (`value` ->> 'after' IS NULL OR `value` ->> '$.after.dead')
);--> statement-breakpoint
DROP TABLE `over`;

