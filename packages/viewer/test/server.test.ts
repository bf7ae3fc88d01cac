import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { createRecorder } from "@runtape/core";
import { BIN, tempDir } from "@runtape/scripted-provider/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { startViewer, type ViewerOptions } from "../src/index.ts";
import { recordSupportAgent } from "./support/support-agent.ts";

async function start(options: ViewerOptions = { port: 0 }) {
  const viewer = await startViewer({ dir: tempDir(), ...options });
  onTestFinished(() => viewer.close());
  const { origin, search } = new URL(viewer.url);
  const api = (path: string, init?: RequestInit) => {
    const [pathname, query = ""] = path.split("?");
    return fetch(`${origin}/api${pathname}${search}&${query}`, init);
  };
  return { ...viewer, origin, api };
}

// fetch does not let a caller set Host.
const statusWith = (url: string, headers: Record<string, string>) =>
  new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)));

test("every address needs the token", async () => {
  const { url, origin } = await start();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{32}$/);
  expect((await fetch(url)).status).toBe(200);
  for (const path of ["/", "/?token=", "/?ticket=", `/?token=${"0".repeat(32)}`, "/api/runs", "/api/store", "/other"]) {
    expect([path, (await fetch(origin + path)).status]).toEqual([path, 401]);
  }
  expect((await fetch(`${origin}/api/sql`, { method: "POST", body: "SELECT 1" })).status).toBe(401);
});

test("the launch URL leads to the token only once", async () => {
  const { url, launchUrl } = await start();
  expect((await fetch(launchUrl)).url).toBe(url);
  expect((await fetch(launchUrl)).status).toBe(401);
});

test("another Host or Origin is refused, even with the token", async () => {
  const { url, origin, port } = await start();
  expect(await statusWith(url, { host: `localhost:${port}` })).toBe(200);
  expect(await statusWith(url, { origin })).toBe(200);
  expect(await statusWith(url, { host: `rebound.example:${port}` })).toBe(403);
  expect(await statusWith(url, { host: `127.0.0.1.example:${port}` })).toBe(403);
  expect(await statusWith(url, { origin: "https://other.example" })).toBe(403);
  expect(await statusWith(url, { origin: "http://127.0.0.1:1" })).toBe(403);
  expect(await statusWith(url, { origin: "null" })).toBe(403);
});

test("the page may run only its own script, and is neither cached, framed nor named as a referrer", async () => {
  const { headers } = await fetch((await start()).url);
  expect(headers.get("content-security-policy")).toMatch(
    /^default-src 'none'; script-src 'sha256-[^ ]+';.*frame-ancestors 'none'$/,
  );
  expect(headers.get("content-security-policy")).not.toMatch(/unsafe|\*|https?:/);
  expect(headers.get("cache-control")).toBe("no-store");
  expect(headers.get("referrer-policy")).toBe("no-referrer");
});

test("a taken default port gives way to another, and a taken chosen port is named", async () => {
  const [first, second] = [await start({}), await start({})];
  expect(second.port).not.toBe(first.port);
  await expect(startViewer({ dir: tempDir(), port: first.port })).rejects.toThrow(`Port ${first.port} is in use`);
});

test("SQL reads the traces and no other file", async () => {
  const dir = tempDir();
  await recordSupportAgent(dir);
  const file = join(tempDir(), "private.txt");
  writeFileSync(file, "not a trace");
  const { api } = await start({ dir, port: 0 });
  const sql = (body: string) => api("/sql", { method: "POST", body });

  expect(await (await sql("SELECT status FROM runs")).json()).toMatchObject({ rows: [{ status: "stopped" }] });
  const refused = await sql(`SELECT content FROM read_text('${file}')`);
  expect(refused.status).toBe(422);
  expect(await refused.text()).not.toContain("not a trace");
  expect((await sql(`SELECT '${"x".repeat(100_000)}'`)).status).toBe(413);
});

test.each([
  ["/costs", "rows"],
  ["/problems", "problems"],
  ["/conversations", "conversations"],
])("%s finds words, and its totals come from the same search", async (path, list) => {
  const dir = tempDir();
  const recorder = createRecorder({ dir });
  onTestFinished(() => recorder.close());
  async function ask(input: string) {
    const chat = () => {
      recorder.record("chat", { model: "gpt-4o", input, usage: { inputTokens: 9, outputTokens: 9 } });
      throw new Error("Broken");
    };
    await expect(recorder.run("chat", { conversationId: input }, chat)).rejects.toThrow("Broken");
    await recorder.flush();
  }
  const { api } = await start({ dir, port: 0 });
  const answerTo = async (address: string) => (await api(address)).json();
  // A search is shared for a while, however slow the machine is.
  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
  await ask("My kettle leaks");

  expect(await answerTo(`${path}?text=toaster`)).toMatchObject({ [list]: [] });
  expect(await answerTo(`${path}?text=kettle`)).toMatchObject({ [list]: [{ runs: 1 }] });
  await ask("My other kettle leaks");
  expect(await answerTo("/totals?text=kettle")).toMatchObject({ runs: 1 });
  await answerTo(`${path}?text=kettle`);
  expect(await answerTo("/totals?text=kettle")).toMatchObject({ runs: 2 });
});

test("a run's outline holds no prompt, and a span brings its own", async () => {
  const dir = tempDir();
  const run = await recordSupportAgent(dir);
  const { api } = await start({ dir, port: 0 });
  expect(await (await api(`/runs/${run.id}`)).text()).not.toContain("kitchen store");
  expect(await (await api(`/runs/${run.id}/spans/${run.spans[0]!.id}`)).text()).toContain("cracked tank");
});

test("a bad request is told its cause", async () => {
  const dir = tempDir();
  const run = await recordSupportAgent(dir);
  const { api } = await start({ dir, port: 0 });
  const said = async (path: string, init?: RequestInit) => {
    const response = await api(path, init);
    return `${response.status} ${await response.text()}`;
  };
  expect(await said("/runs?status=sleeping")).toBe("400 This link has a bad value for: status.");
  expect(await said("/runs/ffffffffffff")).toMatch(/^422 .*ffffffffffff/);
  expect(await said(`/runs/${run.id}/spans/nope`)).toBe("422 This run has no span nope.");
  expect(await said(`/runs/${run.id}/stop`, { method: "POST" })).toMatch(/^409 .*stopped/);
  expect(await said("/runs/..%2Ftrace.json")).toBe('422 "../trace.json" is not the id of a run.');
  expect(await said("/images/..%2Fsalt")).toBe("200 null");
});

test("runtape ui prints a URL that opens the run it names", async () => {
  const dir = tempDir();
  const run = await recordSupportAgent(dir);
  const command = [BIN, "ui", "--dir", dir, "--no-open"];
  const child = spawn(process.execPath, [...command, "last", "--port", "0"]);
  onTestFinished(() => {
    child.kill();
  });
  const url = new URL(String(await once(child.stdout, "data")));

  expect(url.hash).toBe(`#/runs/${run.id}`);
  expect((await fetch(url)).status).toBe(200);
  const second = promisify(execFile)(process.execPath, [...command, "--port", url.port]);
  await expect(second).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining("is in use") });
});
