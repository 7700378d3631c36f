import type { JSX } from "hono/jsx/jsx-runtime";
import type { Found } from "../../src/features/admin/index.ts";
import type { PageContext } from "../layout/page-context.ts";
import { literal } from "../ui/literals.ts";
import { AdminFrame, When } from "./frame.tsx";
import { playerPath } from "./paths.ts";

export function SearchPage({
  page,
  text,
  found,
}: {
  page: PageContext;
  text: string;
  found: readonly Found[];
}): JSX.Element {
  return (
    <AdminFrame page={page} title="Players">
      <section class="card">
        <form action="/admin/players" class="typed">
          <label for="q">Part of a player’s or a tournament’s name, an email address, an id, or a link</label>
          <input id="q" type="text" name="q" value={text} autocomplete="off" />
          <button type="submit" class="button primary">
            Find
          </button>
        </form>
        <p>{found.length === 0 ? "Nobody was found." : "The newest come first, up to fifty."}</p>
        <ul class="rows">
          {found.map(({ key, name, isBot, mask, createdAt }) => (
            <li>
              <span>
                <a href={playerPath(key)}>{isBot ? page.t.developers.tagged(literal(name)) : literal(name)}</a>{" "}
                {mask && `shown as ${literal(mask)}`}
              </span>
              <When at={createdAt} />
            </li>
          ))}
        </ul>
      </section>
    </AdminFrame>
  );
}
