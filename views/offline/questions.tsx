import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";
import { ConfirmDialog } from "../ui/dialog.tsx";
import { deviceActions } from "./props.ts";

/** The confirmation dialogs of offline play. They never change, so the server renders them and not the script. */
export function Questions({ t: { device, site } }: { t: Messages }): JSX.Element {
  const words = site.deviceQuestions;
  const questions = [
    { name: "hint", title: device.hint, detail: words.hintCost, no: words.stay, yes: words.showHint },
    { name: "leave", title: words.leaveTitle, detail: words.leaveDetail, no: words.stay, yes: device.leave },
    { name: "reset", title: words.resetTitle, detail: words.resetDetail, no: words.keepScores, yes: device.reset },
  ] as const;
  return (
    <>
      {questions.map((question) => (
        <ConfirmDialog {...question} form={deviceActions(question.name)} />
      ))}
    </>
  );
}
