import { RUN_STATUSES } from "@runtape/core";
import { X } from "lucide-react";
import type { Params } from "../data/route.ts";
import { Choice } from "../ui/choice.tsx";
import { SearchField } from "../ui/search-field.tsx";

export function Filters({ filters, onChange }: { filters: Params; onChange: (changes: Params) => void }) {
  return (
    <search className="row wrap">
      <SearchField
        placeholder="Search names, prompts, tool calls and errors"
        text={filters.text ?? ""}
        onSearch={(text) => onChange({ text })}
      />
      <Choice
        label="Status"
        any="Any status"
        options={RUN_STATUSES.map((status) => [status, status])}
        value={filters.status}
        onChange={(status) => onChange({ status })}
      />
      {filters.model && (
        <button className="button" data-tone="model" title="Remove this filter" onClick={() => onChange({ model: "" })}>
          {filters.model} <X />
        </button>
      )}
    </search>
  );
}
