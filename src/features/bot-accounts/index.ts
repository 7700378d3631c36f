export { type BotAccounts, type BotRefusal, createBotAccounts, MOST_BOTS } from "./bot-accounts.ts";
