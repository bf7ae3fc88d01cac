import type { RunStatus } from "@runtape/core";
import { ChevronDown, Search, X } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useKeys } from "../data/keys.ts";
import type { Params } from "../data/route.ts";

const STATUSES: RunStatus[] = ["running", "completed", "failed", "stopped", "interrupted", "crashed"];
const TYPING_PAUSE_MS = 250;

interface ChoiceProps {
  label: string;
  /** The option that stands for no choice. */
  any: string;
  options: [value: string, label: string][];
  value: string | undefined;
  onChange: (value: string) => void;
}

export function Choice({ label, any, options, value = "", onChange }: ChoiceProps) {
  return (
    <span className="choice">
      <select className="field" aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
        {[["", any], ...options].map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
      <ChevronDown className="muted" />
    </span>
  );
}

export function Filters({ filters, onChange }: { filters: Params; onChange: (changes: Params) => void }) {
  return (
    <search className="row wrap">
      <SearchField text={filters.text ?? ""} onSearch={(text) => onChange({ text })} />
      <Choice
        label="Status"
        any="Any status"
        options={STATUSES.map((status) => [status, status])}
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

function SearchField({ text, onSearch }: { text: string; onSearch: (text: string) => void }) {
  const input = useRef<HTMLInputElement>(null);
  // What has been typed since the last search, if anything.
  const [draft, setDraft] = useState<string | null>(null);
  const search = useEffectEvent(onSearch);
  useKeys({ "/": () => input.current?.focus() });
  useEffect(() => {
    if (draft === null) return undefined;
    if (draft === text) return setDraft(null);
    const timer = setTimeout(() => search(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, text]);

  return (
    <label className="field search-field">
      <Search className="muted" />
      <input
        ref={input}
        type="search"
        aria-label="Search"
        placeholder="Search names, prompts, tool calls and errors"
        value={draft ?? text}
        onChange={({ target }) => setDraft(target.value)}
      />
      <kbd className="wide-only">/</kbd>
    </label>
  );
}
