import { ChevronDown } from "lucide-react";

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
