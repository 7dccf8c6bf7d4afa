ALTER TABLE `weeks` ADD `procedure_id` text;--> statement-breakpoint
-- It is known only for a challenge's latest week, and only until the dice for that week are being rolled.
UPDATE `weeks` SET `procedure_id` = `challenges`.`procedure_id`
FROM `challenges` JOIN `procedures`
ON `procedures`.`campaign_id` = `challenges`.`campaign_id` AND `procedures`.`id` = `challenges`.`procedure_id`
WHERE `challenges`.`campaign_id` = `weeks`.`campaign_id` AND `challenges`.`id` = `weeks`.`challenge_id`
AND `challenges`.`state` = 'playing' AND `challenges`.`week` = `weeks`.`number` AND NOT `procedures`.`open`;
