export const about = {
  title: "About",
  thisServer:
    "Anyone can host Flotilla. This server has an operator of its own, who looks after it and its data. Nothing here costs money.",
  conduct: "Fair play",
  conductDetail:
    "Choose a name that anyone can read, and play your own matches. You can report or block a player from their profile, or from a match’s menu. The operator can reset a name, take a player off the ladder, and suspend or delete an account, and always says why.",
  contact: "Reach the operator",
  noContact: "The operator has given no address. Ask whoever sent you the link.",
};
