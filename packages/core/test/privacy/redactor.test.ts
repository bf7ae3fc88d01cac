import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { createRedactor } from "../../src/privacy/redactor.ts";
import { plantSecrets } from "./secrets.ts";
import { WORST_CASES } from "./worst-cases.ts";

const make = (options = {}) => createRedactor({ salt: () => "salt", report: expect.unreachable, ...options });
const redactor = make();
const [{ secret: key }, { secret: otherKey }] = plantSecrets(3);
const FUZZ = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 1500) };
const FIELD = "[redacted:field]";

describe("values", () => {
  test.each([
    "password",
    "PASSWORD",
    "dbPassword",
    "api_key",
    "APIKey",
    "x-api-key",
    "Api Key",
    "client.secret",
    "accessToken",
    "token",
    "Set-Cookie",
    "authorization",
  ])("%s goes at any depth", (name) => {
    expect(redactor.value({ a: [{ b: { [name]: "swordfish7", n: 1 } }] }, "full")).toEqual({
      a: [{ b: { [name]: FIELD, n: 1 } }],
    });
  });

  test.each([
    [
      { password: 1234, secret: { a: "b" }, ssn: "078051120" },
      { password: FIELD, secret: FIELD, ssn: "[redacted:personal]" },
    ],
    [
      { pan: 4111111111111111, orderId: 4111111111111111, id: "4111111111111111" },
      { pan: "[redacted:card]", orderId: 4111111111111111, id: "4111111111111111" },
    ],
    [[["x-api-key", "abc123"]], [["x-api-key", FIELD]]],
    [
      { name: "DB_PASSWORD", value: "swordfish" },
      { name: "DB_PASSWORD", value: FIELD },
    ],
    [{ credentials: { user: "ann", key: "abc123def" } }, { credentials: { user: "ann", key: FIELD } }],
    [{ properties: { password: "swordfish" } }, { properties: { password: FIELD } }],
    [
      { properties: { password: { type: "string", default: "a" } } },
      { properties: { password: { type: "string", default: FIELD } } },
    ],
  ])("%j", (json, expected) => {
    expect(redactor.value(json, "full")).toEqual(expected);
  });

  test("a clean value is returned as it is", () => {
    const json = {
      max_tokens: 5,
      password: null,
      hasSecret: true,
      className: "a",
      passwordPolicy: "strict",
      logprobs: [{ token: "Elephant", logprob: -1 }],
      required: ["password", "username"],
      usage: { inputTokens: 1, cost_per_token: 0.1 },
    };
    expect(redactor.value(json, "full")).toBe(json);
  });

  test("secret keys go, and keep their values apart", () => {
    const json = JSON.parse(`{"__proto__": 0, "${key}": 1, "${otherKey}": 2}`);
    expect(JSON.stringify(redactor.value(json, "full"))).toBe(
      '{"__proto__":0,"[redacted:api-key]":1,"[redacted:api-key] (2)":2}',
    );
  });

  test("a tool's schema keeps a property named password", () => {
    const parameters = { type: "object", properties: { password: { type: "string" }, apiKey: { minLength: 3 } } };
    expect(redactor.toolDefinitions([{ name: "login", description: key, parameters }], "full")).toEqual([
      { name: "login", description: "[redacted:api-key]", parameters },
    ]);
  });
});

describe("content modes", () => {
  const long = `${key} ${"word ".repeat(40)}`;
  const providerData = { signature: otherKey };
  const message = {
    role: "assistant",
    parts: [
      { type: "reasoning", content: long, providerData },
      { type: "tool_call", id: "call_1", name: "login", arguments: { password: "a", user: "ann" } },
      { type: "blob", sha256: "ab12", name: "scan.png" },
    ],
  };
  const error = { name: "Error", message: long, stack: `Error: ${long}\n    at login (app.js:1:2)`, status: 401 };

  test("full keeps the provider's signatures", () => {
    expect(redactor.message(message, "full").parts).toEqual([
      { type: "reasoning", content: long.replace(key, "[redacted:api-key]"), providerData },
      { ...message.parts[1], arguments: { password: FIELD, user: "ann" } },
      message.parts[2],
    ]);
  });

  test("preview keeps 100 characters and a hash of the rest", () => {
    const head = long.replace(key, "[redacted:api-key]").slice(0, 100);
    const [{ content, ...rest }] = redactor.message(message, "preview").parts;
    expect(rest).toEqual({ type: "reasoning" });
    expect(content.replace(head, "")).toMatch(/^… \[219 characters, sha256:[0-9a-f]{16}\]$/);
    expect(redactor.value(long, "preview")).toBe(content);
    expect(redactor.value(long.replace(/ $/, "!"), "preview")).not.toBe(content);
    expect(redactor.error(error, "preview")).toEqual({
      ...error,
      message: content,
      stack: "    at login (app.js:1:2)",
    });
  });

  test("none keeps only the structure", () => {
    expect(redactor.message(message, "none").parts).toEqual([
      { type: "reasoning", content: "" },
      { type: "tool_call", id: "call_1", name: "login", arguments: null },
      { type: "blob", sha256: "ab12" },
    ]);
    expect(redactor.value({ a: 1 }, "none")).toBeNull();
    expect(redactor.toolDefinitions([{ name: "a", description: "b" }], "none")).toEqual([{ name: "a" }]);
    expect(redactor.error(error, "none")).toEqual({ ...error, message: "", stack: "    at login (app.js:1:2)" });
  });
});

describe("the user's rules", () => {
  test("fields count in any spelling, in objects and in text", () => {
    const { value } = make({ redact: { fields: ["patientName", "contraseña", "hb"] } });
    const json = {
      PATIENT_NAME: "Ann",
      contraseña: "b",
      note: '{"patient-name":"Ann Lee"}\npatient name: Ann Lee\nCONTRASEÑA=b HB=9 ok',
    };
    expect(value(json, "full")).toEqual({
      PATIENT_NAME: FIELD,
      contraseña: FIELD,
      note: `{"patient-name":"${FIELD}"}\npatient name: ${FIELD}\nCONTRASEÑA=${FIELD} HB=${FIELD} ok`,
    });
  });

  test("patterns match everywhere, whatever their flags, and never inside a marker", () => {
    const { text } = make({ redact: { patterns: [/emp-\d+/iy, /redacted|z*/, "a.b"] } });
    expect(text(`EMP-1 emp-22 a.b aXb ${key}`)).toBe(`${"[redacted:pattern] ".repeat(3)}aXb [redacted:api-key]`);
  });

  test("a function runs before the built-in rules, and cannot switch them off", () => {
    const { text } = make({ redact: (original) => original.replace("Ann", "someone") });
    expect(text(`Ann: ${key}`)).toBe("someone: [redacted:api-key]");
  });

  test.each([
    ["throws", (original) => JSON.parse(original)],
    ["is async", () => Promise.reject(new Error("late"))],
  ])("a function that %s gives a marker and a report without the text", (_, transform) => {
    const report = vi.fn();
    expect(make({ redact: { transform }, report }).value({ a: "private" }, "full")).toEqual({ a: "[redacted:failed]" });
    expect(report).toHaveBeenCalledOnce();
    expect(report.mock.calls[0][0].stack).not.toContain("private");
  });

  test.each([
    [false, "redact must be a function or"],
    [["password"], "redact must be a function or"],
    [{ field: ["a"] }, "redact.field is not an option"],
    [{ fields: "a" }, "redact.fields must be an array"],
    [{ fields: ["a", "-"] }, "redact.fields[1] must be a field name"],
    [{ patterns: [1] }, "redact.patterns[0] must be a RegExp"],
    [{ transform: "a" }, "redact.transform must be a function"],
  ])("%j is refused", (redact, message) => {
    expect(() => make({ redact })).toThrow(message);
  });
});

test("onReplace is told each marker and its original, every time", () => {
  const onReplace = vi.fn();
  const { value } = make({ onReplace });
  const json = { password: "a", to: "Ann@example.com" };
  const { to } = value(json, "full");
  value(json, "full");
  const once = [
    [FIELD, "a"],
    [to, "Ann@example.com"],
  ];
  expect(onReplace.mock.calls).toEqual([...once, ...once]);
});

test("a list whose items read as other names once they are redacted is final", () => {
  const { value } = make();
  const json = [["password:\n", `password:${"<br />".repeat(50)} = `]];
  for (const content of ["full", "preview"]) {
    expect(value(value(json, content), content)).toEqual(value(json, content));
  }
});

describe("on any mix of secrets, markers and noise", () => {
  const pieces = fc.oneof(
    fc.constantFrom(...WORST_CASES, "\n"),
    fc.constantFrom(...plantSecrets(4).map(({ text }) => text)),
    fc.string(),
  );
  const strings = fc.array(pieces, { maxLength: 8 }).map((parts) => parts.join(""));
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      strings,
      fc.integer(),
      fc.array(tie("json"), { maxLength: 3 }),
      fc.dictionary(fc.oneof(strings, fc.constantFrom("token", "name", "value", "properties", "type")), tie("json"), {
        maxKeys: 3,
      }),
    ),
  }));

  test.each(["full", "preview"])("%s is well-formed, leaves its input alone, and is final", async (content) => {
    const holds = (input) => {
      const before = JSON.stringify(input);
      const redacted = redactor.value(input, content);
      expect(JSON.stringify(input)).toBe(before);
      expect(JSON.stringify(redacted)).not.toContain("\\ud800");
      expect(redactor.value(redacted, content)).toEqual(redacted);
    };
    await fc.assert(fc.property(json, holds), FUZZ);
  });

  test("no neighbour hides a key", async () => {
    const holds = (before, after) => !redactor.text(`${before} ${key} ${after}`).includes(key.slice(-20));
    await fc.assert(fc.property(strings, strings, holds), FUZZ);
  });
});
