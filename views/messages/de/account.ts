import type { Tally } from "../../../src/features/account-data/index.ts";
import type { Messages } from "../messages.ts";
import { list, plural } from "./formats.ts";
import { guestNames } from "./guest-names.ts";

const minutes = (count: number): string => plural(count, { one: "# Minute", other: "# Minuten" });

/** The phrase is in the dative, because it follows “mit”. */
function things({ coins, cosmetics, matches, hunts, challenges, stars, medals, bots }: Tally): string {
  const counted = [
    coins > 0 && plural(coins, { one: "# Münze", other: "# Münzen" }),
    cosmetics > 0 && plural(cosmetics, { one: "# Design", other: "# Designs" }),
    matches > 0 && plural(matches, { one: "# Partie", other: "# Partien" }),
    hunts > 0 && plural(hunts, { one: "# Jagd", other: "# Jagden" }),
    challenges > 0 && plural(challenges, { one: "# Challenge", other: "# Challenges" }),
    stars > 0 && plural(stars, { one: "# Stern", other: "# Sternen" }),
    medals > 0 && plural(medals, { one: "# Medaille", other: "# Medaillen" }),
    bots > 0 && plural(bots, { one: "# Bot", other: "# Bots" }),
  ];
  return list(["seinem Namen", ...counted.filter((part) => part !== false)]);
}

export const account: Messages["account"] = {
  refusals: {
    "name-length": ({ shortest, longest }) => `Ein Name hat ${shortest} bis ${longest} Zeichen.`,
    "name-characters": () => "Der Name enthält versteckte oder gestapelte Zeichen. Tipp ihn noch einmal neu.",
    "name-reserved": () => "Damit könnte man dich für einen Bot oder jemand anderen halten. Wähle einen anderen Namen.",
    "name-unsuitable": () => "Dieser Name geht hier nicht. Wähle einen anderen.",
    "name-given": () => "Auf diesem Server werden Namen vergeben, nicht gewählt.",
    "bad-address": () => "Das sieht nicht nach einer E-Mail-Adresse aus. Prüf sie und versuch es noch einmal.",
    "mail-refused": () => "Die Mail konnte nicht an diese Adresse gesendet werden. Prüfe sie oder nimm eine andere.",
    "mail-failed": () => "Die Mail konnte nicht gesendet werden. Versuch es später noch einmal.",
    "code-shape": ({ digits }) => `Der Code besteht aus den ${digits} Ziffern in der E-Mail.`,
    "wrong-code": () => "Das ist nicht der Code. Sieh in der neuesten E-Mail nach und versuch es noch einmal.",
    "code-gone": () => "Der Code ist abgelaufen oder verbraucht. Lass dir einen neuen schicken.",
    "too-many-mails": ({ minutes: wait }) =>
      `Es wurden zu viele Codes angefordert. Versuch es in ${minutes(wait)} wieder.`,
    "too-many-tries": ({ minutes: wait }) =>
      `Es wurden zu viele Codes probiert. Fordere in ${minutes(wait)} einen neuen an.`,
  },
  title: "Dein Konto",
  noAccount:
    "Du hast noch kein Konto. Es entsteht ohne Registrierung, sobald du spielst, den Tagesbonus holst oder einen Namen speicherst.",
  done: {
    name: "Dein Name ist gespeichert.",
    linked: "Deine Adresse ist verknüpft. Mit ihr kannst du dieses Konto zurückholen.",
    unlinked: "Deine Adresse ist entfernt.",
    recovered: "Willkommen zurück. Dieser Browser ist angemeldet.",
    "signed-out": "Du bist abgemeldet.",
    deleted: "Dein Konto ist gelöscht.",
  },
  guestNames,
  nameTitle: "Name",
  nameDetail: "Gegner und Zuschauer sehen ihn.",
  masked: (name: string): string => `Dein Name kann hier nicht gezeigt werden, darum sehen dich andere als ${name}.`,
  nameLabel: "Dein Name",
  saveName: "Speichern",
  emailTitle: "Konto sichern",
  unlinked:
    "Dieses Konto lebt in diesem Browser und geht verloren, wenn du dessen Daten löschst. Eine E-Mail-Adresse holt es zurück und wird für nichts anderes verwendet.",
  whyLink: "Eine E-Mail-Adresse holt ein Konto auf ein anderes Gerät und wird für nichts anderes verwendet.",
  linked: (address) => `Mit ${address} kannst du dieses Konto zurückholen.`,
  emailLabel: "E-Mail-Adresse",
  newEmailLabel: "Zu einer anderen Adresse wechseln",
  sendCode: "Code senden",
  removeEmail: "Adresse entfernen",
  removeTitle: "Deine Adresse entfernen?",
  removeDetail:
    "Das Konto lebt dann nur noch in den angemeldeten Browsern und geht verloren, wenn deren Daten gelöscht werden.",
  codeSent: (address, lasts) =>
    `Ein Code ist unterwegs an ${address}. Er gilt ${minutes(lasts)} lang in diesem Browser.`,
  codeMaybeSent: (address, lasts) =>
    `Falls ${address} mit einem Konto verknüpft ist, ist ein Code dorthin unterwegs. Er gilt ${minutes(lasts)} lang in diesem Browser.`,
  fromOperator:
    "Dieser Server verschickt keine E-Mails. Den Code bekommst du vom Betreiber, der ihn im Postausgang findet.",
  codeLabel: "Code",
  confirm: "Bestätigen",
  againLabel: "Keine E-Mail? Prüf die Adresse und frag erneut an",
  recoverTitle: "Konto zurückholen",
  recoverDetail:
    "Gib die verknüpfte Adresse ein. Ein Code per E-Mail bringt dir Namen, Partien, Münzen und Designs zurück.",
  recoverLink: "Konto von einem anderen Gerät holen",
  switchTitle: (name) => `Zu ${name} wechseln?`,
  belongsTo: (address, name) => `${address} gehört zum Konto ${name}.`,
  leftBehind: (name, tally) =>
    `Das Gastkonto dieses Browsers, ${name}, ginge für immer verloren, mit ${things(tally)}.`,
  staysRecoverable: (name, address) =>
    `Das Konto ${name} bleibt, wie es ist, und lässt sich mit ${address} zurückholen.`,
  switch: "Konto wechseln",
  stay: (name) => `${name} bleiben`,
  dataTitle: "Deine Daten",
  download: "Meine Daten herunterladen",
  signOut: "Abmelden",
  signOutEverywhere: "Überall abmelden",
  signOutTitle: "Abmelden und dieses Konto verlieren?",
  signOutDetail: (tally) =>
    `Ohne E-Mail-Adresse ist es für immer weg, mit ${things(tally)}. Verknüpfe erst eine Adresse, um es zu behalten.`,
  delete: "Mein Konto löschen",
  deleteTitle: (name) => `Das Konto ${name} löschen?`,
  deleteDetail: (tally) =>
    `Es verschwindet für immer, mit ${things(tally)}. Eine laufende Partie ist verloren, und deine Gegner sehen einen gelöschten Spieler.`,
  keep: "Behalten",
};
