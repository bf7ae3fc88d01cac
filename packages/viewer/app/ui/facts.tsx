import type { ReactNode } from "react";

/** Labelled figures. One whose value is `null` or `undefined` is left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <dl className="facts">
      {facts.map(
        ([label, value]) =>
          value != null && (
            <div key={label}>
              <dt className="label">{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
