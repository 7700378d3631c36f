import { expect, onTestFinished, test, vi } from "vitest";
import { inBursts } from "../../../src/web/http/bursts.ts";

test("only a busy server makes requests wait, briefly, and keeps their order", () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const handled: number[] = [];
  const listener = inBursts((request) => handled.push(request as never));
  const send = (count: number) => Array.from({ length: count }, (_, at) => listener(at as never, undefined));

  send(30);
  expect(handled.splice(0)).toHaveLength(30);
  vi.advanceTimersByTime(100);
  send(3);
  expect(handled).toEqual([]);
  vi.advanceTimersByTime(10);
  expect(handled.splice(0)).toEqual([0, 1, 2]);
  vi.advanceTimersByTime(100);
  send(1);
  expect(handled).toEqual([0]);
});
