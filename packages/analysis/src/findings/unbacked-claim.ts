import type { Span } from "@runtape/core";
import { messageText, newestUserTextOf, offeredTo, partsOf, promptOf, replyOf } from "../content.ts";
import { excerpt } from "../format.ts";
import { effectOf } from "../tools/effect.ts";
import { wordsOfName } from "../tools/names.ts";
import type { Evidence, Suspicion } from "./evidence.ts";
import { participlesOf, SENTENCE_END, wordsOf } from "./words.ts";

const CLAIM = /\bI(?: have|['’]ve) (?:now |just |successfully |gone ahead and )*(\w+ed|sent|paid)\b[^\n.!]*/g;
/** Text that the model quotes, and does not say itself. */
const QUOTED = /```[^]*?```|"[^"]{0,2000}"|“[^”]{0,2000}”|^>.*/gm;
/** A request for a text, in which "I" is somebody else. */
const ASKS_FOR_TEXT =
  /\b(?:translat\w+|draft|re-?(?:write|phrase|word)|paraphrase|proofread|compose|write (?:me |up )?an?|how (?:do|would|should) (?:I|you) say|(?:in|into) English|grammar|role-?play|pretend)\b/i;
/** A model can do these to a text of its own, with no tool. */
const EDITS = wordsOf(
  "update change add remove delete edit modify create replace rename move mark apply insert append",
);
const NOT_YET = /\b(?:not|never|be|if|once)\b|n['’]t|\?/i;

/** A reply that says "I have cancelled it" where a tool cancels, in a run that changed nothing. */
export function findUnbackedClaim({ run, answers, tools }: Evidence): Suspicion[] {
  const [first] = answers;
  if (!first || tools.some((use) => use.effect !== "reads")) return [];
  for (const { span, text } of answers) {
    for (const [claim, participle = ""] of text.replace(QUOTED, "…").matchAll(CLAIM)) {
      const request = newestUserTextOf(span);
      const tool = offeredTo(span).find((name) => does(name, participle) && isAbout(name, `${request} ${claim}`));
      if (tool === undefined || ASKS_FOR_TEXT.test(request) || wasToldBefore(participle, first.span)) continue;
      // It may have been done in an earlier run of the conversation, or by a call that has no result here.
      const history = [...promptOf(first.span), ...run.spans.flatMap(replyOf)].flatMap(partsOf);
      if (history.some((part) => part.type === "other" || (part.type === "tool_call" && part.name === tool))) return [];
      const name = excerpt(tool, 60);
      return [
        {
          kind: "unbacked_claim",
          severity: "problem",
          title: `the model reported an action, and never called ${name}`,
          signature: `the model reported an action, and never called ${name}`,
          message: `Turn ${span.turn} says "${excerpt(claim, 120)}", but the run never called ${name}.`,
          advice: "Check whether it was done. Have the app confirm an action from the tool's result.",
          spans: [span],
        },
      ];
    }
  }
  return [];
}

/** Whether a tool's name begins with the verb, as `cancel_order` does for `cancelled`. */
function does(name: string, participle: string): boolean {
  const [verb = ""] = wordsOfName(name);
  return participlesOf(verb).includes(participle) && effectOf({ name, input: null }) !== "reads";
}

/** `update_address` has nothing to do with an updated poem. */
function isAbout(name: string, text: string): boolean {
  const [verb = "", ...nouns] = wordsOfName(name);
  const words = [...wordsOf(text)];
  return (
    !EDITS.has(verb) ||
    nouns.some((noun) => noun.length > 2 && words.some((word) => word.startsWith(noun.replace(/s$/, ""))))
  );
}

/** Whether the history that a run began with has it as done. Apps often keep the replies and drop the tool calls. */
function wasToldBefore(participle: string, firstCall: Span): boolean {
  const earlier = promptOf(firstCall).filter((message) => message?.role === "assistant" || message?.role === "tool");
  const sentences = earlier.flatMap((message) => messageText(message).split(SENTENCE_END));
  return sentences.some((sentence) => wordsOf(sentence).has(participle) && !NOT_YET.test(sentence));
}
