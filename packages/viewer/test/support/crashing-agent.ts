// Is killed by its parent while its second model call is in flight.
import { createRecorder } from "@runtape/core";
import { clientFor, toolLoop } from "./support-agent.ts";

const [dir, url = ""] = process.argv.slice(2);
const recorder = createRecorder({ dir });
await recorder.run("nightly-import", () =>
  toolLoop(clientFor(url, recorder), [{ role: "user", content: "Import the orders." }], {
    read_batch: recorder.tool("read_batch", async () => ({ rows: 500 })),
  }),
);
