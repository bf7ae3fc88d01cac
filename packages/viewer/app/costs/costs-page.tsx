import type { CostPage } from "../../src/across/api.ts";
import { links, type Params } from "../data/route.ts";
import { FilteredPage } from "../filters/filtered-page.tsx";
import { useLabels } from "../filters/labels.ts";
import { Nothing } from "../filters/nothing.tsx";
import { Pager } from "../filters/pager.tsx";
import { timeZone } from "../filters/period.ts";
import { useLive } from "../filters/use-live.ts";
import { viewOf, type View } from "../filters/view.ts";
import { Choice } from "../ui/choice.tsx";
import { CostTable } from "./cost-table.tsx";
import { SpendCards } from "./spend-cards.tsx";

const KEYS = ["day", "model", "user", "conversation", "agent"];

export function CostsPage({ params }: { params: Params }) {
  const view = viewOf(links.costs, params);
  const costs = useLive<CostPage>("/costs", { ...params, timeZone });
  return (
    <FilteredPage title="Costs" view={view} query={costs}>
      {({ by, rows, hasMore }) =>
        rows.length === 0 ? (
          <Nothing view={view}>No model call has been recorded yet.</Nothing>
        ) : (
          <>
            <SpendCards view={view} />
            <Split view={view} />
            <CostTable by={by} rows={rows} filters={view.filters} />
            <Pager view={view} hasMore={hasMore} />
          </>
        )
      }
    </FilteredPage>
  );
}

function Split({ view }: { view: View }) {
  const { by = "day" } = view.params;
  const isMetadata = !KEYS.includes(by);
  const metadata = new Set([...useLabels().metadata.map((key) => `metadata.${key}`), ...(isMetadata ? [by] : [])]);
  return (
    <div className="row wrap" role="group" aria-label="Split by">
      <span className="muted">Split by</span>
      {KEYS.map((key) => (
        <button
          key={key}
          className="button"
          aria-pressed={key === by}
          data-tone={key === by ? "model" : undefined}
          onClick={() => view.change({ by: key })}
        >
          {key}
        </button>
      ))}
      {metadata.size > 0 && (
        <Choice
          label="Metadata"
          any="metadata…"
          options={[...metadata].map((key) => [key, key])}
          value={isMetadata ? by : ""}
          onChange={(key) => view.change({ by: key })}
        />
      )}
    </div>
  );
}
