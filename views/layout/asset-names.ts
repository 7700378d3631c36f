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
  | "bot-worker.js"
  | "offline-analysis.js"
  | `${"words" | "analysis-words"}-${string}.js`
  | "analysis-worker.js"
  | "app.css"
  | "display.woff2"
  | "icon.svg"
  | "icon-192.png"
  | "icon-512.png";
