/** A sentence for each reason of a refusal, given that refusal's details. */
export type Sentences<Refusal extends { readonly reason: string }> = {
  readonly [Reason in Refusal["reason"]]: (refusal: Refusal & { readonly reason: Reason }) => string;
};

export function explain<Refusal extends { readonly reason: string }>(
  sentences: Sentences<NoInfer<Refusal>>,
  refusal: Refusal,
): string {
  return sentences[refusal.reason as Refusal["reason"]](refusal);
}
