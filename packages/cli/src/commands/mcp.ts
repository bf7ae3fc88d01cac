import type { Command } from "commander";
import type { CommonOptions } from "./options.ts";

export function registerMcp(program: Command): void {
  program
    .command("mcp")
    .description("serve the store to a coding agent, over MCP on standard input and output")
    .action(async ({ dir }: CommonOptions) => {
      const { serveMcp } = await import("@runtape/mcp");
      serveMcp({ dir });
    });
}
