import type { DeviceMessages } from "../../../views/messages/messages.ts";
import { byId } from "../dom.ts";
import { enhanceBoard } from "../enhancers/board.ts";
import { enhanceMenu } from "../enhancers/menu.ts";
import { enhanceTheme } from "../enhancers/theme.ts";
import { startApp } from "../offline/app.ts";
import { installWhenIdle } from "../online/install.ts";

enhanceTheme();
enhanceMenu();
enhanceBoard();
void import(byId("device")?.dataset.words ?? "").then(({ onDevice }: { onDevice: DeviceMessages }) =>
  startApp(onDevice),
);
installWhenIdle();
