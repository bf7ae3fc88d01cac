import { interceptModels } from "./intercept-models.ts";
import { interceptTools } from "./intercept-tools.ts";

/** Changes LangChain's base classes, so it is called only in a process that replays. */
export function intercept(): void {
  interceptModels();
  interceptTools();
}
