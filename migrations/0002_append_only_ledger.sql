-- An entry never changes, and goes only with its player. A check-in is dated after every earlier one.
CREATE FUNCTION "guard_ledger"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' THEN
    IF EXISTS (SELECT FROM "ledger" WHERE "player_id" = NEW."player_id" AND "number" < NEW."number" AND "day" > NEW."day") THEN
      RAISE check_violation USING MESSAGE = 'A check-in must be later than the one before';
    END IF;
    RETURN NEW;
  END IF;
  IF TG_OP = 'DELETE' AND NOT EXISTS (SELECT FROM "players" WHERE "id" = OLD."player_id") THEN
    RETURN OLD;
  END IF;
  RAISE restrict_violation USING MESSAGE = 'The ledger is append-only';
END
$$;--> statement-breakpoint
CREATE TRIGGER "guard_ledger" BEFORE INSERT OR UPDATE OR DELETE ON "ledger" FOR EACH ROW EXECUTE FUNCTION "guard_ledger"();
