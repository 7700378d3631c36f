import { onDevice } from "../../views/messages/en/on-device.ts";
import { enhanceBoard } from "./enhancers/board.ts";
import { enhanceTheme } from "./enhancers/theme.ts";
import { installWhenIdle } from "./install.ts";
import { startApp } from "./offline/app.ts";

enhanceTheme();
enhanceBoard();
startApp(onDevice);
installWhenIdle();
