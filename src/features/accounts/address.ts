import { domainToASCII } from "node:url";
import { z } from "zod";

const LONGEST_ADDRESS = 254;

/** Returns the email address in the form that is stored and compared, or undefined if it is not valid. */
export function parseAddress(text: string): string | undefined {
  const [, local, domain] =
    /^(.+)@([\p{L}\p{M}\p{N}-]+(?:\.[\p{L}\p{M}\p{N}-]+)+)$/u.exec(
      text
        .normalize("NFKC")
        .replace(/\p{Cf}/gu, "")
        .trim(),
    ) ?? [];
  if (!local || !domain) return undefined;
  const address = `${local.toLowerCase()}@${domainToASCII(domain)}`;
  return address.length <= LONGEST_ADDRESS && z.regexes.html5Email.test(address) ? address : undefined;
}
