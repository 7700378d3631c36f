CREATE TABLE "medals" (
	"player_id" text NOT NULL,
	"medal" text NOT NULL,
	"earned_at" timestamp with time zone NOT NULL,
	CONSTRAINT "medals_player_id_medal_pk" PRIMARY KEY("player_id","medal")
);
--> statement-breakpoint
CREATE TABLE "forgettings" (
	"player_id" text PRIMARY KEY NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "stars" (
	"player_id" text NOT NULL,
	"captain" text NOT NULL,
	"star" smallint NOT NULL,
	"earned_at" timestamp with time zone NOT NULL,
	CONSTRAINT "stars_player_id_captain_star_pk" PRIMARY KEY("player_id","captain","star")
);
--> statement-breakpoint
ALTER TABLE "medals" ADD CONSTRAINT "medals_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "forgettings" ADD CONSTRAINT "forgettings_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stars" ADD CONSTRAINT "stars_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
-- Matches that were already played out earn medals too. They are spaced out, so that new events need not wait for them all.
INSERT INTO "outbox" ("handler", "payload", "due_at")
SELECT 'past-match/medals', jsonb_build_object('matchId', "id"), now() + (row_number() OVER (ORDER BY "ended_at") - 1) * interval '100 milliseconds'
FROM "matches" WHERE "reason" = 'sunk';
