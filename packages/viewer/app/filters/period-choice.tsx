import { useEffect, useRef } from "react";
import { Choice } from "../ui/choice.tsx";
import { between, dayOf, hasTime, RANGES } from "./period.ts";
import type { View } from "./view.ts";

const CUSTOM = "custom";

export function PeriodChoice({ view: { params, change, amend } }: { view: View }) {
  const { range, from, to } = params;
  const isCustom = !range && Boolean(from ?? to);
  const choose = (name: string): void => {
    const today = dayOf(new Date());
    change(name === CUSTOM ? between(today, today) : { ...between(undefined, undefined), range: name });
  };
  return (
    <>
      <Choice
        label="Period"
        any="All time"
        options={[...[...RANGES].map(([name, { label }]): [string, string] => [name, label]), [CUSTOM, "Dates…"]]}
        value={isCustom ? CUSTOM : range}
        onChange={choose}
      />
      {isCustom && (
        <span className="row wrap">
          <Bound label="From" value={from} onChange={(value) => amend({ from: value })} />
          <span className="muted">to</span>
          <Bound label="To" value={to} onChange={(value) => amend({ to: value })} />
        </span>
      )}
    </>
  );
}

interface BoundProps {
  label: string;
  value: string | undefined;
  onChange: (value: string) => void;
}

function Bound({ label, value = "", onChange }: BoundProps) {
  const input = useRef<HTMLInputElement>(null);
  // The address changes a moment after a key press. A controlled field would lose the date that is being typed.
  useEffect(() => {
    if (input.current && input.current.value !== value) input.current.value = value;
  }, [value]);
  return (
    <input
      ref={input}
      className="field"
      type={hasTime(value) ? "datetime-local" : "date"}
      aria-label={label}
      onChange={({ target }) => target.value && onChange(target.value)}
      onBlur={({ target }) => target.value === "" && value !== "" && onChange("")}
    />
  );
}
