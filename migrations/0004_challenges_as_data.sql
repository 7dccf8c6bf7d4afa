CREATE TABLE `own_challenges` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`source` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `twists` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`challenge_id` text NOT NULL,
	`week` integer NOT NULL,
	`kind` text NOT NULL,
	`metric` text,
	`character_id` text,
	`amount` integer NOT NULL,
	`event` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`challenge_id`) REFERENCES `challenges`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `twists_by_challenge` ON `twists` (`campaign_id`,`challenge_id`,`week`);--> statement-breakpoint
ALTER TABLE `challenges` ADD `definition` text DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE `villagers` ADD `skills` text DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE `villagers` ADD `prizes` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
-- Every stored challenge is the book's, and keeps it as it then played.
UPDATE `challenges` SET `definition` = '{"name":"Winter Village","turn":"week","length":12,"lostAfter":3,"level":3,"metrics":[{"id":"food","name":"Food","fullName":null,"start":0,"decay":10,"optional":false,"skills":[{"name":"Survival","bonus":0,"trainedOnly":false},{"name":"Profession (cook)","bonus":-4,"trainedOnly":true},{"name":"Profession (farmer)","bonus":4,"trainedOnly":true}],"worker":"hunter or farmer"},{"id":"warmth","name":"Warmth","fullName":null,"start":0,"decay":5,"optional":false,"skills":[{"name":"Survival","bonus":0,"trainedOnly":false},{"name":"Profession (lumberjack)","bonus":4,"trainedOnly":true}],"worker":"woodcutter"},{"id":"health","name":"Health","fullName":null,"start":0,"decay":0,"optional":false,"skills":[{"name":"Heal","bonus":0,"trainedOnly":false}],"worker":"healer"},{"id":"structure","name":"Structure","fullName":"Structural integrity","start":0,"decay":0,"optional":false,"skills":[{"name":"Profession (carpenter)","bonus":4,"trainedOnly":true}],"worker":"carpenter"},{"id":"morale","name":"Morale","fullName":null,"start":0,"decay":5,"optional":true,"skills":[{"name":"Diplomacy","bonus":0,"trainedOnly":false},{"name":"Perform","bonus":0,"trainedOnly":false}],"worker":"diplomat or performer"}],"events":[{"range":[1,1],"name":"Storm","text":"A gale howls down the valley and peels the thatch from the rafters.","halve":null,"changes":[{"metric":"structure","amount":-10}],"rollTwice":null},{"range":[2,2],"name":"Rat infestation","text":"Rats pour into the granary. Whatever they find, they eat or foul.","halve":{"metric":"food","andLower":"health"},"changes":[],"rollTwice":null},{"range":[3,3],"name":"Plague","text":"A cough goes from door to door, and fever follows it.","halve":null,"changes":[{"metric":"health","amount":-10}],"rollTwice":null},{"range":[4,4],"name":"Severe cold","text":"The well freezes solid, and every hearth devours its woodpile.","halve":null,"changes":[{"metric":"warmth","amount":-10}],"rollTwice":null},{"range":[5,5],"name":"No event","text":"Snow settles softly. For once, winter asks nothing more.","halve":null,"changes":[],"rollTwice":null},{"range":[6,6],"name":"Roll twice","text":null,"halve":null,"changes":[],"rollTwice":4}],"reward":"The thaw comes with every metric above zero.","defeat":"The village empties.","prize":"1 feat, 4 attribute buy points and 1 skill point","boon":6}';--> statement-breakpoint
-- Patching an empty object leaves out the skills that were never entered.
UPDATE `villagers` SET
	`skills` = json_patch('{}', json_object(
		'Survival', `survival`,
		'Profession (cook)', `cook`,
		'Profession (farmer)', `farmer`,
		'Profession (lumberjack)', `lumberjack`,
		'Heal', `heal`,
		'Profession (carpenter)', `carpenter`,
		'Diplomacy', `diplomacy`,
		'Perform', `perform`
	)),
	`prizes` = iif(`wins` = 0, '[]', json_array(
		json_object('prize', '1 feat, 4 attribute buy points and 1 skill point', 'wins', `wins`)
	));--> statement-breakpoint
ALTER TABLE `villagers` DROP COLUMN `survival`;--> statement-breakpoint
ALTER TABLE `villagers` DROP COLUMN `cook`;--> statement-breakpoint
ALTER TABLE `villagers` DROP COLUMN `farmer`;--> statement-breakpoint
ALTER TABLE `villagers` DROP COLUMN `lumberjack`;--> statement-breakpoint
ALTER TABLE `villagers` DROP COLUMN `heal`;--> statement-breakpoint
ALTER TABLE `villagers` DROP COLUMN `carpenter`;--> statement-breakpoint
ALTER TABLE `villagers` DROP COLUMN `diplomacy`;--> statement-breakpoint
ALTER TABLE `villagers` DROP COLUMN `perform`;--> statement-breakpoint
ALTER TABLE `villagers` DROP COLUMN `wins`;--> statement-breakpoint
UPDATE `weeks` SET `events` = (
	SELECT json_group_array(
		CASE `value` WHEN 'storm' THEN 0 WHEN 'rats' THEN 1 WHEN 'plague' THEN 2 WHEN 'cold' THEN 3 WHEN 'calm' THEN 4 ELSE 5 END
		ORDER BY `key`
	) FROM json_each(`weeks`.`events`)
);--> statement-breakpoint
-- Undo checks that a week is still as its entry left it.
UPDATE `journal` SET `changes` = (
	SELECT json_group_array(
		json(iif(`weeks`.`id` IS NULL, `value`, json_set(`value`, '$.after.events', json(`weeks`.`events`)))) ORDER BY `key`
	)
	FROM json_each(`journal`.`changes`) LEFT JOIN `weeks`
	ON `value` ->> 'kind' = 'weeks' AND `weeks`.`campaign_id` = `journal`.`campaign_id` AND `weeks`.`id` = `value` ->> 'id'
)
WHERE `state` = 'standing' AND `changes` LIKE '%"kind":"weeks"%';--> statement-breakpoint
-- Undo cannot put back a skill's own column, so history is sealed up to the last entry that changed a villager.
UPDATE `journal` SET `state` = 'sealed'
FROM (
	SELECT `campaign_id`, max(`number`) AS `last` FROM `journal`
	WHERE `state` = 'standing' AND `changes` LIKE '%"kind":"villagers"%'
	GROUP BY `campaign_id`
) AS `held`
WHERE `journal`.`campaign_id` = `held`.`campaign_id` AND `state` = 'standing' AND `number` <= `held`.`last`;
