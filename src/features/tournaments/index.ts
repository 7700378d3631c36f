export type { Listing, TournamentLists, Unfinished } from "./lists.ts";
export { EXTRA_MINUTES, type TournamentCommand, type TournamentRefusal } from "./model/decide.ts";
export { FORMAT_IDS, type FormatId, MOST_MINUTES, type SetUp, tournamentClocks } from "./model/tournament.ts";
export type { Contender, Row, Tie, TournamentView } from "./model/view.ts";
export { entriesOf, renameEntry, retitle, screenEntrants, type TournamentName, titlesOf } from "./renaming.ts";
export { giveDowntimeBack } from "./schedule.ts";
export { entrants, hosts, tournaments } from "./tables.ts";
export { startTournaments, type Tournaments } from "./tournaments.ts";
