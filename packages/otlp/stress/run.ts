// node -C runtape-source packages/otlp/stress/run.ts
import { burst, crash, crashWhileSending, outage } from "./scenarios.ts";

const results = {
  "burst of 10,000": await burst(10_000),
  "burst of 100,000": await burst(100_000),
  "down for a minute": await outage(100_000, 60_000),
  "kill -9 with a backlog": await crash(100_000),
  "kill -9 while sending": await crashWhileSending(100_000),
};
console.table(results);

const [small, ...large] = Object.values(results);
const faults = [
  Object.values(results).some((result) => result.lost > 0) && "spans were lost",
  Object.values(results)
    .slice(0, -1)
    .some((result) => result.resent > 0) && "spans were sent twice",
  large.some((result) => result.peakMb > 2 * small.peakMb) && "memory grew with the number of spans",
].filter(Boolean);
if (faults.length > 0) throw new Error(faults.join("; "));
