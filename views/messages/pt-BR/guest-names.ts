import { type GuestNames, pairUpByGender } from "../guest-names.ts";

const TEMPERS = `Ágil Alegre Astuto/Astuta Audaz Austral Azul Boreal Brilhante Calmo/Calma Cordial Curioso/Curiosa
  Destemido/Destemida Dourado/Dourada Elegante Errante Esperto/Esperta Feliz Fiel Firme Gentil Leal Ligeiro/Ligeira
  Nobre Prateado/Prateada Risonho/Risonha Sagaz Sereno/Serena Sortudo/Sortuda Tenaz Valente Veloz Viajante`;

const MASCULINE = `Albatroz Atobá Atum Biguá Camarão Caranguejo Flamingo Golfinho Marlim Narval Náutilo Ouriço
  Pelicano Petrel Pinguim Polvo Robalo Salmão Siri Tubarão`;

const FEMININE = `Anêmona Arraia Beluga Concha Enguia Foca Gaivota Garça Garoupa Lagosta Lontra Medusa Ostra Sardinha
  Tainha Tartaruga`;

export const guestNames = (): GuestNames => pairUpByGender(TEMPERS, MASCULINE, FEMININE);
