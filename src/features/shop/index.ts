export { CATALOGUE, type Cosmetic, type CosmeticId, cosmeticById } from "./catalogue.ts";
export { createShop, type Shop, type ShopRefusal } from "./shop.ts";
