// Langfuse with compression off: cheaper than its default, and the toughest peer in several cells.

import * as langfuse from "./langfuse.mjs";

export const meta = langfuse.meta;

export const setup = (job) => langfuse.setup(job, { compression: "none" });
