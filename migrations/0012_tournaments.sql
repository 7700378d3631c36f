CREATE TABLE "tournament_entrants" (
	"code" text NOT NULL,
	"number" integer NOT NULL,
	"player_id" text,
	"name" text NOT NULL,
	"status" text NOT NULL,
	"seed" smallint,
	"joined_at" timestamp with time zone NOT NULL,
	CONSTRAINT "tournament_entrants_code_number_pk" PRIMARY KEY("code","number"),
	CONSTRAINT "tournament_entrants_once" UNIQUE("player_id","code")
);
--> statement-breakpoint
CREATE TABLE "tournament_hosts" (
	"code" text NOT NULL,
	"player_id" text NOT NULL,
	"since" timestamp with time zone NOT NULL,
	CONSTRAINT "tournament_hosts_code_player_id_pk" PRIMARY KEY("code","player_id")
);
--> statement-breakpoint
CREATE TABLE "tournament_pairings" (
	"code" text NOT NULL,
	"number" integer NOT NULL,
	"entrants" jsonb NOT NULL,
	"slot" smallint,
	"match_id" text,
	"outcome" text,
	"winner" integer,
	"shots" smallint NOT NULL,
	"ended_at" timestamp with time zone,
	CONSTRAINT "tournament_pairings_code_number_pk" PRIMARY KEY("code","number"),
	CONSTRAINT "tournament_pairings_match_id_unique" UNIQUE("match_id")
);
--> statement-breakpoint
CREATE TABLE "tournaments" (
	"code" text PRIMARY KEY NOT NULL,
	"version" integer NOT NULL,
	"host_key" text NOT NULL,
	"name" text NOT NULL,
	"format" text NOT NULL,
	"rules" jsonb NOT NULL,
	"clocks" jsonb NOT NULL,
	"minutes" smallint NOT NULL,
	"listed" boolean NOT NULL,
	"generated_names" boolean NOT NULL,
	"phase" text NOT NULL,
	"locked" boolean NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"starts_at" timestamp with time zone,
	"started_at" timestamp with time zone,
	"ends_at" timestamp with time zone,
	"paused_at" timestamp with time zone,
	"due_at" timestamp with time zone
);
--> statement-breakpoint
ALTER TABLE "results" ADD COLUMN "on_voyage" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "alias" text;--> statement-breakpoint
ALTER TABLE "tournament_entrants" ADD CONSTRAINT "tournament_entrants_code_tournaments_code_fk" FOREIGN KEY ("code") REFERENCES "public"."tournaments"("code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tournament_entrants" ADD CONSTRAINT "tournament_entrants_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tournament_hosts" ADD CONSTRAINT "tournament_hosts_code_tournaments_code_fk" FOREIGN KEY ("code") REFERENCES "public"."tournaments"("code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tournament_hosts" ADD CONSTRAINT "tournament_hosts_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tournament_pairings" ADD CONSTRAINT "tournament_pairings_code_tournaments_code_fk" FOREIGN KEY ("code") REFERENCES "public"."tournaments"("code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tournament_pairings" ADD CONSTRAINT "tournament_pairings_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "tournament_hosts_player" ON "tournament_hosts" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "tournaments_due" ON "tournaments" USING btree ("due_at") WHERE due_at is not null;--> statement-breakpoint
CREATE INDEX "tournaments_unfinished" ON "tournaments" USING btree ("phase") WHERE phase <> 'over';