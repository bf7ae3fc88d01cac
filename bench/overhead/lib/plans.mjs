// What gets run. A "run" is one call for `chat` and `stream`, and 50 calls for `agent` and 500 for `long`.

export const FRAMEWORK_PACKAGES = {
  openai: ["openai"],
  ai: ["ai", "@ai-sdk/openai", "zod"],
  langchain: ["langchain", "@langchain/core", "@langchain/openai", "zod"],
};

export const WORKLOADS = ["chat", "stream", "agent", "long"];

/** The peers grow by the square of the turns, so only these run `long`. */
export const LONG_SUBJECTS = ["none", "runtape"];

/** `[warm-up runs, measured runs]`, long enough that compilation is a small part. */
export const SPEED_RUNS = {
  openai: { chat: [2000, 4000], stream: [150, 400], agent: [4, 12], long: [1, 1] },
  ai: { chat: [1000, 2000], stream: [50, 150], agent: [3, 8], long: [0, 1] },
  langchain: { chat: [1000, 2000], stream: [50, 150], agent: [2, 4], long: [0, 1] },
};

/** All use the `chat` workload with no warm-up, and all but the first end with a flush. */
export const LOSS_SCENARIOS = {
  "SIGKILL after call 20": { runs: 20, latencyMs: 50, killAtEnd: true },
  "burst of 10,000": { runs: 10_000, concurrency: 100 },
  "down 3 s, app runs 5 s": { runs: 100, latencyMs: 50, outageMs: 3000 },
  "down 3 s, app ends at once": { runs: 100, outageMs: 3000 },
};
