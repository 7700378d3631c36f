/** “De” elides before a vowel: la flotte d’Alice, la flotte de Bruno. */
export const ofName = (name: string): string =>
  /^[aeiouœæ]/i.test(name.normalize("NFD")) ? `d’${name}` : `de ${name}`;
