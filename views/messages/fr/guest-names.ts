import { type GuestNames, pairUpByGender } from "../guest-names.ts";

const TEMPERS = `Agile Aimable Alerte Argenté/Argentée Astucieux/Astucieuse Audacieux/Audacieuse Austral/Australe
  Boréal/Boréale Calme Curieux/Curieuse Discret/Discrète Doré/Dorée Élégant/Élégante Espiègle Fidèle Habile
  Hardi/Hardie Intrépide Jovial/Joviale Joyeux/Joyeuse Loyal/Loyale Malicieux/Malicieuse Nomade Paisible Rapide
  Rêveur/Rêveuse Rusé/Rusée Serein/Sereine Tenace Vaillant/Vaillante Véloce Vif/Vive`;

const MASCULINE = `Albatros Béluga Cormoran Courlis Dauphin Espadon Flamant Fulmar Goéland Héron Hippocampe Homard
  Lamantin Macareux Narval Nautile Oursin Pélican Pétrel Pingouin Pluvier Poulpe`;

const FEMININE = `Aigrette Anémone Anguille Avocette Dorade Langouste Loutre Méduse Mouette Orque Otarie Sardine
  Sterne Tortue`;

export const guestNames = (): GuestNames => pairUpByGender(TEMPERS, MASCULINE, FEMININE);
