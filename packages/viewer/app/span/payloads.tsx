import { promptOf, replyOf } from "@runtape/analysis";
import type { ModelInput, Span } from "@runtape/core";
import { useMemo, useState } from "react";
import { hasMatch } from "../../src/views/phrase.ts";
import { apiOf, providerRequest } from "../../src/views/requests/provider-request.ts";
import { settingsText } from "../../src/views/run-search.ts";
import type { SpanView } from "../../src/views/span-view.ts";
import { source } from "../data/source.ts";
import { Boundary } from "../ui/boundary.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Code } from "../ui/formatted-text.tsx";
import { useSought } from "../ui/marking.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { toJson } from "../ui/text/json-text.ts";
import { Value } from "../ui/value.tsx";
import { Conversation } from "./conversation.tsx";
import { placesMatching } from "./prompt-layout.ts";

type TabName = "Conversation" | "Plain" | "Settings" | "Input and output" | "Raw JSON";

const MODEL_TABS: TabName[] = ["Conversation", "Plain", "Settings", "Raw JSON"];
const OTHER_TABS: TabName[] = ["Input and output", "Raw JSON"];

export function Payloads({ view, linkTo }: { view: SpanView; linkTo: (spanId: string) => string }) {
  const { span } = view;
  const pattern = useSought();
  const isConversation = span.kind === "llm" && promptOf(span).length > 0;
  const names = isConversation ? MODEL_TABS : OTHER_TABS;
  // The reader's choice holds for each span that has that tab, until the next search.
  const [choice, setChoice] = useState<{ tab: TabName; pattern: RegExp | undefined }>();
  const isInSettings = useMemo(
    () => isConversation && onlySettingsMatch(span, pattern),
    [isConversation, span, pattern],
  );
  const chosen =
    names.find((name) => name === choice?.tab && choice.pattern === pattern) ?? (isInSettings ? "Settings" : names[0]!);
  return (
    <>
      <Tabs names={names} chosen={chosen} onChoose={(tab) => setChoice({ tab, pattern })}>
        {isConversation && (
          <CopyButton
            label="Copy request"
            title={`The body of a request to the ${apiOf(span)} API`}
            text={async () => toJson(await providerRequest(span, (sha256) => source.image(sha256)))}
          />
        )}
        <CopyButton label="Copy JSON" title="This call as runtape recorded it" text={() => toJson(span)} />
      </Tabs>
      <Boundary key={chosen + span.id}>
        {(chosen === "Conversation" || chosen === "Plain") && (
          <Conversation view={view} linkTo={linkTo} isPlain={chosen === "Plain"} />
        )}
        {chosen === "Settings" && <Request span={span} />}
        {chosen === "Input and output" && (
          <Labelled
            values={[
              ["Input", span.input],
              ["Output", span.output],
            ]}
          />
        )}
        {chosen === "Raw JSON" && <Code text={toJson(span)} language="json" />}
      </Boundary>
    </>
  );
}

function onlySettingsMatch(span: Span, pattern: RegExp | undefined): boolean {
  if (!hasMatch(settingsText(span), pattern)) return false;
  return placesMatching([...promptOf(span), ...replyOf(span)], pattern).length === 0;
}

function Request({ span }: { span: Span }) {
  const { tools = [], settings } = span.input as Partial<ModelInput>;
  const { provider, requestedModel, model, responseId, serviceTier } = span;
  return (
    <Labelled
      values={[
        ["Model", { provider, requestedModel, model, responseId, serviceTier }],
        ["Settings", settings],
        ...tools.map((tool): [string, unknown] => [`Tool ${tool.name}`, tool]),
      ]}
    />
  );
}

function Labelled({ values }: { values: [label: string, value: unknown][] }) {
  return values.map(([label, value], index) => (
    <div key={index} className="message">
      <div className="row">
        <h3 className="label">{label}</h3>
        {value != null && (
          <span className="push">
            <CopyButton
              isCompact
              label={`Copy: ${label}`}
              text={() => (typeof value === "string" ? value : toJson(value))}
            />
          </span>
        )}
      </div>
      {value == null ? <p className="muted">None</p> : <Value value={value} />}
    </div>
  ));
}
