/** The rows on a page of any list. The app needs it too, so this file has none of the server's imports. */
export const PAGE_SIZE = 30;

/** Which rows of a list to read. */
export interface Page {
  limit: number;
  offset: number;
}

/** The rows of one page. */
export interface Paged<Row> {
  rows: Row[];
  hasMore: boolean;
}

/** Reads one row more than the page has, to learn whether another page follows. */
export async function paged<Row>({ limit, offset }: Page, read: (page: Page) => Promise<Row[]>): Promise<Paged<Row>> {
  const rows = await read({ limit: limit + 1, offset });
  return { rows: rows.slice(0, limit), hasMore: rows.length > limit };
}
