import { replaceRoute, type Params } from "../data/route.ts";

/** A page about many runs. All of its state is in its address. */
export interface View {
  params: Params;
  /** The parameters that choose runs, which mean the same on every page. */
  filters: Params;
  /** The address with these changes, from its first page. */
  linkWith: (changes: Params) => string;
  change: (changes: Params) => void;
  /** The same with no new history entry, for what is typed. */
  amend: (changes: Params) => void;
}

const FILTER = /^(?:text|status|range|from|to|user|conversation|agent|model|problem|(?:metadata|score)\..+)$/s;

export function viewOf(link: (params: Params) => string, params: Params): View {
  const linkWith = (changes: Params): string => link({ ...params, page: undefined, ...changes });
  const filters = Object.fromEntries(Object.entries(params).filter(([name, value]) => value && FILTER.test(name)));
  return {
    params,
    filters,
    linkWith,
    change: (changes) => location.assign(linkWith(changes)),
    amend: (changes) => replaceRoute(linkWith(changes)),
  };
}

/** The page of its list that a view shows, from 0. */
export const pageOf = ({ params }: View): number => Number(params.page ?? 0);
