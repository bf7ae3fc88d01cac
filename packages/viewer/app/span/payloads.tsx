import { promptOf } from "@runtape/analysis";
import type { ModelInput, Span } from "@runtape/core";
import type { SpanView } from "../../src/views/span-view.ts";
import { Boundary } from "../ui/boundary.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { toJson, Value } from "../ui/value.tsx";
import { Conversation } from "./conversation.tsx";

export type TabName = "Conversation" | "Settings" | "Input and output" | "Raw JSON";

interface PayloadsProps {
  view: SpanView;
  /** The reader's last choice, which holds for each span that has that tab. */
  tab: TabName | undefined;
  onTab: (tab: TabName) => void;
}

export function Payloads({ view, tab, onTab }: PayloadsProps) {
  const { span } = view;
  const isConversation = span.kind === "llm" && promptOf(span).length > 0;
  const names: TabName[] = isConversation ? ["Conversation", "Settings", "Raw JSON"] : ["Input and output", "Raw JSON"];
  const chosen = names.find((name) => name === tab) ?? names[0]!;
  return (
    <>
      <Tabs names={names} chosen={chosen} onChoose={onTab}>
        <CopyButton label="Copy JSON" text={() => toJson(span)} />
      </Tabs>
      <Boundary key={chosen}>
        {chosen === "Conversation" && <Conversation view={view} />}
        {chosen === "Settings" && <Request span={span} />}
        {chosen === "Input and output" && (
          <Labelled
            values={[
              ["Input", span.input],
              ["Output", span.output],
            ]}
          />
        )}
        {chosen === "Raw JSON" && <Value value={span} first={20_000} />}
      </Boundary>
    </>
  );
}

function Request({ span }: { span: Span }) {
  const { tools = [], settings } = span.input as Partial<ModelInput>;
  const { provider, requestedModel, model, responseId, serviceTier } = span;
  return (
    <Labelled
      values={[
        ["Model", { provider, requestedModel, model, responseId, serviceTier }],
        ["Settings", settings],
        ...tools.map(({ name, ...definition }): [string, unknown] => [`Tool ${name}`, definition]),
      ]}
    />
  );
}

function Labelled({ values }: { values: [label: string, value: unknown][] }) {
  return values.map(([label, value], index) => (
    <div key={index} className="message">
      <h3 className="label">{label}</h3>
      {value == null ? <p className="muted">None</p> : <Value value={value} first={3000} />}
    </div>
  ));
}
