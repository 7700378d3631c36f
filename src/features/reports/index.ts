export { type Case, createReports, type Report, type Reports } from "./reports.ts";
export { type Signs, signsOf } from "./signs.ts";
export { REPORT_REASONS } from "./tables.ts";
