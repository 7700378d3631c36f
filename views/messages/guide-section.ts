/** One section of the guide. An example is shown in the section whose id it names. */
export interface GuideSection {
  readonly id: string;
  readonly title: string;
  readonly entries?: readonly (readonly [term: string, detail: string])[];
  /** Whether each entry's detail is collapsed until its term is pressed. */
  readonly folded?: boolean;
}
