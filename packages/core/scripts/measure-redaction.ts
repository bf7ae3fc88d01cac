// Prints how often redaction misses a planted secret, and how often it changes ordinary code and prose.
// Each argument is a further corpus: a JSON list of texts. With --show it also prints each miss and each change.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { MARKER } from "../src/privacy/markers.ts";
import { createRedactor, MAX_STRING_LENGTH } from "../src/privacy/redactor.ts";
import { leaks, plantSecrets, seededRandom, SURROUNDINGS } from "../test/privacy/secrets.ts";
import { ORDINARY, SECRETS } from "./redaction-samples.ts";

const show = process.argv.includes("--show");
const redactor = createRedactor({ salt: () => "salt", report: console.error });

function measureMisses(seeds: number): void {
  let planted = 0;
  let missed = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    for (const { name, text, secret } of plantSecrets(seed * 7919)) {
      for (const surround of Object.values(SURROUNDINGS)) {
        planted++;
        const redacted = redactor.text(surround(text));
        if (!leaks(redacted, secret)) continue;
        missed++;
        if (show) console.log(`missed ${name}: ${redacted}`);
      }
    }
  }
  console.log(`planted secrets: ${missed} of ${planted} missed`);
}

const ALPHABETS = ["0123456789abcdef", "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** A sample is missed if any of ten random secrets, of 16 to 34 characters, is left in it. */
function measureSamples(): void {
  const random = seededRandom(1);
  const secrets = Array.from({ length: 10 }, (_, at) => {
    const alphabet = ALPHABETS[at % 2] ?? "";
    return Array.from({ length: 16 + 2 * at }, () => alphabet[Math.floor(random() * alphabet.length)]).join("");
  });
  const redact = (json: string): string => JSON.stringify(redactor.value(JSON.parse(json), "full"));
  const toJson = (sample: unknown): string => JSON.stringify(sample);
  const missed = SECRETS.map(toJson).filter((json) =>
    secrets.some((secret) => leaks(redact(json.replace("§", secret)), secret)),
  );
  const damaged = ORDINARY.map(toJson).filter((json) => redact(json) !== json);
  if (show) console.log([...missed, ...damaged].join("\n"));
  console.log(`fresh secrets: ${missed.length} of ${SECRETS.length} missed`);
  console.log(`fresh ordinary values: ${damaged.length} of ${ORDINARY.length} changed`);
}

/** Up to `most` files of each installed package, spread evenly over its sorted paths. */
function* installedFiles(pattern: RegExp, most: number): Generator<string> {
  const store = fileURLToPath(new URL("../../../node_modules/.pnpm", import.meta.url));
  for (const folder of readdirSync(store).sort()) {
    const name = folder.slice(0, folder.indexOf("@", 1)).replace("+", "/");
    const root = join(store, folder, "node_modules", name);
    if (!folder.includes("@") || name.includes("secretlint") || !existsSync(root)) continue;
    const paths = readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && pattern.test(entry.name))
      .map((entry) => join(entry.parentPath, entry.name))
      .sort();
    for (const path of paths.filter((_, index) => index % Math.ceil(paths.length / most) === 0)) {
      yield readFileSync(path, "utf8");
    }
  }
}

function measureChanges(label: string, texts: Iterable<string>): void {
  const total = { texts: 0, lines: 0, changed: 0, addresses: 0 };
  for (const text of texts) {
    if (text.length > MAX_STRING_LENGTH / 4) continue;
    total.texts++;
    const lines = text.split("\n");
    total.lines += lines.length;
    for (const [index, line] of redactor.text(text).split("\n").entries()) {
      const markers = Array.from(line.matchAll(MARKER));
      const secret = markers.find(([marker]) => !marker.startsWith("[email:"));
      if (!secret) {
        if (markers.length > 0) total.addresses++;
        continue;
      }
      total.changed++;
      if (show) console.log(secret[0], lines[index]?.slice(Math.max(0, secret.index - 50), secret.index + 60).trim());
    }
  }
  const rate = ((total.changed / total.lines) * 100_000).toFixed(1);
  console.log(
    `${label}: a secret marker on ${total.changed} of ${total.lines} lines in ${total.texts} texts ` +
      `(${rate} per 100,000); an address hashed on ${total.addresses} more`,
  );
}

measureSamples();
for (const path of process.argv.slice(2).filter((argument) => argument !== "--show")) {
  measureChanges(path, JSON.parse(readFileSync(path, "utf8")) as string[]);
}
measureMisses(200);
measureChanges("code", installedFiles(/\.[cm]?[jt]s$/, 40));
measureChanges("prose", installedFiles(/\.mdx?$/, 40));
