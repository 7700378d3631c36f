CREATE TABLE "rating_changes" (
	"player_id" text NOT NULL,
	"number" integer NOT NULL,
	"match_id" text NOT NULL,
	"opponent_id" text,
	"before" double precision NOT NULL,
	"after" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "rating_changes_player_id_number_pk" PRIMARY KEY("player_id","number"),
	CONSTRAINT "rating_changes_once" UNIQUE("match_id","player_id")
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"player_id" text PRIMARY KEY NOT NULL,
	"rating" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"volatility" double precision NOT NULL,
	"matches" integer NOT NULL,
	"opponents" integer NOT NULL,
	"rated_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "mutes" (
	"player_id" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "remarks" (
	"match_id" text NOT NULL,
	"player_id" text NOT NULL,
	"phrase" text NOT NULL,
	"number" integer NOT NULL,
	"said_at" timestamp with time zone NOT NULL,
	"rested_at" timestamp with time zone NOT NULL,
	CONSTRAINT "remarks_match_id_player_id_pk" PRIMARY KEY("match_id","player_id")
);
--> statement-breakpoint
ALTER TABLE "rating_changes" ADD CONSTRAINT "rating_changes_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rating_changes" ADD CONSTRAINT "rating_changes_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rating_changes" ADD CONSTRAINT "rating_changes_opponent_id_players_id_fk" FOREIGN KEY ("opponent_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mutes" ADD CONSTRAINT "mutes_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "remarks" ADD CONSTRAINT "remarks_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "remarks" ADD CONSTRAINT "remarks_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "rating_changes_pair" ON "rating_changes" USING btree ("opponent_id","player_id");--> statement-breakpoint
CREATE INDEX "ratings_recent" ON "ratings" USING btree ("rated_at");--> statement-breakpoint
CREATE INDEX "remarks_player" ON "remarks" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "players_profile" ON "players" USING btree (left(encode(sha256("players"."id"::bytea), 'hex'), 20));