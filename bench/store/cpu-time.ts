// The CPU time of the built command, on all of its threads.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { here } from "./processes.ts";

const COMMAND = ["--import", pathToFileURL(here("report-cpu.mjs")).href, here("../../packages/cli/dist/bin.mjs")];

export function commandMs(args: string[]): number {
  const { status, output } = spawnSync(process.execPath, [...COMMAND, ...args], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(`runtape ${args.join(" ")} failed: ${String(output[2])}`);
  return Number(String(output[3]));
}

const linesOf = (stream: unknown): AsyncIterator<string> => createInterface(stream as Readable)[Symbol.asyncIterator]();

/** A running `runtape mcp`. */
export class McpSession {
  readonly #server: ChildProcess;
  readonly #replies: AsyncIterator<string>;
  readonly #times: AsyncIterator<string>;
  #requests = 0;

  constructor(dir: string) {
    this.#server = spawn(process.execPath, [...COMMAND, "mcp", "--dir", dir], {
      stdio: ["pipe", "pipe", "inherit", "pipe"],
    });
    this.#replies = linesOf(this.#server.stdout);
    this.#times = linesOf(this.#server.stdio[3]);
  }

  /** Gives the time that the server took to start. */
  async open(): Promise<number> {
    const clientInfo = { name: "bench", version: "1" };
    await this.#ask("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
    return this.#cpuMs();
  }

  async toolMs(name: string, input: object): Promise<number> {
    const before = await this.#cpuMs();
    await this.#ask("tools/call", { name, arguments: input });
    return (await this.#cpuMs()) - before;
  }

  async close(): Promise<void> {
    this.#server.stdin?.end();
    await once(this.#server, "exit");
  }

  async #ask(method: string, params: object): Promise<void> {
    this.#server.stdin?.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++this.#requests, method, params })}\n`);
    const reply = (await this.#replies.next()).value as string;
    const { result } = JSON.parse(reply) as { result?: { isError?: boolean } };
    if (!result || result.isError) throw new Error(`${JSON.stringify(params)} failed: ${reply}`);
  }

  async #cpuMs(): Promise<number> {
    this.#server.kill("SIGUSR2");
    return Number((await this.#times.next()).value);
  }
}
