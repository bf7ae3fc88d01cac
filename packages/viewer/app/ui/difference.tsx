import type { Difference } from "@runtape/analysis";

export function DifferenceView({ difference, labels }: { difference: Difference; labels: [string, string] }) {
  return (
    <div className="difference">
      <p className="label">{difference.where}</p>
      <span className="label">{labels[0]}</span>
      <pre data-tone="bad">{difference.before}</pre>
      <span className="label">{labels[1]}</span>
      <pre data-tone="good">{difference.after}</pre>
    </div>
  );
}
