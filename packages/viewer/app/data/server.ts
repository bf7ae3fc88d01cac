import { queryString, type Params } from "./route.ts";

const token = new URLSearchParams(location.search).get("token") ?? "";

/** How long an answer is kept: enough to read a run and come back to the list as it was. */
export const KEPT_MS = 30 * 60_000;

export const apiUrl = (path: string, params: Params = {}): string => `/api${path}${queryString({ ...params, token })}`;

export async function ask<T>(path: string, { params, ...init }: RequestInit & { params?: Params } = {}): Promise<T> {
  const response = await fetch(apiUrl(path, params), init).catch((cause: unknown) => {
    throw new Error("The viewer is not answering. Start it again with `runtape ui`.", { cause });
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as T;
}
