import type { Messages } from "../messages.ts";
import { percent, plural } from "./formats.ts";
import { timeLeft } from "./time-formats.ts";

export const friends: Messages["friends"] = {
  refusals: {
    "not-listed": () => "Füge die Person zuerst zu deinen Freunden hinzu.",
    "not-invitable": () =>
      "Von hier lässt sich die Person nicht einladen. Du kannst ihr den Link zu einem Raum schicken.",
    crossed: () => "Die Person hat dich zuerst eingeladen. Das hat sie gewählt.",
    "invitation-gone": () => "Diese Einladung wurde zurückgezogen oder ist abgelaufen. Schick selbst eine.",
    "too-many-invitations": ({ most }) =>
      `Du hast die Person heute schon ${most}-mal eingeladen. Versuch es morgen wieder.`,
  },
  title: "Freunde",
  none: "Noch keine Freunde hier",
  noneDetail: "Öffne einen Raum und verschick den Link. Wer beitritt, steht dann hier, mit eurem Spielstand.",
  openRoom: "Raum öffnen",
  seekers: "Du wirst gesucht",
  score: (wins, losses) =>
    wins === losses
      ? `Gleichstand, ${wins}–${losses}`
      : `${wins > losses ? "Du führst" : "Du liegst zurück,"} ${wins}–${losses}`,
  noMatch: "Noch keine Partie",
  invitesYou: "Lädt dich zu einer Partie ein",
  invited: "Einladung verschickt",
  invite: "Einladen",
  accept: "Annehmen",
  decline: "Ablehnen",
  withdraw: "Zurückziehen",
  add: "Zu Freunden",
  remove: "Entfernen",
  removeTitle: (name) => `${name} entfernen?`,
  removeDetail: "Die Person verlässt deine Liste und kann dich nicht mehr einladen. Sie erfährt es nicht.",
  keep: "Behalten",
  removed: "Entfernt. Kann dich nicht einladen.",
  otherRules: "Mit anderen Regeln einladen",
  sendInvitation: "Einladung senden",
  yourStreak: (count) =>
    plural(count, { one: "Du hast die letzte Partie gewonnen.", other: "Du hast die letzten # gewonnen." }),
  theirStreak: (name, count) =>
    `${name} ${plural(count, { one: "hat die letzte Partie gewonnen.", other: "hat die letzten # gewonnen." })}`,
  youAimBetter: (aim, other) => `Du zielst besser: ${percent(aim)} zu ${percent(other)}.`,
  theyAimBetter: (name, aim, other) => `${name} zielt besser: ${percent(aim)} zu ${percent(other)}.`,
  evenAim: (aim) => `Ihr zielt gleich gut, mit ${percent(aim)}.`,
  matches: "Eure Partien",
  profile: "Profil",
  more: "Weitere Freunde",
  back: "Zurück zum Anfang",
  sentDetail: "Sie wartet im Postfach. Du kannst diese Seite verlassen.",
  lasts: (seconds) => `Sie gilt noch ${timeLeft(seconds)}.`,
  declined: "Deine Einladung wurde abgelehnt.",
  nameFirst: "Dein Name, wenn du magst",
};
