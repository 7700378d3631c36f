import { cosmetics } from "./cosmetics.ts";
import { home } from "./home.ts";
import { lobby } from "./lobby.ts";
import { onDevice } from "./on-device.ts";
import { online } from "./online.ts";
import { problems } from "./problems.ts";
import { site } from "./site.ts";

export const en = { ...onDevice, site, home, lobby, online, problems, cosmetics };
