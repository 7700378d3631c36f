export type Script = "page.js" | "match.js" | "offline.js" | "shop.js" | "replay.js";
export type Styles = "account.css" | "shop-styles.css" | "replay-styles.css" | "guide.css";
export type AssetName =
  Script | Styles | "thinker.js" | "app.css" | "display.woff2" | "icon.svg" | "icon-192.png" | "icon-512.png";
