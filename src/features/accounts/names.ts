import { pick, type Random } from "../../engine/random.ts";

const TEMPERS = `Able Amber Bold Brave Breezy Bright Brisk Calm Canny Clever Coral Dapper Daring Deft Eager Fair Gallant
  Gentle Hardy Hearty Jolly Keen Lively Lucky Merry Misty Nimble Noble Plucky Proud Quiet Roving Salty Silver Sly
  Spry Steady Sunny Swift Wily`.split(/\s+/);

const CREATURES = `Albatross Auk Beluga Conch Cormorant Curlew Dolphin Dugong Egret Eider Fulmar Gannet Heron Herring
  Kittiwake Limpet Lobster Manatee Manta Marlin Narwhal Nautilus Octopus Orca Osprey Otter Pelican Penguin Petrel
  Plover Porpoise Puffin Sardine Seahorse Seal Skua Starfish Tern Turtle Walrus`.split(/\s+/);

export function guestName(random: Random): string {
  return `${pick(TEMPERS, random)} ${pick(CREATURES, random)}`;
}

/** Every name that a guest can be given. Any other was chosen. */
export function guestNames(): ReadonlySet<string> {
  return new Set(TEMPERS.flatMap((temper) => CREATURES.map((creature) => `${temper} ${creature}`)));
}
