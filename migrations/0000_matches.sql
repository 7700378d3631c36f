CREATE TABLE "players" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"ticket" text,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "players_ticket_unique" UNIQUE("ticket")
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"player_id" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "matches" (
	"id" text PRIMARY KEY NOT NULL,
	"format" smallint NOT NULL,
	"version" integer NOT NULL,
	"kind" text NOT NULL,
	"code" text,
	"rules" jsonb NOT NULL,
	"clocks" jsonb NOT NULL,
	"phase" text NOT NULL,
	"fleets" jsonb NOT NULL,
	"ready" jsonb NOT NULL,
	"first" smallint,
	"flags" jsonb NOT NULL,
	"winner" smallint,
	"reason" text,
	"series" jsonb NOT NULL,
	"next_id" text,
	"deadline" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	"started_at" timestamp with time zone,
	"ended_at" timestamp with time zone,
	CONSTRAINT "matches_code_unique" UNIQUE("code"),
	CONSTRAINT "matches_result" CHECK (("matches"."phase" = 'over') = ("matches"."reason" is not null))
);
--> statement-breakpoint
CREATE TABLE "moves" (
	"match_id" text NOT NULL,
	"number" smallint NOT NULL,
	"seat" smallint NOT NULL,
	"cells" smallint[] NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"author" text NOT NULL,
	CONSTRAINT "moves_match_id_number_pk" PRIMARY KEY("match_id","number")
);
--> statement-breakpoint
CREATE TABLE "seats" (
	"match_id" text NOT NULL,
	"seat" smallint NOT NULL,
	"player_id" text,
	"bot" text,
	"seen_at" timestamp with time zone NOT NULL,
	"expected_at" timestamp with time zone NOT NULL,
	"heard_at" timestamp with time zone NOT NULL,
	"arrived" boolean NOT NULL,
	CONSTRAINT "seats_match_id_seat_pk" PRIMARY KEY("match_id","seat"),
	CONSTRAINT "seats_one_each" UNIQUE("player_id","match_id"),
	CONSTRAINT "seats_two" CHECK ("seats"."seat" in (0, 1)),
	CONSTRAINT "seats_occupant" CHECK ("seats"."player_id" is null or "seats"."bot" is null)
);
--> statement-breakpoint
CREATE TABLE "uptime" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"stamped_at" timestamp with time zone NOT NULL,
	CONSTRAINT "uptime_one_row" CHECK ("uptime"."id")
);
--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "moves" ADD CONSTRAINT "moves_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sessions_player" ON "sessions" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "matches_running" ON "matches" USING btree ("phase","created_at") WHERE phase <> 'over';--> statement-breakpoint
CREATE INDEX "matches_deadline" ON "matches" USING btree ("deadline") WHERE phase <> 'over';