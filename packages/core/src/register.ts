// Loaded before a program, by `node --import runtape/register` or by `runtape run`.
import { watchSdkIds } from "./adapters/ai-sdk-ids.ts";
import { patchFetch } from "./adapters/fetch/wrap-fetch.ts";
import { environmentOptions } from "./recorder/environment-options.ts";
import { currentCommand } from "./run/command/command.ts";
import { shared } from "./support/shared.ts";

// Once, even where a program that has the flag is also run by the command.
shared("registered", () => {
  // Wrong options must fail now, and not at the program's first model call.
  environmentOptions();
  currentCommand()?.tell({ event: "watching" });
  watchSdkIds();
  return patchFetch();
});
