import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { check, isShort, toldOnce } from "../lib/report.mjs";
import { collectingSink, createSubject } from "../lib/subject.mjs";
import { eventually, tempDir } from "../lib/system.mjs";

/** Runs beside a healthy sink, which must not wait for the faulty one. */
async function outage(label, { fault, isOver, recover, message }) {
  const [faulty, healthy] = [collectingSink(fault), { ...collectingSink(), id: "collect:healthy" }];
  const { recorder, work, checkArrival, told } = createSubject(label, { dir: tempDir(), sinks: [faulty, healthy] });
  await work(200);
  await checkArrival(healthy);
  check(`${label}: the fault is noticed with no flush`, await eventually(() => isOver(told), 60_000));
  recover();
  await work(10);
  await checkArrival(faulty);
  await recorder.close();
  toldOnce(label, told, [message]);
}

function throwing(label, error, message) {
  let failures = 0;
  let isDown = true;
  function fault() {
    if (!isDown) return;
    failures++;
    throw error();
  }
  return outage(label, { fault, isOver: () => failures >= 4, recover: () => (isDown = false), message });
}

const hang = Promise.withResolvers();

async function neverAnswering(label) {
  const sink = collectingSink(() => new Promise(() => {}));
  const dir = tempDir();
  const stuck = createSubject(label, { dir, sinks: [sink] });
  await stuck.work(50);
  const closing = stuck.recorder.close({ timeoutMs: 500 }).then(() => true);
  check(`${label}: close() returns`, await Promise.race([closing, sleep(20_000, false, { ref: false })]));
  toldOnce(label, stuck.told, [/has not taken everything/]);
  const next = collectingSink();
  const { recorder } = createSubject(label, { dir, sinks: [next] });
  await stuck.checkArrival(next);
  await recorder.close();
}

await Promise.all([
  throwing("throws a new message each time", () => new Error(`request ${randomUUID()} failed`), /request/),
  throwing("throws null", () => null, /failed/),
  // A silent sink is reported only after 20 seconds.
  isShort ||
    outage("hangs", {
      fault: () => hang.promise,
      isOver: (told) => told.length > 0,
      recover: hang.resolve,
      message: /has not answered/,
    }),
  neverAnswering("hangs until the next recorder"),
]);
