import { matchAt } from "./extents.ts";
import { listOf } from "./field-names.ts";
import { isSensitive } from "./field-values.ts";
import type { Finding } from "./markers.ts";
import type { Hit } from "./word-finder.ts";

/**
 * The options that take a secret in some programs only. Each pattern is tried on two arguments in a row, with a line
 * break between them, and matches all that comes before the secret. An option with a telling name needs no row.
 */
const COMMANDS: readonly (readonly [programs: string, lead: RegExp])[] = [
  ["curl", /^(?:-[a-zA-Z]{0,4}[uU]|--user|--proxy-user)\n[^:]*:|\n(?:-u|--user=)[^:]+:|^(?:-b|--cookie)\n(?=[^=]+=)/],
  ["mysql mysqldump mysqladmin mariadb 7z 7za unrar", /\n-p/],
  ["sshpass", /^-p\n|\n-p/],
  ["login mongo mongosh mongodump mongorestore mongoexport mongoimport cqlsh twine useradd usermod", /^-p\n/],
  ["redis-cli valkey-cli", /^-a\n/],
  ["sqlcmd bcp zip unzip ipmitool mosquitto_pub mosquitto_sub", /^-P\n/],
  ["ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami", /^-w\n/],
  ["xfreerdp", /\n\/p:/],
  ["lftp", /^-u\n[^,]+,/],
  ["ssh-keygen", /^-[NP]\n/],
  ["openssl", /^-k\n|\npass:/],
  ["smbclient rpcclient", /^(?:-U|--user)\n[^%]+%/],
  ["sqlplus expdp impdp", /\n\w+\/(?=[^/]+@)/],
];

const LEADS = new Map(COMMANDS.flatMap(([programs, lead]) => listOf(programs).map((name) => [name, lead] as const)));
export const PROGRAMS: ReadonlySet<string> = new Set(Array.from(LEADS.keys(), (name) => name.replace("_", "-")));

/** One argument, after spaces or a continued line. Its text is in the second group, or in the third if unquoted. */
const ARGUMENT =
  /(?:[ \t]|\\{1,8}\r?\n|\\{3,12}n){1,80}(?:(\\{0,7}["'])([^\n]{0,1000}?)\1|([^\s|;&"'`\\]{1,1000}(?:'[^'\n]{1,200}')?))/y;
/** A port, a pair of them, or the next option. */
const NO_SECRET = /^(?:\d{1,5}(?::\d{1,5})?$|-)/;

/** For each argument of a command, where its secret starts, if it has one. */
export function secretOffsets(args: readonly string[]): (number | undefined)[] {
  let lead: RegExp | undefined;
  return args.map((argument, at) => {
    const previous = args[at - 1] ?? "";
    const match = argument.length <= 2000 && previous.length <= 2000 && lead?.exec(`${previous}\n${argument}`);
    const offset = match ? match.index + match[0].length - previous.length - 1 : -1;
    const secret = argument.slice(offset);
    if (offset >= 0 && secret.length >= 3 && !NO_SECRET.test(secret) && isSensitive("secret", secret)) return offset;
    if (argument.length <= 100) lead = LEADS.get(argument.slice(argument.lastIndexOf("/") + 1)) ?? lead;
    return undefined;
  });
}

/** Finds the secrets in command lines. */
export function detectCommands(text: string, hits: readonly Hit[], found: Finding[]): void {
  let at = 0;
  for (const { word, start, end } of hits) {
    if (start < at || !PROGRAMS.has(word)) continue;
    const args = [text.slice(start, end)];
    const starts = [start];
    at = end + matchAt(/\.exe/y, text, end).length;
    ARGUMENT.lastIndex = at;
    for (let match; (match = ARGUMENT.exec(text));) {
      const [, quote = "", quoted, bare = ""] = match;
      at = ARGUMENT.lastIndex;
      args.push(quoted ?? bare);
      starts.push(at - quote.length - (quoted ?? bare).length);
    }
    for (const [index, offset] of secretOffsets(args).entries()) {
      const from = starts[index] ?? 0;
      if (offset !== undefined)
        found.push({ start: from + offset, end: from + (args[index]?.length ?? 0), kind: "field" });
    }
  }
}
