export type Script = "page.js" | "match.js" | "offline.js" | "shop.js" | "replay.js" | "review.js" | "hunt.js";
export type Styles =
  | "account.css"
  | "ratings.css"
  | "shop-styles.css"
  | "replay-styles.css"
  | "review-styles.css"
  | "hunt-styles.css"
  | "guide.css";
export type AssetName =
  | Script
  | Styles
  | "thinker.js"
  | "study.js"
  | `${"words" | "study-words"}-${string}.js`
  | "analyst.js"
  | "app.css"
  | "display.woff2"
  | "icon.svg"
  | "icon-192.png"
  | "icon-512.png";
