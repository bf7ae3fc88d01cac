import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BIN } from "@runtape/scripted-provider/testing";
import { expect } from "vitest";

/** The official client on the real command. Every reply is checked against the bound on its size. */
export async function connect(dir: string, options = {}) {
  const client = new Client({ name: "test", version: "1.0.0" }, options);
  const args = [BIN, "mcp", "--dir", dir];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: { ...process.env } }));
  async function texts(name, input, fails = false) {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    const all = content.map(({ text }) => text);
    expect(isError, all[0].slice(0, 300)).toBe(fails);
    expect(all.join("").length).toBeLessThan(21_000);
    return all;
  }
  const call = async (name, input = {}) => JSON.parse((await texts(name, input))[0]);
  return {
    client,
    texts,
    call,
    refusal: async (name, input) => (await texts(name, input, true))[0],
    allItems: async (name, input, key) => {
      const items = [];
      for (let offset = 0; offset !== undefined;) {
        const page = await call(name, { ...input, offset });
        items.push(...page[key]);
        offset = page.nextOffset;
      }
      return items;
    },
    wholeText: async (name, input) => {
      let whole = "";
      for (let offset = 0; offset !== undefined;) {
        const [page, place = "{}"] = await texts(name, { ...input, offset });
        expect(page.isWellFormed()).toBe(true);
        whole += page;
        offset = JSON.parse(place).nextOffset;
      }
      return whole;
    },
  };
}
