import { LANGUAGES } from "../../../views/messages/languages.ts";
import type { GivenNames } from "../../features/accounts/index.ts";

/** Guests' names come from the message catalogues. Each language's list is built on first use. */
export function givenNames(): GivenNames {
  const made = new Map<object, ReturnType<GivenNames["in"]>>();
  let all: ReadonlySet<string> | undefined;
  return {
    in(language) {
      const { account } = LANGUAGES.find(({ site }) => site.language === language) ?? LANGUAGES[0];
      const names = made.get(account) ?? account.guestNames();
      made.set(account, names);
      return names;
    },
    all() {
      all ??= new Set(LANGUAGES.flatMap(({ account }) => account.guestNames().flat()));
      return all;
    },
  };
}
