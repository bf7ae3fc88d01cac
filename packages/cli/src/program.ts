import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };

/** A file in `commands/` only declares its command. Its action imports what it needs, so that start-up stays quick. */
export function createProgram(): Command {
  const program = new Command("runtape")
    .description("A flight recorder for LLM agents. Name a run by the start of its id, or as `last`.")
    .version(manifest.version)
    .option("--dir <path>", "the store (default: $RUNTAPE_DIR, or .runtape)")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("(add --help for usage)")
    .exitOverride()
    .hook("preAction", (root, command) => void command.setOptionValue("dir", root.getOptionValue("dir")));

  // One `registerX(program);` line for each file in commands/.

  return program;
}
