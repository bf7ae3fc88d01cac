import type { Pricer } from "../money/prices.ts";
import type { Usage } from "../trace/types.ts";
import type { Charge } from "./meter.ts";

export interface Estimated {
  provider: string | undefined;
  model: string | undefined;
  serviceTier?: string | undefined;
  at: number;
  inputCharacters: number;
  maxOutputTokens: number;
}

const CHARACTERS_PER_TOKEN = 4;
const FIRST_TYPICAL_OUTPUT = 500;
/** The high estimate, for a call that reports no usage. */
const FEWEST_CHARACTERS_PER_TOKEN = 3;
const LEAST_UNKNOWN_OUTPUT = 1000;

/** What a call counts as against a limit, before its cost is known or where it never is. */
export class Estimator {
  readonly #pricer: Pricer;
  /** A moving average of this recorder's answers. */
  #typicalOutput = FIRST_TYPICAL_OUTPUT;

  constructor(pricer: Pricer) {
    this.#pricer = pricer;
  }

  before(call: Estimated): Charge {
    const outputTokens = Math.min(this.#typicalOutput, call.maxOutputTokens);
    return this.#charge(call, call.inputCharacters / CHARACTERS_PER_TOKEN, outputTokens, null);
  }

  after(call: Estimated, usage: Usage | null, costUsd: number | null, outputCharacters: number): Charge {
    const unseen = Math.min(LEAST_UNKNOWN_OUTPUT, call.maxOutputTokens);
    const input = usage?.inputTokens ?? call.inputCharacters / FEWEST_CHARACTERS_PER_TOKEN;
    const output = usage?.outputTokens ?? Math.max(unseen, outputCharacters / FEWEST_CHARACTERS_PER_TOKEN);
    if (usage?.outputTokens) this.#typicalOutput += (usage.outputTokens - this.#typicalOutput) / 4;
    return this.#charge(call, input, output, costUsd);
  }

  #charge(call: Estimated, input: number, output: number, costUsd: number | null): Charge {
    const [inputTokens, outputTokens] = [Math.ceil(input), Math.ceil(output)];
    return {
      costUsd: costUsd ?? this.#pricer.estimate({ ...call, inputTokens, outputTokens }),
      tokens: inputTokens + outputTokens,
    };
  }
}
