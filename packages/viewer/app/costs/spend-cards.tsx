import { formatCost, plural, sumCosts } from "@runtape/analysis";
import { useMemo } from "react";
import type { Spend } from "../../src/across/spend.ts";
import { timeZone } from "../filters/period.ts";
import { useLive } from "../filters/use-live.ts";
import type { View } from "../filters/view.ts";
import { Loaded } from "../ui/loaded.tsx";
import { CostBar } from "./cost-bar.tsx";
import { CostOverTime } from "./cost-over-time.tsx";
import { byModel } from "./spend-series.ts";

/** What the runs that match cost, by time and by model. A bar or a model is a further filter. */
export function SpendCards({ view }: { view: View }) {
  const spend = useLive<Spend>("/spend", { ...view.filters, timeZone });
  return (
    <div className="spend" aria-busy={spend.isPlaceholderData}>
      <Loaded query={spend} waiting="Adding up costs…">
        {(data) =>
          data.cells.length === 0 ? (
            <p className="placeholder">These runs made no model calls.</p>
          ) : (
            <Cards spend={data} view={view} />
          )
        }
      </Loaded>
    </div>
  );
}

function Cards({ spend, view }: { spend: Spend; view: View }) {
  const lines = useMemo(() => byModel(spend.cells), [spend]);
  const { callsWithoutCost } = sumCosts(lines);
  const dearest = lines[0]?.costUsd ?? 0;
  return (
    <>
      <CostOverTime spend={spend} lines={lines} view={view} />
      <section className="card by-model" aria-label="Cost by model">
        <div className="row">
          <h2>Cost by model</h2>
          {callsWithoutCost > 0 && (
            <span className="push muted clip">{plural(callsWithoutCost, "call")} of unknown cost</span>
          )}
        </div>
        {lines.map((line) => (
          <button key={line.model} title={line.model} onClick={() => view.change({ model: line.model })}>
            <span className="clip">{line.model}</span>
            <CostBar costUsd={line.costUsd} dearest={dearest} colour={line.colour} />
            <span className="number muted">{plural(line.calls, "call")}</span>
            <span className="number">{formatCost(line)}</span>
          </button>
        ))}
      </section>
    </>
  );
}
