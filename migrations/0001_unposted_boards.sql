CREATE TABLE `unposted` (
	`campaign_id` text PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`nonce` text NOT NULL,
	`reminder` integer NOT NULL,
	`wake_at` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `unposted_by_wake` ON `unposted` (`wake_at`);