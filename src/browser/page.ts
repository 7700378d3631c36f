import { enhanceTheme } from "./enhancers/theme.ts";

enhanceTheme();
