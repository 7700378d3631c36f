import type { TournamentView } from "../../src/features/tournaments/index.ts";
import type { PageContext } from "../layout/page-context.ts";

export interface TournamentProps {
  readonly page: PageContext;
  readonly view: TournamentView;
}
