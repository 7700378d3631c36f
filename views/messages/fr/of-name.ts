/** “De” elides before a vowel: la flotte d’Alice, la flotte de Bruno. A player’s name comes marked as literal. */
export const ofName = (name: string): string =>
  /^\u2068?[aeiouœæ]/i.test(name.normalize("NFD")) ? `d’${name}` : `de ${name}`;
