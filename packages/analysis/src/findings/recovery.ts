import { excerpt } from "../format.ts";
import { phraseOfName, wordsOfName } from "../tools/names.ts";
import { recordOf, valuesIn } from "../tools/input.ts";
import { firstAfter, type ToolUse } from "./evidence.ts";
import { wordsOf } from "./words.ts";

const BAD_INPUT =
  /invalid|validat|schema|required|missing|malformed|must be|expected|syntax|unknown|not found|no such|does not exist|did you mean|\b(?:400|404|422)\b/i;
/** A tool that only tells somebody, or takes a note. */
const NOTICE =
  /\b(?:e?mail|sms|message|notify|notification|receipt|confirmation|log|note|comment|ticket|alert|slack)\b/;
/** How many later successes are weighed as another try. A repeat of the same call counts at any distance. */
const LOOKAHEAD = 24;

/** Each failed call, and the later call of any tool that made up for it, if there is one. */
export function recoveriesIn(tools: readonly ToolUse[]): Map<ToolUse, ToolUse | undefined> {
  const successes = tools.filter((use) => use.succeeded);
  const recoveries = new Map<ToolUse, ToolUse | undefined>();
  const nextSuccess = new Map<string, ToolUse>();
  for (const use of tools.toReversed()) {
    if (use.succeeded) nextSuccess.set(use.call, use);
    if (use.failure === null) continue;
    const start = firstAfter(successes, use.order);
    const later = successes.slice(start, start + LOOKAHEAD).filter(({ span }) => span.turn > use.span.turn);
    recoveries.set(use, nextSuccess.get(use.call) ?? later.find((success) => makesUpFor(use, success)));
  }
  return recoveries;
}

/** Whether another call is a second try at the same thing. Fetching Bergen does not make up for Oslo. */
function makesUpFor(failed: ToolUse, success: ToolUse): boolean {
  // At a shell, a command that fails is how one learns what to type next.
  if (failed.command !== undefined) return true;
  const isBadInput = BAD_INPUT.test(excerpt(failed.failure, 400));
  if (success.span.name === failed.span.name) return isBadInput || hasSameSubject(failed, success);
  if (success.command !== undefined) return hasSameSubject(failed, success);
  const words = wordsOfName(failed.span.name);
  const sharedWords = wordsOfName(success.span.name).filter((word) => words.includes(word)).length;
  if (success.effect === "reads") {
    // Such as `find_user_by_name` after `find_user_by_email`.
    const isSibling = sharedWords > words.length / 2;
    return failed.effect !== "changes" && ((isBadInput && isSibling) || hasSameSubject(failed, success));
  }
  // A receipt that was sent does not make up for a charge that failed, although both name the order.
  if (NOTICE.test(phraseOfName(success.span.name)) && !NOTICE.test(phraseOfName(failed.span.name))) return false;
  return sharedWords > 0 && hasSameSubject(failed, success);
}

function hasSameSubject(failed: ToolUse, success: ToolUse): boolean {
  const record = recordOf(failed.span.input);
  if (record !== undefined && valuesIn(success.span.input).includes(record)) return true;
  const [before, after] = [inputWords(failed), inputWords(success)];
  const kept = [...before].filter((word) => after.has(word)).length;
  return kept === Math.min(before.size, after.size) && (kept > 0 || before.size === 0);
}

function inputWords({ span }: ToolUse): Set<string> {
  return wordsOf(valuesIn(span.input).join(" ").slice(0, 2000));
}
