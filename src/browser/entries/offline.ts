import type { DeviceMessages } from "../../../views/messages/messages.ts";
import { byId } from "../dom.ts";
import { enhanceBoard } from "../enhancers/board.ts";
import { enhanceTheme } from "../enhancers/theme.ts";
import { startApp } from "../offline/app.ts";
import { installWhenIdle } from "../online/install.ts";

enhanceTheme();
enhanceBoard();
void import(byId("device")?.dataset.words ?? "").then(({ onDevice }: { onDevice: DeviceMessages }) =>
  startApp(onDevice),
);
installWhenIdle();
