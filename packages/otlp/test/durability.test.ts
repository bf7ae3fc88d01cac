import { expect, test } from "vitest";
import { burst, crash, crashWhileSending, outage } from "../stress/scenarios.ts";

// The short form of stress/run.ts.

test("a burst arrives whole", async () => {
  expect(await burst(5000)).toMatchObject({ lost: 0, resent: 0, crashed: [] });
});

test("what was recorded in an outage arrives after it, with no flush", async () => {
  expect(await outage(500, 1000)).toMatchObject({ lost: 0, resent: 0, crashed: [] });
});

test("after kill -9, one of two new processes sends the backlog, and the open run is crashed", async () => {
  expect(await crash(2000)).toMatchObject({
    lost: 0,
    resent: 0,
    crashed: ["execute_tool hung", "invoke_agent doomed"],
  });
});

test("kill -9 in the middle of a delivery loses nothing", async () => {
  expect(await crashWhileSending(3000)).toMatchObject({ lost: 0 });
});
