import { type GuestNames, pairUpByGender } from "../guest-names.ts";

const TEMPERS = `Ágil Alegre Amable Astuto/Astuta Audaz Austral Azul Boreal Bravo/Brava Brillante Cordial
  Curioso/Curiosa Dorado/Dorada Elegante Errante Feliz Fiel Firme Gentil Hábil Intrépido/Intrépida Jovial Leal Noble
  Plateado/Plateada Risueño/Risueña Sagaz Sereno/Serena Tenaz Valiente Veloz Viajero/Viajera`;

const MASCULINE = `Albatros Alcatraz Calamar Cangrejo Charrán Cormorán Delfín Erizo Flamenco Frailecillo Manatí Marlín
  Narval Nautilo Pelícano Petrel Pingüino Salmón Tiburón Zarapito`;

const FEMININE = `Anémona Anguila Avoceta Beluga Caracola Garza Gaviota Langosta Mantarraya Marsopa Medusa Nutria Orca
  Sardina Sepia Tortuga`;

export const guestNames = (): GuestNames => pairUpByGender(TEMPERS, MASCULINE, FEMININE);
