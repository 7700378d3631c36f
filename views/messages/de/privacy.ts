import type { Messages } from "../messages.ts";

export const privacy: Messages["privacy"] = {
  title: "Datenschutz",
  lead: "Keine Werbung, keine Tracker und nichts von anderen Seiten. Umsehen legt kein Konto an.",
  kept: "Was dieser Server speichert, wozu und wie lange",
  topics: {
    account: {
      title: "Dein Konto",
      detail:
        "Name, Zeitzone, Münzen und Schmuck sowie ein Code je angemeldetem Browser, damit das Spiel dich erkennt. Sie bleiben, bis du das Konto löschst. Ein Gast, der nichts zu verlieren hat, wird nach 30 Tagen Abwesenheit gelöscht.",
    },
    email: {
      title: "Deine E-Mail-Adresse, falls du sie angibst",
      detail:
        "Sie stellt nur dein Konto wieder her und bleibt, bis du sie entfernst. Ein zugesandter Code gilt 10 Minuten und wird binnen einer Stunde danach gelöscht. Wir vermerken auch, dass du auf das Verknüpfen hingewiesen wurdest.",
    },
    play: {
      title: "Partien und Jagden",
      detail:
        "Flotten, Schüsse, Zeiten und Analysen, damit eine Partie einen Absturz übersteht und sich nachspielen lässt. Schnelle und gelistete Partien kann jeder ansehen, alle anderen über ihren Link. Partien und Challenges bleiben dauerhaft, nach dem Löschen deines Kontos ohne deinen Namen. Jagden gehen mit dem Konto.",
    },
    progress: {
      title: "Wertung, Sterne und Medaillen",
      detail:
        "Sie bleiben bei deinem Konto. Dein Profil zeigt allen Name, Wertung, Medaillen und öffentliche Partien. Der Admiral lernt aus deinen beendeten Partien, außer du lässt ihn sie vergessen.",
    },
    friends: {
      title: "Freunde und Nachrichten",
      detail:
        "Wen du hinzugefügt, entfernt oder blockiert hast, dein letzter Spruch je Partie und ob du Sprüche stummschaltest, bleibt bei deinem Konto. Einladungen und ungelesene Neuigkeiten gehen nach 30 Tagen.",
    },
    tournaments: {
      title: "Turniere",
      detail:
        "Wer geleitet und teilgenommen hat, unter welchen Namen, und die Ergebnisse. Wer den Code hat, sieht Namen und Ergebnisse, die dauerhaft bleiben. Löschst du dein Konto, stehst du dort als gelöschter Spieler.",
    },
    bots: {
      title: "Deine Bots, falls du welche anlegst",
      detail:
        "Ihre Namen, ein Hash jedes Tokens, ihre Partien und ihre letzten 25 Läufe jeder Art. Ihre Werte kann jeder sehen. Sie gehen, wenn du sie oder dein Konto löschst.",
    },
    push: {
      title: "Benachrichtigungen, falls du sie einschaltest",
      detail:
        "Push-Adresse und Sprache deines Browsers, bis du sie ausschaltest oder dich abmeldest. Jede Nachricht läuft verschlüsselt über den Dienst des Browser-Herstellers.",
    },
    moderation: {
      title: "Meldungen und Maßnahmen des Betreibers",
      detail:
        "Eine Meldung bleibt 90 Tage, damit das Spiel fair bleibt. Die gemeldete Person sieht sie nicht. Maßnahmen gegen dein Konto bleiben bei ihm, der Grund einer Löschung 30 Tage. Ein Protokoll dieser Maßnahmen bleibt dauerhaft, mit der Kennung deines Profils und ohne Namen.",
    },
    network: {
      title: "Deine Netzadresse",
      detail:
        "Sie wird im Arbeitsspeicher gezählt, um Missbrauch zu bremsen, und das Spiel protokolliert sie nicht. Forderst du einen Code an, bleibt ein Hash von ihr und der E-Mail-Adresse bis zu zwei Stunden gespeichert. Das gilt auch für einen Anmeldeversuch als Betreiber.",
    },
  },
  mailServer: "Mails laufen über den Mailserver des Betreibers.",
  outbox:
    "Dieser Server schreibt jede Mail in eine Datei, statt sie zu senden. Die Datei bleibt, bis der Betreiber sie löscht.",
  deleting: "Herunterladen, Löschen und Sicherungen",
  deletingDetail: "Du kannst deine Daten herunterladen oder dein Konto sofort löschen, ohne jemanden zu fragen.",
  dailyBackups: (count: number): string =>
    `Dieser Server sichert sich an jedem Tag, an dem er läuft. Gelöschte Daten bleiben in diesen Sicherungen, bis sie ersetzt werden, meist binnen ${count} Tagen.`,
  ownBackups: "Der Betreiber kann eigene Sicherungen aufbewahren, so lange er will.",
  cookiesTitle: "Die Cookies",
  cookies: {
    flotilla: "Meldet dich ab deiner ersten Aktion an. Es gilt 400 Tage ab deinem letzten Besuch.",
    "flotilla-code": "Bindet einen zugesandten Code für 20 Minuten an diesen Browser.",
    "flotilla-admin": "Meldet den Betreiber für 12 Stunden an. Spieler bekommen es nie.",
    "flotilla-bot": "Bringt das neue Token eines Bots für eine Minute zur Seite, die es zeigt.",
    language: "Deine Sprache, für ein Jahr, falls du eine wählst.",
    theme: "Hell oder dunkel, für ein Jahr, falls du wählst.",
    test: "Prüft eine Sekunde lang, ob Cookies funktionieren.",
  },
  onDevice:
    "Dein Browser speichert außerdem deine Einstellungen, Offline-Spiele und deren Stand. Sie verlassen dein Gerät nie.",
};
