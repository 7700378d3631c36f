/** One part of the guide. An example stands in the section whose id it names. */
export interface GuideSection {
  readonly id: string;
  readonly title: string;
  readonly entries?: readonly (readonly [term: string, detail: string])[];
  /** Whether each entry's detail waits behind its term. */
  readonly folded?: boolean;
}
