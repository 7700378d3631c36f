import { type GuestNames, pairUp } from "../guest-names.ts";

const TEMPERS = `Able Amber Bold Brave Breezy Bright Brisk Calm Canny Clever Coral Dapper Daring Deft Eager Fair
  Gallant Gentle Hardy Hearty Jolly Keen Lively Lucky Merry Misty Nimble Noble Plucky Proud Quiet Roving Salty Silver
  Sly Spry Steady Sunny Swift Wily`;

const CREATURES = `Albatross Auk Beluga Conch Cormorant Curlew Dolphin Dugong Egret Eider Fulmar Gannet Heron Herring
  Kittiwake Limpet Lobster Manatee Manta Marlin Narwhal Nautilus Octopus Orca Osprey Otter Pelican Penguin Petrel
  Plover Porpoise Puffin Sardine Seahorse Seal Skua Starfish Tern Turtle Walrus`;

export const guestNames = (): GuestNames => pairUp(TEMPERS, CREATURES, (temper, creature) => `${temper} ${creature}`);
