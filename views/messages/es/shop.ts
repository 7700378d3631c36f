import type { Messages } from "../messages.ts";
import { plural, signed } from "./formats.ts";
import { day } from "./time-formats.ts";

const coins = (count: number): string => plural(count, { one: "# moneda", other: "# monedas" });
const missing = (count: number): string => plural(count, { one: "Te falta # moneda", other: "Te faltan # monedas" });

export const shop: Messages["shop"] = {
  refusals: {
    "checked-in": () => "Hoy ya has pasado lista. Vuelve mañana.",
    "already-owned": () => "Eso ya es tuyo.",
    "too-dear": (refusal) => `Todavía no. ${missing(refusal.missing)}.`,
    "not-owned": () => "Cómpralo primero y podrás equiparlo.",
    "not-for-sale": () => "Eso viene con una medalla y no se puede comprar.",
  },
  kinds: {
    fleet: { title: "Flotas", detail: "Los demás ven tus cascos al hundirse." },
    sea: { title: "Mares", detail: "El agua de tu propia pantalla." },
    effect: { title: "Efectos de disparo", detail: "Todos ven caer tus disparos." },
    flag: { title: "Banderas", detail: "Se muestran como tu imagen." },
    title: { title: "Títulos", detail: "Van debajo de tu nombre." },
  },
  coins,
  missing,
  title: "Tienda",
  lead: "Las monedas se ganan al pasar lista y solo compran adornos. Las partidas no cuestan ni dan monedas.",
  checkInTitle: "Pase de lista diario",
  checkIn: "Pasar lista",
  checkInWaits: "aún no has pasado lista",
  today: (reward) => `Hoy te esperan ${coins(reward)}.`,
  tomorrow: (streak, reward) =>
    `${plural(streak, { one: "¡Presente!", other: "# días seguidos." })} Mañana te esperan ${coins(reward)}.`,
  dayNumber: (number) => `Día ${number}`,
  dayDone: "hecho",
  previewHint: "Prueba lo que quieras y dispara a este mar.",
  trying: (name) => `Probando: ${name}. ¡Fuego!`,
  previewName: "Tú",
  try: "Probar",
  tryOn: (name) => `Probar ${name}`,
  buy: "Comprar",
  equip: "Equipar",
  unequip: "Quitar",
  owned: "Tuyo",
  equipped: "En uso",
  atRisk: "Si borras los datos de este navegador, perderás tus monedas y adornos.",
  keepSafe: "Vincular un correo",
  history: "Historial de monedas",
  noHistory: "Aún no hay nada. Empieza al pasar lista por primera vez.",
  older: "Movimientos anteriores",
  backToShop: "Volver a la tienda",
  columns: ["Fecha", "Concepto", "Monedas", "Saldo"],
  checkedIn: (streak) => `Pase de lista, día ${streak}`,
  day,
  signed,
  affordable: "Ya puedes comprar",
  savingFor: "Casi es tuyo",
};
