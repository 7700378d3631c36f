import { topic } from "../../platform/events/topic.ts";

/** Stored with the deletion of one of a tournament's entrants or hosts. */
export const MEMBER_DELETED = topic<{ readonly code: string }>("tournament-member-deleted");

/** On the bus: some tournament has a new due time. */
export const TOURNAMENT_DUE = topic<null>("tournament-due");
