export const dailyMatches = {
  pace: "A day for each turn",
  paceDetail: "Come and go as you like. Skirmish and salvo need the fewest turns.",
  clocksDetail: "Being away is no loss. At zero one turn is played for you, and three such turns in a row lose.",
  placeNow: "Place your fleet now",
  placeDetail: "Your friend has yet to join. Press Ready when you like the layout.",
  placed: "Your fleet is placed.",
  nextMatch: "Next match",
  plan: "Plan shots",
  planLabel: "Up to five cells, fired on your turns until one hits",
  planExample: "A1 C3 E5",
  cookieWarning: "This match can last for weeks. If this browser’s data is cleared, you lose it with your account.",
};
