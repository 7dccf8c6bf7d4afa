CREATE TABLE `table_dice` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`table` text NOT NULL,
	`dice` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
