import type { EndRecord, StartRecord } from "../../journal/records.ts";
import { tupleOf } from "../../journal/run-encoder.ts";
import type { RunJournal } from "../../journal/run-journal.ts";
import { providerOf } from "../../money/provider.ts";
import { packEmbeddings } from "../../payload/embeddings.ts";
import { charactersOf, toolCallsIn } from "../../payload/messages.ts";
import { elapsed } from "../../support/clock.ts";
import { normaliseFinishReason } from "../../trace/finish-reason.ts";
import type { ModelRequest } from "../requests.ts";
import type { Scope } from "../scope.ts";
import type { Answer } from "./answer.ts";
import { endLine, type Ending, startLine, writeBlocked } from "./span-line.ts";

/** How an attempt ended, beside its answer. */
export interface Outcome {
  ending: Ending;
  endedAt: number;
  firstTokenAt: number | undefined;
  costUsd: number | null;
  /** Absent until its dispatch is over. */
  used: boolean | undefined;
  replayed: boolean;
}

/** The recording step of a model call: the lines of one attempt's span. It decides nothing. */
export class CallRecord {
  readonly request: ModelRequest;
  readonly provider: string | undefined;
  readonly startedAt: number;
  /** The app's signal was aborted before the attempt began. */
  readonly wasAborted: boolean;
  /** The length of the prompt. */
  readonly inputCharacters: number;
  readonly #journal: RunJournal;
  readonly #omitsOutput: boolean;
  readonly #start: StartRecord;

  /** Copies the prompt, and writes nothing yet. */
  constructor(journal: RunJournal, { parent, tags }: Scope, request: ModelRequest, startedAt: number) {
    const start = startLine(journal, parent, "llm", startedAt, 1);
    this.request = request;
    this.provider = providerOf(request.baseUrl, request.provider);
    this.startedAt = startedAt;
    this.wasAborted = request.signal?.aborted === true;
    this.#journal = journal;
    this.#omitsOutput = tags?.omits?.output === true;
    this.#start = start;
    if (request.name !== undefined) start.name = journal.label(request.name);
    if (request.operation !== "chat") start.operation = journal.label(request.operation);
    start.provider = journal.label(this.provider);
    start.model = journal.label(request.model);
    if (tags) {
      start.agentId = journal.label(tags.agentId);
      start.modelSource = tags.modelSource;
      start.requestedTier = journal.label(tags.requestedTier);
    }
    const isOmitted = tags?.omits?.input === true;
    try {
      journal.setPrompt(start, isOmitted ? [] : request.messages, isOmitted ? [] : request.tools, request.settings);
    } catch (fault) {
      journal.report(fault);
    }
    this.inputCharacters = isOmitted ? charactersOf(request.messages) : journal.shared.lastCharacters;
  }

  /** The same for equal prompts of one run. */
  get promptKey(): string {
    return String(this.#start.msgs);
  }

  number(turn: number, attempt: number): void {
    this.#start.turn = turn;
    if (attempt > 1) this.#start.attempt = attempt;
  }

  writeStart(): void {
    this.#journal.start(this.#start);
  }

  writeBlocked(error: unknown): void {
    writeBlocked(this.#journal, this.#start, this.startedAt, error);
  }

  writeEnd(answer: Answer, outcome: Outcome): void {
    const journal = this.#journal;
    const end = endLine(journal, this.#start, this.startedAt, outcome.endedAt, outcome.ending);
    try {
      // The figures come first, so that they are written even if the content cannot be.
      this.#addFigures(end, answer, outcome);
      this.#addContent(end, answer, outcome.ending);
    } catch (fault) {
      journal.report(fault);
    }
    journal.add(end);
  }

  writeFate(used: boolean): void {
    this.#journal.write(() => ({ t: "fate", r: 0, s: this.#start.s, used }));
  }

  #addFigures(end: EndRecord, answer: Answer, { ending, firstTokenAt, costUsd, used, replayed }: Outcome): void {
    const journal = this.#journal;
    const { reading, model, provider, responseId, serviceTier = reading?.serviceTier } = answer;
    if (reading) end.usage = tupleOf(reading.usage);
    if (costUsd !== null) end.cost = costUsd;
    if (firstTokenAt !== undefined) end.firstTokenMs = elapsed(this.startedAt, firstTokenAt);
    if (used === undefined) end.undecided = true;
    else if (used !== (ending.status === "ok")) end.used = used;
    if (answer.cached) end.cached = true;
    if (answer.viaAdapter) end.viaAdapter = true;
    if (answer.promised) end.promised = true;
    if (replayed) end.replayed = true;
    if (model !== this.request.model) end.model = journal.label(model);
    if (provider !== this.provider) end.provider = journal.label(provider);
    if (responseId) end.responseId = journal.text(responseId);
    if (serviceTier) end.tier = journal.label(serviceTier);
  }

  #addContent(end: EndRecord, answer: Answer, ending: Ending): void {
    const journal = this.#journal;
    const { messages, embeddings, returned, finishReason } = answer;
    if (messages.length > 0 || ending.status === "ok")
      end.msgs = journal.shared.rangesOf(this.#omitsOutput ? [] : messages);
    if (finishReason)
      end.finish = journal.label(normaliseFinishReason(String(finishReason), toolCallsIn(messages).length > 0));
    if (this.#omitsOutput) return;
    if (embeddings) end.data = { embeddings: packEmbeddings(embeddings, journal.keepsContent) };
    else if (returned !== undefined) journal.setData(end, { returned });
  }
}
