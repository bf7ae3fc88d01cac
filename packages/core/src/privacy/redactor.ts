import { memoise } from "../support/memoise.ts";
import type { ContentMode, ErrorInfo, Message, ToolDefinition } from "../trace/types.ts";
import { environmentWatcher } from "./environment.ts";
import { BUILT_IN_NAMES, fieldNames } from "./field-names.ts";
import { knownSecrets } from "./known-secrets.ts";
import { hashInStandIn, isMarker, secretMarker } from "./markers.ts";
import { checkRedactOptions, type RedactFunction, type RedactOptions } from "./options.ts";
import { redactPart, type PartRules } from "./redact-part.ts";
import { createScrubber, type Replace } from "./scrub.ts";
import { cut, hashOf, MAX_STRING_LENGTH, noteOf, preview } from "./shorten.ts";
import { redactJson, type Walk } from "./walk.ts";

export type { RedactFunction, RedactOptions, RedactRules } from "./options.ts";
export { MAX_STRING_LENGTH } from "./shorten.ts";

export interface RedactorOptions {
  redact?: RedactOptions | undefined;
  /** Asked for only when there is an address to hash. */
  salt: () => string;
  report: (error: unknown) => void;
  onReplace?: ((marker: string, original: string) => void) | undefined;
}

/** No method changes its argument, and redacting a result again changes nothing. */
export interface Redactor {
  /** Grows when the process learns a secret. What was redacted under an earlier number may still hold that one. */
  readonly generation: number;
  text: (text: string) => string;
  /** `text`, remembered. */
  label: (text: string) => string;
  /** Takes acyclic JSON, and returns it as it is when nothing in it changes. */
  value: (json: unknown, content: ContentMode) => unknown;
  /** Like `value` with all content, but it cuts no text. */
  whole: (json: unknown) => unknown;
  message: (message: Message, content: ContentMode) => Message;
  /** Like `message`, for one that is a text and nothing else. */
  textMessage: (role: string, text: string, content: ContentMode) => Message;
  toolDefinitions: (definitions: ToolDefinition[], content: ContentMode) => ToolDefinition[];
  error: (error: ErrorInfo, content: ContentMode) => ErrorInfo;
}

const STACK_FRAME = /^ {4}at .*:\d+:\d+\)?$/;

export function createRedactor({ redact, salt, report, onReplace }: RedactorOptions): Redactor {
  const { fields, patterns, transform } = checkRedactOptions(redact);
  const names = fields.length > 0 ? fieldNames(fields) : BUILT_IN_NAMES;
  const readEnvironment = environmentWatcher();
  const addressMarker = memoise(
    (address) => `[email:${hashInStandIn(address) ?? hashOf(`${salt()}\n${address}`, 12)}]`,
  );
  const replace: Replace = (kind, original) => {
    const marker = kind === "email" ? addressMarker(decodeAddress(original)) : secretMarker(kind);
    onReplace?.(marker, original);
    return marker;
  };
  const scrub = createScrubber(names, patterns, replace);
  const ownRule = transform && guarded(transform, report);

  function clean(original: string, before?: (text: string) => string): string {
    const note = noteOf(original);
    const head = original.slice(0, Math.min(original.length - note.length, MAX_STRING_LENGTH));
    const scrubbed = scrub(before ? before(head) : head);
    const isTooLong = Math.max(original.length, scrubbed.length + note.length) > MAX_STRING_LENGTH;
    return isTooLong ? cut(scrubbed, original.length, scrub) : scrubbed + note;
  }
  const text = (original: string): string => clean(original, ownRule);
  const isCleanKey = memoiseUntilLearning((key) => clean(key) === key);
  function freshText(original: string): string {
    readEnvironment();
    return text(original);
  }
  const key = (original: string): string => (isCleanKey(original) ? original : clean(original));

  const walks: Record<"full" | "preview", Walk> = {
    full: { names, text, key, replace },
    preview: { names, text: (original) => preview(text(original), scrub), key, replace },
  };
  const rules: PartRules = {
    content: (original, mode) => (mode === "none" ? "" : walks[mode].text(original)),
    name: key,
    value: (json, mode) => (mode === "none" ? null : redactJson(json, walks[mode])),
  };

  return {
    get generation() {
      readEnvironment();
      return knownSecrets.generation;
    },
    text: freshText,
    label: memoiseUntilLearning(freshText),
    value(json, content) {
      readEnvironment();
      return rules.value(json, content);
    },
    whole(json) {
      readEnvironment();
      return redactJson(json, {
        ...walks.full,
        text: (original) => scrub(ownRule?.(original) ?? original),
      });
    },
    message(message, content) {
      readEnvironment();
      const role = key(message.role);
      const parts = message.parts.map((part) => redactPart(part, content, rules));
      const isSame = role === message.role && parts.every((part, index) => part === message.parts[index]);
      return isSame ? message : { ...message, role, parts };
    },
    textMessage(role, original, content) {
      readEnvironment();
      return { role: key(role), parts: [{ type: "text", content: rules.content(original, content) }] };
    },
    toolDefinitions(definitions, content) {
      readEnvironment();
      return definitions.map(({ name, ...rest }) => ({
        name: rules.name(name),
        ...(rules.value(rest, content) as object),
      }));
    },
    error(error, content) {
      readEnvironment();
      const stack = error.stack && text(error.stack);
      // A stack repeats the message, so only its frames outlive the message's text.
      const frames =
        content === "full"
          ? stack
          : stack
              ?.split("\n")
              .filter((line) => STACK_FRAME.test(line))
              .join("\n") || null;
      const result = {
        ...error,
        name: text(error.name),
        message: rules.content(error.message, content),
        stack: frames,
      };
      if (error.code !== undefined) result.code = text(error.code);
      return result;
    },
  };
}

function memoiseUntilLearning<T>(compute: (key: string) => T): (key: string) => T {
  let { generation } = knownSecrets;
  let remembered = memoise(compute);
  return (key) => {
    if (generation !== knownSecrets.generation) {
      generation = knownSecrets.generation;
      remembered = memoise(compute);
    }
    return remembered(key);
  };
}

function decodeAddress(address: string): string {
  return address.toLowerCase().replace("%40", "@").replaceAll("%2b", "+");
}

function guarded(transform: RedactFunction, report: (error: unknown) => void): (text: string) => string {
  return (text) => {
    if (isMarker(text)) return text;
    try {
      const result: unknown = transform(text) ?? text;
      if (typeof result === "string") return result;
      if (result instanceof Promise) result.catch(() => {});
      report(new TypeError("The redact function must return a string at once. A marker was stored instead."));
    } catch (error) {
      // Its message may quote the very text that it failed to redact.
      const name = error instanceof Error ? error.name : "an error";
      report(new Error(`The redact function threw ${name}. A marker was stored instead of the text.`));
    }
    return secretMarker("failed");
  };
}
