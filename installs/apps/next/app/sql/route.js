import { query, queryUntrusted } from "runtape/duckdb";

export async function POST() {
  const sql = "SELECT name FROM runs";
  const results = [await query(process.env.RUNTAPE_DIR, sql), await queryUntrusted(process.env.RUNTAPE_DIR, sql)];
  return Response.json(results.map(({ rows }) => rows));
}
