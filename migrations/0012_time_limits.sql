CREATE TABLE `time_limits` (
	`campaign_id` text NOT NULL,
	`id` text NOT NULL,
	`game` text NOT NULL,
	`hours` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
