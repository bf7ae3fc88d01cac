import { fieldsOf } from "../../support/values.ts";
import { amount, type Fields, type Reading } from "./reading.ts";

const XAI_TICKS_PER_USD = 1e10;

export const statesCost = (raw: Fields): boolean =>
  (raw.cost ?? raw.cost_in_usd_ticks ?? raw.is_byok ?? raw.isByok) != null;

/** Adds the cost that a provider or router states, which it may do in usage of any shape. */
export function addStatedCost(reading: Reading, raw: Fields): void {
  const stated = statedCost(raw);
  const details = fieldsOf(raw.cost_details ?? raw.costDetails);
  const upstream = dollars(details.upstream_inference_cost ?? details.upstreamInferenceCost);
  // With the user's own key, a router's figure is only its fee, and the model's maker bills the rest.
  const hasOwnKey = raw.is_byok ?? raw.isByok ?? (upstream !== undefined && stated !== undefined && upstream > stated);
  if (hasOwnKey !== true) {
    if (stated !== undefined) reading.costUsd = stated;
  } else if (upstream && stated !== undefined) {
    reading.costUsd = stated + upstream;
  } else {
    reading.routerFeeUsd = stated ?? 0;
    reading.isIncomplete = true;
  }
}

function statedCost(raw: Fields): number | undefined {
  const ticks = dollars(raw.cost_in_usd_ticks);
  if (ticks !== undefined) return ticks / XAI_TICKS_PER_USD;
  const { currency, total_cost } = fieldsOf(raw.cost);
  if (typeof currency === "string" && currency.toUpperCase() !== "USD") return undefined;
  return dollars(total_cost ?? raw.cost);
}

/** Some gateways send money as decimal text. */
export function dollars(value: unknown): number | undefined {
  return amount(typeof value === "string" && /^[\d.]/.test(value) ? Number(value) : value);
}
