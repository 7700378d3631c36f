import type { JSX } from "hono/jsx/jsx-runtime";
import type { SiteOptions } from "../../src/features/site/index.ts";
import type { PageContext } from "../layout/page-context.ts";
import { AdminFrame } from "./frame.tsx";

/** The most characters that each text may have. */
export const LONGEST = {
  announcement: 200,
  refusedWords: 5000,
  allowedWords: 5000,
  aboutText: 5000,
  privacyText: 5000,
};

interface SiteProps {
  readonly page: PageContext;
  readonly options: SiteOptions;
  readonly tooLong?: keyof typeof LONGEST;
  readonly done?: boolean;
  /** How many stored names were hidden by the words that have just been saved. */
  readonly hidden?: number;
}

export function SitePage(props: SiteProps): JSX.Element {
  const { page, options, done, hidden } = props;
  const outcome = hidden === undefined ? undefined : `That hid ${hidden} stored ${hidden === 1 ? "name" : "names"}.`;
  return (
    <AdminFrame page={page} title="Site" done={done} outcome={outcome}>
      <div class="columns">
        <form method="post" action="/admin/site/announcement" class="card">
          <h2>Announcement</h2>
          <TextField
            {...props}
            name="announcement"
            label="The announcement on every page. Empty it to take it down."
            rows={2}
          />
          <button type="submit" class="button">
            Save announcement
          </button>
        </form>
        <form method="post" action="/admin/site/draining" class="card">
          <h2>New matches</h2>
          <p>
            {options.draining
              ? "No new match starts. Those that are running go on, and Today counts them."
              : "Before an upgrade, you can let running matches finish while no new one starts."}
          </p>
          <button type="submit" name="draining" value={options.draining ? "off" : "on"} class="button">
            {options.draining ? "Allow new matches" : "Stop new matches"}
          </button>
        </form>
      </div>
      <div class="columns">
        <form method="post" action="/admin/site/words" class="card">
          <h2>The name filter</h2>
          <p>It knows English. Add words of any language, one on each line. Stored names are checked again.</p>
          <TextField {...props} name="refusedWords" label="Refuse these, anywhere in a name" rows={5} />
          <TextField {...props} name="allowedWords" label="Allow these whole words or names" rows={5} />
          <button type="submit" class="button">
            Save words
          </button>
        </form>
        <form method="post" action="/admin/site/texts" class="card">
          <h2>Your own texts</h2>
          <p>They are plain text, and are shown as you write them in every language.</p>
          <TextField {...props} name="aboutText" label="On the About page" rows={5} />
          <TextField {...props} name="privacyText" label="On the Privacy page" rows={5} />
          <button type="submit" class="button">
            Save texts
          </button>
        </form>
      </div>
    </AdminFrame>
  );
}

function TextField({
  options,
  tooLong,
  name,
  label,
  rows,
}: SiteProps & { name: keyof typeof LONGEST; label: string; rows: number }): JSX.Element {
  return (
    <>
      <label class="field">
        {label}
        <textarea name={name} rows={rows} dir="auto" autofocus={tooLong === name}>
          {options[name]}
        </textarea>
      </label>
      {tooLong === name && <p role="alert">That is over {LONGEST[name]} characters, so nothing was saved.</p>}
    </>
  );
}
