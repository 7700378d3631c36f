CREATE TABLE "rate_limits" (
	"key" text PRIMARY KEY NOT NULL,
	"points" integer NOT NULL,
	"expire" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "mailed_codes" (
	"id" text PRIMARY KEY NOT NULL,
	"address" text NOT NULL,
	"links_to" text,
	"code_hash" text NOT NULL,
	"tries" smallint DEFAULT 0 NOT NULL,
	"proved" boolean DEFAULT false NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ledger" (
	"player_id" text NOT NULL,
	"number" integer NOT NULL,
	"amount" integer NOT NULL,
	"balance" integer NOT NULL,
	"day" date,
	"streak" integer,
	"item" text,
	"at" timestamp with time zone NOT NULL,
	"number_before" integer GENERATED ALWAYS AS (nullif(number - 1, 0)) STORED,
	"balance_before" integer GENERATED ALWAYS AS (balance - amount) STORED,
	CONSTRAINT "ledger_player_id_number_pk" PRIMARY KEY("player_id","number"),
	CONSTRAINT "ledger_link" UNIQUE("player_id","number","balance"),
	CONSTRAINT "ledger_one_check_in" UNIQUE("player_id","day"),
	CONSTRAINT "ledger_one_purchase" UNIQUE("player_id","item"),
	CONSTRAINT "ledger_start" CHECK (number > 1 or (number = 1 and balance = amount)),
	CONSTRAINT "ledger_never_negative" CHECK (balance >= 0),
	CONSTRAINT "ledger_kind" CHECK ((amount > 0 and day is not null and streak is not null and item is null)
        or (amount < 0 and day is null and streak is null and item is not null))
);
--> statement-breakpoint
ALTER TABLE "players" ADD COLUMN "email" text;--> statement-breakpoint
ALTER TABLE "players" ADD COLUMN "zone" text;--> statement-breakpoint
ALTER TABLE "players" ADD COLUMN "outfit" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "mailed_codes" ADD CONSTRAINT "mailed_codes_links_to_players_id_fk" FOREIGN KEY ("links_to") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger" ADD CONSTRAINT "ledger_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger" ADD CONSTRAINT "ledger_chain" FOREIGN KEY ("player_id","number_before","balance_before") REFERENCES "public"."ledger"("player_id","number","balance") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "players" ADD CONSTRAINT "players_email_unique" UNIQUE("email");