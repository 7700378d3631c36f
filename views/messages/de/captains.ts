import type { Messages } from "../messages.ts";

export const captains: Messages["captains"] = {
  cadet: {
    title: "Der Kadett",
    bot: "Kadett-Bot",
    hint: "Heute ist mein erster Tag! Lernen wir zusammen?",
    beaten: "Gut gemacht! Du bist bereit für die offene See.",
    winning: "Anfängerglück! Noch eine Runde?",
    lesson:
      "Versenk, was du triffst. Der Rest des Schiffs liegt direkt neben dem Treffer, und zwei Treffer zeigen seine Richtung.",
  },
  fisherman: {
    title: "Der Fischer",
    bot: "Fischer-Bot",
    hint: "Meine Netze werfe ich von West nach Ost, und nie weit im Süden.",
    beaten: "Am Haken, und das an der Seitenflosse.",
    winning: "Du hast rauf und runter gefischt, ich schwamm quer.",
    lesson:
      "Der Fischer legt jedes Schiff waagerecht, in die oberen sechs Reihen. Schieß nach einem Treffer nur links und rechts davon.",
  },
  smuggler: {
    title: "Die Schmugglerin",
    bot: "Schmugglerin-Bot",
    hint: "Ich segle nur, wo Land in Sicht ist.",
    beaten: "An der Küste sucht doch sonst niemand …",
    winning: "So viel Meer zum Suchen, und ich war nie draußen.",
    lesson:
      "Die Schmugglerin legt jedes Schiff an die Küste, also auf die Randfelder. Das tun viele, also denk immer daran.",
  },
  navigator: {
    title: "Die Navigatorin",
    bot: "Navigatorin-Bot",
    hint: "Ein X markiert die Stelle, von Ecke zu Ecke.",
    beaten: "Du warst auf keiner meiner Karten.",
    winning: "Genau da, wo meine Linien es sagten.",
    lesson:
      "Die Navigatorin sucht zuerst die beiden langen Diagonalen ab. Versteck dich weit davon, in der Mitte jeder Küste.",
  },
  merchant: {
    title: "Die Händlerin",
    bot: "Händlerin-Bot",
    hint: "Meine Schiffe sind kostbar. Sie reisen zusammen.",
    beaten: "Alle Eier in einem Korb, und du findest ihn.",
    winning: "Gemeinsam ist man stark, mein Schatz.",
    lesson:
      "Die Händlerin packt ihre Flotte in ein Quadrat von sechs mal sechs. Findest du ein Schiff, such ringsum weiter.",
  },
  keeper: {
    title: "Der Leuchtturmwärter",
    bot: "Wärter-Bot",
    hint: "Mein Licht beginnt im Norden und wandert nach Süden.",
    beaten: "Die kleinsten Boote schlüpfen unter jedem Licht durch.",
    winning: "Hier oben bleibt nichts lange im Dunkeln.",
    lesson:
      "Der Wärter sucht von der obersten Zeile abwärts. Die kleinsten Schiffe werden zuletzt gefunden, also versteck sie am besten.",
  },
  gunner: {
    title: "Der Kanonier",
    bot: "Kanonier-Bot",
    hint: "Schwere Kanonen brauchen tiefes Wasser. Bloß kein Ufer!",
    beaten: "In Grund und Boden geschossen! Ich muss mich setzen.",
    winning: "Mehr Schiffe, mehr Kanonen. Bumm!",
    lesson:
      "Der Kanonier berührt nie die Küste. Bei Salven kostet ihn jedes versenkte Schiff einen Schuss, also versenk früh eins.",
  },
  diver: {
    title: "Die Taucherin",
    bot: "Taucherin-Bot",
    hint: "Je tiefer ich tauche, desto sicherer fühle ich mich.",
    beaten: "Blubb. Du bist mir auf den Grund gegangen.",
    winning: "Du hast ja kaum nasse Füße bekommen.",
    lesson:
      "Die Taucherin bleibt in den unteren fünf Reihen. Setz deine Waffen dort ein, wo Schiffe sein können, dann finden sie viel mehr.",
  },
  duellist: {
    title: "Der Duellant",
    bot: "Duellant-Bot",
    hint: "Eine Flotte, zwei Jäger, keine Ausreden.",
    beaten: "Touché. Du warst schneller.",
    winning: "Wacker. Achte nächstes Mal auf die Lücken.",
    lesson: "Im Duell zählt nur Können. Frag dich vor jedem Schuss, ob das kürzeste übrige Schiff dort noch hinpasst.",
  },
  corsair: {
    title: "Die Korsarin",
    bot: "Korsarin-Bot",
    hint: "Ich kämpfe am besten mit zwei Wänden im Rücken.",
    beaten: "In die Ecke gedrängt! Wie passend.",
    winning: "Ein Treffer, und ich höre nicht mehr auf.",
    lesson:
      "Die Korsarin hat in jeder Ecke ein Schiff. Wenn du nach Treffern am Zug bleibst, beginn mit den sicheren Schüssen.",
  },
  commodore: {
    title: "Der Kommodore",
    bot: "Kommodore-Bot",
    hint: "Durchzählen! Zwei, vier, sechs, acht, zehn!",
    beaten: "Höchst vorschriftswidrig. Wegtreten.",
    winning: "Ordnung schlägt Chaos, wie immer.",
    lesson:
      "Die Schiffe des Kommodore liegen entlang der geraden Zeilen oder der Spalten B, D, F, H und J. Jedes kreuzt ein Feld wie B2 oder D4, also finden 25 Schüsse alle.",
  },
  admiral: {
    title: "Die Admiralin",
    bot: "Admiralin-Bot",
    hint: "Ich habe jedes deiner Logbücher gelesen.",
    beaten: "Du hast mich überrascht. Das ist selten.",
    winning: "Du bist ein Gewohnheitstier.",
    lesson:
      "Die Admiralin lernt, wo du dich versteckst und wo du zuerst suchst. Gegen sie hilft nur, keine Gewohnheit zu haben.",
  },
};
