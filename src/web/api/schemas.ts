import { z } from "zod";
import { WEAPONS } from "../../engine/board/weapons.ts";
import { VARIANTS } from "../../engine/variants/variants.ts";
import { ONLINE_LEVELS } from "../../features/matches/index.ts";
import { HUNTS_IN_A_RUN } from "../../features/range/index.ts";

// These check every request, give every answer its type, and make the OpenAPI description.

export const NAMED = z.registry<{ id: string }>();

function named<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  NAMED.add(schema, { id });
  return schema;
}

const cell = z.string().max(8);
const outcome = z.enum(["miss", "hit", "sunk"]);
const move = z.int().min(0).max(10_000);

const fleet = z
  .string()
  .max(200)
  .optional()
  .describe(
    'Your ships by their ends, such as "A1-A5 C1-F1 H3-H5 C7-E7 J9-J10". Without it they are placed at random.',
  );

export const problem = named(
  "Problem",
  z.object({
    error: z.string().describe("A short name that does not change, such as not-your-turn."),
    message: z.string().describe("What went wrong, for a person to read."),
  }),
);

export const waitQuery = z.object({
  wait: z.coerce.number().min(0).max(50).default(0).describe("The most seconds to wait, from 0 to 50."),
});

export const newMatch = named(
  "NewMatch",
  z.strictObject({
    opponent: z.enum(ONLINE_LEVELS).describe("Which of our bots to play."),
    variant: z.enum(VARIANTS).default("classic"),
    noTouch: z
      .boolean()
      .default(true)
      .describe("Whether ships can't touch. The cells around a sunk ship are then clear."),
    fireAgain: z.boolean().default(false).describe("Whether a hit keeps the turn."),
    fleet,
  }),
);

export const joining = named("Joining", z.object({ fleet }));

export const shots = named(
  "Shots",
  z.object({
    cells: z
      .array(cell)
      .min(1)
      .max(10)
      .describe(
        'As many cells as the view\'s shots, such as ["E5"]. A weapon takes one, and a torpedo takes a row or a column: "5" or "E".',
      ),
    move: move.optional().describe("The view's move. With it, a request that is sent twice fires once."),
    weapon: z.enum(WEAPONS).nullish().describe("In a skirmish, one of the view's weapons."),
  }),
);

const rules = named(
  "Rules",
  z.object({
    variant: z.string(),
    size: z.int().describe("The cells along each side of a sea."),
    lengths: z.array(z.int()).describe("The length of each ship."),
    noTouch: z.boolean(),
    fireAgain: z.boolean(),
  }),
);

const sea = named(
  "Sea",
  z.object({
    cells: z
      .record(z.string(), z.enum(["unknown", "water", "ship", "miss", "hit", "sunk", "clear"]))
      .describe("Each cell's state, by its name. Only an unknown cell of the enemy sea can be fired at."),
    afloat: z.array(z.int()).describe("The lengths of the ships that are not known to be sunk."),
  }),
);

const pastMove = named(
  "Move",
  z.object({
    by: z.enum(["you", "them"]),
    shots: z
      .array(z.object({ cell, outcome }))
      .describe("Each cell and its outcome. In a running fair duel, theirs are left out."),
    weapon: z.enum(WEAPONS).optional(),
    aim: z.string().optional().describe("Where the weapon was aimed."),
    reading: z.int().optional().describe("How many unhit ship cells a sonar found in the square around its aim."),
  }),
);

export const matchView = named(
  "View",
  z.object({
    id: z.string(),
    url: z.string().describe("Where anyone can watch it."),
    phase: z.enum(["waiting", "placing", "battle", "over"]),
    yourTurn: z.boolean(),
    move: z.int().describe("The number of moves so far, by both sides."),
    result: z.enum(["won", "lost", "drawn"]).nullable().describe("Null until it is over, and if it was called off."),
    reason: z.string().nullable().describe("How it ended, such as sunk, left or absent."),
    opponent: z.string().describe("The other side's name."),
    rules,
    shots: z.int().describe("How many cells your turn takes. It is more than one only in a salvo."),
    charges: z.int().describe("In a skirmish, what you have to pay for weapons with."),
    weapons: z.array(z.enum(WEAPONS)).describe("The weapons that you can use now."),
    secondsLeft: z.number().nullable().describe("On the running clock. At zero a shot is fired for whoever is late."),
    enemy: sea,
    own: sea,
    moves: z.array(pastMove),
  }),
);

export const matchViews = named("Views", z.array(matchView));

export const entry = named(
  "Entry",
  z.object({
    code: z.string(),
    name: z.string().describe("Your name in the tournament."),
    phase: z.enum(["open", "running", "over"]),
    place: z.int(),
    out: z.boolean().describe("Whether you have been knocked out."),
  }),
);

// A field that is not known is refused, or a misspelt "practice" would open a run that counts.
export const newRun = named(
  "NewRun",
  z.strictObject({
    noTouch: z.boolean().default(false).describe("Whether ships can't touch. Each choice has a table of its own."),
    practice: z.boolean().default(false).describe("A practice run counts for nothing."),
  }),
);

export const runShots = named(
  "RunShots",
  z.object({
    cells: z.array(cell).max(HUNTS_IN_A_RUN).describe("One cell for each hunt in unfinished, in that order."),
    move: move.optional().describe("The run's move. With it, a request that is sent twice fires once."),
  }),
);

const landing = named(
  "Outcome",
  z.object({
    hunt: z.int(),
    cell,
    outcome,
    sunk: z.array(cell).describe("The cells of the ship that this shot sank."),
    clear: z.array(cell).describe("Where ships can't touch, the cells around that ship that are now clear."),
  }),
);

export const runView = named(
  "Run",
  z.object({
    id: z.string(),
    rules,
    move: z.int().describe("The number of moves so far."),
    unfinished: z.array(z.int()).describe("The hunts whose fleet is afloat, by their numbers from 0."),
    outcomes: z.array(landing).describe("What each shot of the last move did."),
    mean: z.number().nullable().describe("The mean shots, once every fleet is sunk."),
  }),
);
