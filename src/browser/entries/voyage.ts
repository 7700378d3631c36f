import { reloadOnReturn } from "../online/changing.ts";

// A newcomer's map does not load `harbour.js`, and would show no stars on Back after their first win.
reloadOnReturn();
