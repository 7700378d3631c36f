import type { JSX } from "hono/jsx/jsx-runtime";

/** A list of terms, each with what it stands for. */
export function DefinitionList({
  classes,
  entries,
}: {
  classes: string;
  entries: readonly (readonly string[])[];
}): JSX.Element {
  return (
    <dl class={classes}>
      {entries.map(([term, detail]) => (
        <div>
          <dt>{term}</dt>
          <dd>{detail}</dd>
        </div>
      ))}
    </dl>
  );
}
