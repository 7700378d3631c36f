import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const mail: Messages["mail"] = {
  linkSubject: "Ton code Flotilla",
  link: (name) => `Saisis ce code pour lier cette adresse au compte ${name}.`,
  recoverSubject: "Ton code de récupération Flotilla",
  recover: (name) => `Saisis ce code pour retrouver le compte ${name}.`,
  lasts: (minutes) => `Il est valable une fois, pendant ${duration(minutes * 60)}, dans le navigateur qui l’a demandé.`,
  notYou: "Si tu n’as rien demandé, ne fais rien. Ne le donne jamais à personne.",
  changedSubject: "Cette adresse n’est plus liée à Flotilla",
  changed: (name) => `Le compte ${name} a maintenant une autre adresse.`,
  removed: (name) => `Cette adresse a été retirée du compte ${name}.`,
  changedDetail: "Celle-ci ne permet plus de le récupérer.",
  changedNotYou:
    "Si ce n’était pas toi, lie-la de nouveau depuis un navigateur encore connecté, puis déconnecte-toi partout.",
};
