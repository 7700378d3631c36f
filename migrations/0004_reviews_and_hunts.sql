CREATE TABLE "hidden_fleets" (
	"id" text PRIMARY KEY NOT NULL,
	"sender_id" text,
	"rules" jsonb NOT NULL,
	"fleet" text NOT NULL,
	"hidden_at" timestamp with time zone,
	"par" smallint
);
--> statement-breakpoint
CREATE TABLE "hunts" (
	"fleet_id" text NOT NULL,
	"player_id" text NOT NULL,
	"cells" smallint[] NOT NULL,
	"counts" boolean NOT NULL,
	"over" boolean NOT NULL,
	"started_at" timestamp with time zone NOT NULL,
	"last_shot_at" timestamp with time zone NOT NULL,
	"aim" real,
	"luck" real,
	CONSTRAINT "hunts_fleet_id_player_id_pk" PRIMARY KEY("fleet_id","player_id")
);
--> statement-breakpoint
CREATE TABLE "reviews" (
	"match_id" text PRIMARY KEY NOT NULL,
	"format" smallint NOT NULL,
	"first_aim" real,
	"second_aim" real,
	"review" json NOT NULL
);
--> statement-breakpoint
ALTER TABLE "hidden_fleets" ADD CONSTRAINT "hidden_fleets_sender_id_players_id_fk" FOREIGN KEY ("sender_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "hunts" ADD CONSTRAINT "hunts_fleet_id_hidden_fleets_id_fk" FOREIGN KEY ("fleet_id") REFERENCES "public"."hidden_fleets"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "hunts" ADD CONSTRAINT "hunts_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "hidden_fleets_sender" ON "hidden_fleets" USING btree ("sender_id","hidden_at");--> statement-breakpoint
CREATE UNIQUE INDEX "hidden_fleets_one_draft" ON "hidden_fleets" USING btree ("sender_id") WHERE hidden_at is null;--> statement-breakpoint
CREATE INDEX "hunts_player" ON "hunts" USING btree ("player_id","started_at");