export const privacy = {
  title: "Privacy",
  lead: "No adverts, no trackers, and nothing from other sites. Looking around makes no account.",
  kept: "What this server keeps, why, and for how long",
  topics: {
    account: {
      title: "Your account",
      detail:
        "Your name, time zone, coins and cosmetics, and a code for each signed-in browser, so that the game knows you. They stay until you delete the account. A guest with nothing to lose goes after 30 days away.",
    },
    email: {
      title: "Your email address, if you give one",
      detail:
        "It only recovers your account, and stays until you remove it. A mailed code lasts 10 minutes, and is erased within the hour after. We also note that you were told about linking one.",
    },
    play: {
      title: "Matches and hunts",
      detail:
        "Fleets, shots, times and reviews, so that a match survives a crash and can be replayed. Anyone can watch a quick or a listed match, and any other by its link. Matches and challenges stay for good, without your name once you delete your account. Hunts go with the account.",
    },
    progress: {
      title: "Rating, stars and medals",
      detail:
        "They stay with your account. Your profile shows anyone your name, rating, medals and public matches. The Admiral learns from your finished matches, unless you have it forget them.",
    },
    friends: {
      title: "Friends and messages",
      detail:
        "Whom you have listed, removed or blocked, your last phrase in each match, and whether you muted those, stay with your account. Invitations and unread news go after 30 days.",
    },
    tournaments: {
      title: "Tournaments",
      detail:
        "Who hosted and entered, under which names, and the results. Anyone with the code can see the names and results, which stay for good. If you delete your account, you show as a deleted player.",
    },
    bots: {
      title: "Your bots, if you make any",
      detail:
        "Their names, a hash of each token, their matches, and their latest 25 runs of each kind. Anyone can see their scores. They go when you delete them or your account.",
    },
    push: {
      title: "Notifications, if you turn them on",
      detail:
        "Your browser’s push address and language, until you turn them off or sign out. Each notification travels encrypted through the push service of your browser’s maker.",
    },
    moderation: {
      title: "Reports and the operator’s actions",
      detail:
        "A report is kept for 90 days, to keep the game fair. The reported player is not shown it. What the operator does to your account stays with it, and the reason for a deletion for 30 days. A log of those actions stays for good, with your profile’s id and no name.",
    },
    network: {
      title: "Your network address",
      detail:
        "It is counted in memory to stop floods, and the game does not log it. When you ask for a mailed code, a hash of it and of the email address is stored for up to two hours. The same goes for a try at the operator’s sign-in.",
    },
  },
  mailServer: "Mail goes through the operator’s mail server.",
  outbox: "This server writes each mail to a file instead of sending it. The file stays until the operator deletes it.",
  deleting: "Downloading, deleting and backups",
  deletingDetail: "You can download your data, or delete your account at once, without asking anyone.",
  dailyBackups: (count: number): string =>
    `This server backs itself up on each day that it runs. Deleted data stays in those backups until they are replaced, normally within ${count} days.`,
  ownBackups: "The operator may keep backups of their own, for as long as they choose.",
  cookiesTitle: "Cookies",
  cookies: {
    flotilla: "Signs you in, from your first action. It lasts 400 days from your last visit.",
    "flotilla-code": "Ties a mailed code to this browser, for 20 minutes.",
    "flotilla-admin": "Signs the operator in, for 12 hours. Players never get it.",
    "flotilla-bot": "Carries a bot’s new token to the page that shows it, for a minute.",
    language: "Your language, for a year, if you choose one.",
    theme: "Light or dark, for a year, if you choose one.",
    test: "Checks that cookies work, for a second.",
  },
  onDevice: "Your browser also keeps your settings, offline games and their scores. Those never leave your device.",
};
