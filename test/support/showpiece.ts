import { cast, rate, seatTogether } from "./rated.ts";
import { volley } from "./scenes.ts";
import type { Site } from "./site.ts";

const cells = (text: string) => text.split(" ");

/** A rated battle that looks like real play. It is `player`'s turn, and E2 sinks the cruiser. */
export async function showpiece(site: Site, names = ["Quiet Otter", "Salty Orca"]) {
  const [player, rival] = await cast(site, ...names);
  await rate(site, player, { rating: 1548 });
  await rate(site, rival, { rating: 1612, deviation: 150 });
  const path = await seatTogether(rival, player);
  await player.post(`${path}/fleet`, { fleet: "B2-F2 I3-I6 D7-F7 A5-A7 G10-H10" });
  await rival.post(`${path}/fleet`, { fleet: "D7-H7 B2-E2 J8-J10 J1-J3 A10-B10" });
  for (const each of [player, rival]) await each.post(`${path}/ready`);
  if ((await rival.open(path)).turn === "you") await rival.post(`${path}/shots`, { cell: "E5" });
  const scene = { first: player, second: rival, path };
  await volley(
    scene,
    cells("G4 D5 J9 J8 J10 B6 H2 D7 E7 A8 C2 B2 D2"),
    cells("A1 J1 D4 G10 H10 B9 C9 E9 G4 F5 C6 I4 I5"),
  );
  return {
    player,
    rival,
    path,
    /** Plays on until the rival has one ship left. */
    toLastShip: () => volley(scene, cells("E2 F7 G7 H7 J2 J1 J3 A10"), cells("I3 I6 C2 B2 D2 E2 F2 B4")),
    finish: () => volley(scene, ["B10"], []),
  };
}
