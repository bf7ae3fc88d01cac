// The data is that of @pydantic/genai-prices, repacked so that only the providers in use are ever parsed.
// Importing the library itself builds all of its models, which costs more than the rest of runtape together.
import { PROVIDERS } from "./price-data.ts";

export interface ListedProvider {
  id: string;
  /** Regular expressions for its other names, and for the names of the models that it makes. */
  alias?: string;
  makes?: string;
  /** Providers whose models it sells at their standard prices. */
  resells?: string[];
  /** `ListedModel[]` as JSON. */
  models: string;
}

export type ListedModel = [names: string[], pattern: string, periods: Period[]];

export interface Period {
  /** A service tier. Its prices are laid over the standard ones. */
  tier?: string;
  from?: string;
  /** The minutes of the UTC day in which it starts and ends. */
  daily?: [number, number];
  usd: ListedPrices | null;
}

/** Per million tokens, except that `requests` and `web_searches` are per thousand. */
export type ListedPrices = Record<
  string,
  number | { base: number; tiers: { start: number; price: number }[] } | undefined
>;

const parsed = new Map<ListedProvider, ListedModel[]>();

/** The price periods of a model, named in lower case. With no provider, the model's name picks its maker. */
export function findPeriods(providerName: string | undefined, model: string): Period[] | undefined {
  const provider =
    providerName === undefined ? PROVIDERS.find(({ makes }) => matches(makes, model)) : providerNamed(providerName);
  if (!provider) return undefined;
  const dashedDate = model.replace(/-(20\d\d)(\d\d)(\d\d)(?=[-:]|$)/, "-$1-$2-$3");
  return periodsAt(provider, model) ?? (dashedDate === model ? undefined : periodsAt(provider, dashedDate));
}

/** The prices in force at a time, or `null` where those of the service tier are not listed. */
export function pricesAt(periods: Period[], tier: string | undefined, at: number): ListedPrices | null {
  const current = periods.filter((period) => isInForce(period, at));
  const standard = (current.findLast((period) => !period.tier) ?? periods[0])?.usd ?? null;
  if (!standard || !tier) return standard;
  const ofTier = current.filter((period) => period.tier === tier);
  return ofTier.length === 0 ? null : ofTier.reduceRight((prices, { usd }) => ({ ...prices, ...usd }), standard);
}

function providerNamed(name: string): ListedProvider | undefined {
  return PROVIDERS.find(({ id }) => id === name) ?? PROVIDERS.find(({ alias }) => matches(alias, name));
}

function periodsAt(provider: ListedProvider, model: string): Period[] | undefined {
  const own = ownPeriods(provider, model);
  if (own) return own;
  for (const maker of provider.resells ?? []) {
    const periods = ownPeriods(providerNamed(maker), model);
    if (periods) return periods.filter((period) => !period.tier);
  }
  return undefined;
}

function ownPeriods(provider: ListedProvider | undefined, model: string): Period[] | undefined {
  if (!provider) return undefined;
  const models = parsed.get(provider) ?? (JSON.parse(provider.models) as ListedModel[]);
  parsed.set(provider, models);
  return models.find(([names, pattern]) => names.includes(model) || matches(pattern, model))?.[2];
}

function matches(pattern: string | undefined, name: string): boolean {
  return Boolean(pattern && new RegExp(pattern).test(name));
}

function isInForce({ from, daily }: Period, at: number): boolean {
  if (from) return at >= Date.parse(from);
  if (!daily) return true;
  const [start, end] = daily;
  const minute = (at / 60_000) % 1440;
  return start < end ? minute >= start && minute < end : minute >= start || minute < end;
}
