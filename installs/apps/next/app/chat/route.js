import { after } from "next/server";
import { answer, recorder } from "../../agent.js";

export function POST() {
  after(() => recorder.flush());
  return recorder.run("next", answer);
}
