import { after } from "next/server";
import { answer, recorder } from "../../agent.js";

export const runtime = "edge";

export function POST() {
  return recorder.run("edge", (run) => {
    after(run.ended.then(() => recorder.flush()));
    return answer();
  });
}
