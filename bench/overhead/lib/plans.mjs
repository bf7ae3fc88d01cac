// What gets run. A "run" is one call for `chat`, `stream` and `support`, and 50 calls for `agent` and 500 for `long`.

export const FRAMEWORK_PACKAGES = {
  openai: ["openai"],
  ai: ["ai", "@ai-sdk/openai", "zod"],
  langchain: ["langchain", "@langchain/core", "@langchain/openai", "zod"],
};

export const WORKLOADS = ["chat", "stream", "support", "agent", "long"];

/** The peers grow by the square of the turns, so only these run `long`. */
export const LONG_SUBJECTS = ["none", "runtape"];

/** `[warm-up runs, measured runs]`. They are few, so that the code is about as cold as in a real app. */
export const SPEED_RUNS = {
  openai: { chat: [1000, 1000], stream: [60, 100], support: [200, 400], agent: [2, 4], long: [1, 1] },
  ai: { chat: [500, 700], stream: [30, 50], support: [100, 300], agent: [2, 3], long: [1, 1] },
  langchain: { chat: [400, 600], stream: [30, 50], support: [100, 300], agent: [1, 2], long: [0, 1] },
};

/** All use the `chat` workload with no warm-up, and all but the first end with a flush. */
export const LOSS_SCENARIOS = {
  "SIGKILL after call 20": { runs: 20, latencyMs: 50, killAtEnd: true },
  "burst of 10,000": { runs: 10_000, concurrency: 100 },
  "down 3 s, app runs 5 s": { runs: 100, latencyMs: 50, outageMs: 3000 },
  "down 3 s, app ends at once": { runs: 100, outageMs: 3000 },
};
