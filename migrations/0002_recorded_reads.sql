ALTER TABLE `journal` ADD `kind` text DEFAULT 'action' NOT NULL;--> statement-breakpoint
ALTER TABLE `journal` RENAME COLUMN `relied_on` TO `reads`;--> statement-breakpoint
UPDATE `journal` SET `reads` = 'null', `kind` = iif(`state` = 'standing' AND `changes` = '[]', 'restore', 'action');
