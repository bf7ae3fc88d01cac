import { describe, expect, test } from "vitest";
import { createRedactor, MAX_STRING_LENGTH } from "../../src/privacy/redactor.ts";
import { responses } from "../money/corpus-events.ts";
import { leaks, plantSecrets, SURROUNDINGS } from "./secrets.ts";
import { WORST_CASES } from "./worst-cases.ts";

const redactorWith = (salt) => createRedactor({ salt: () => salt, report: expect.unreachable });
const { text, value } = redactorWith("salt");

test.each(plantSecrets(1))("$name goes, wherever it stands", (planted) => {
  for (const [where, surround] of Object.entries(SURROUNDINGS)) {
    const redacted = text(surround(planted.text));
    expect(leaks(redacted, planted.secret), `${where}: ${redacted}`).toBe(false);
    expect(text(redacted)).toBe(redacted);
    if (where === "prose") expect(redacted).toMatch(/^The request failed with /);
    if (where === "lines") expect(redacted).toMatch(/^first line\r\n.*\r\nlast line$/s);
    if (where === "JSON in JSON") expect(JSON.parse(JSON.parse(redacted).body).stdout).toMatch(/^ok\n.*\n$/s);
  }
});

test.each(
  plantSecrets(1).filter(({ name }) => /project|Anthropic|AWS key|GitHub token|Google API|JWT|Stripe/.test(name)),
)("$name goes even when glued to other text", ({ secret }) => {
  expect(leaks(text(`${"x".repeat(100)}${secret}yyy`), secret)).toBe(false);
});

// What stands between « and » must go, and nothing else.
test.each([
  "DB_PASSWORD=«swordfish» npm start",
  "PGPASSWORD=«a&b;c,d» psql",
  "export GITHUB_TOKEN='«plainword»'",
  "PASSWORD=«$uperSecret1»",
  "password: «swordfish»",
  "  - password: «correct horse battery staple»\n    user: ann",
  "password = «hunter2»",
  "password: «P@ssw0rd!»",
  "password: «12345»",
  "Password: «Summer.2024»",
  "**Password:** «hunter2»",
  "API key: «9f8e7d6c5b4a»",
  "my password is «hunter2», thanks",
  "login(user='ann', password='«it\\'s mine»')",
  'api_key: str = "«abc123def»"',
  "headers['X-Api-Key'] = '«abc123def»'",
  "'secret' => '«abc123def»',",
  "private_key: «|\n  line one\n  line two»\nnext: 1",
  "user=ann&password=«swordfish»&next=1",
  "Server=db;Uid=ann;Pwd=«swordfish»;",
  "redis://:«p@ss»@cache:6379",
  "curl -u ann:«swordfish» localhost",
  "env:\n  - name: DB_PASSWORD\n    value: «swordfish»\n  - name: PORT\n    value: '5432'",
  "STRIPE_KEY=«0a1b2c3d4e5f»\nAPI_KEY_PROD=«abc»\npassword2=«swordfish»",
  "password: «my_secret_password»",
  "user=bob password=«swordfish», next",
  "{ token: '«plain-old-value»', key: '«Zq8vN3xT7bLm2KpR»' }",
  "Incorrect API key provided: «Zq8vN3xT7bLm2KpR»",
  "mysql -uroot -p«swordfish» shop",
  "postgres://app:«a/b»@db/shop",
  "?next=%2Fme%3Faccess_token%3D«abc123def»%26a",
  `«-----BEGIN PRIVATE ${"KEY"}-----\n${"Ab1".repeat(20)}»\n\nThe key was cut short.`,
  "Set-Cookie: «sid=abc; HttpOnly»\r\nHost: x",
  "Authorization: «Token abc123»",
  "authorization: «bearer abc123»",
  '{"API-KEY": "«a \\" b»", "n": 1}',
  '{"token":"«abcd3fgh»"}',
  '{"date_of_birth": "«1990-01-31»"}',
  '{"name": "DB_PASSWORD", "value": "«swordfish»"}',
  '{\\"password\\":\\"«a\\\\\\"b»\\",\\"n\\":1}',
  '{"password":"«cut off in the mid»',
  "phone: «+47 22 33 44 55», thanks",
  "card «3782 822463 10005».",
])("%j", (marked) => {
  const redacted = text(marked.replace(/[«»]/g, ""));
  expect(redacted.replace(/\[redacted:[a-z-]+\]/g, "«»")).toBe(marked.replace(/«[^»]*»/g, "«»"));
});

test("JSON in a string stays JSON when a number or a list goes", () => {
  const json = JSON.stringify({ cvv: 123, api_keys: ["a]", "b"], pan: 4111111111111111, n: 1 });
  const expected = { cvv: "[redacted:personal]", api_keys: "[redacted:field]", pan: "[redacted:card]", n: 1 };
  expect(JSON.parse(text(json))).toEqual(expected);
  expect(JSON.parse(JSON.parse(text(JSON.stringify(json))))).toEqual(expected);
});

test("no quote is added where the text escapes its own", () => {
  expect(text("{&quot;cvv&quot;:123}")).toBe("{&quot;cvv&quot;:[redacted:personal]}");
});

test.each([
  '{"max_tokens": 4096, "maxOutputTokens": 100, "total_tokens": 12, "token_type": "bearer"}',
  '{"next_page_token": "CiAKGjBpNDd2Nmp2", "eos_token": "<|endoftext|>", "password": null, "secret": false}',
  '{"properties": {"password": {"type": "string"}}, "required": ["password"]}',
  "call_Ab12Cd34Ef56Gh78Ij90Kl12 chatcmpl-9xYz123AbC456dEf789GhI toolu_01A09q90qw90lq917835lq9",
  "550e8400-e29b-41d4-a716-446655440000 e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
  "at 1735689600000, or 1735689600000000, or 0.4111111111111111; order_id=4111111111111111; 4111111111111112",
  "task-management-system-overview-2024 and sk-learn-compatible-estimator, hf_hub_download_to_local_cache",
  "const apiKey = process.env.OPENAI_API_KEY;",
  "function login(user: string, password: string, token?: Token) {}",
  "this.password = password;\nconst token = await getToken();\nsecret = os.environ['SECRET']",
  "connect(password=password, api_key=key, token=tokens[0])",
  "if (password === other || token == null) fetch(url, { credentials: 'include' });",
  "headers: { Authorization: `Bearer ${token}` }",
  'print("password: " + password + "!")',
  "OPENAI_API_KEY=<your key>\nTOKEN=$TOKEN\nSECRET=${SECRET}\nPASSWORD=\nPWD=/home/ann/app",
  "The secret: always be kind. Reset your password: open the settings page.",
  "password: The password to sign in with",
  "The bearer of this letter knows Basic Mathematics. Use Bearer authentication.",
  "npm i zod@4.6.7 @scope/pkg@latest; logo@2x.png; git@github.com:a/b.git; https://example.com:8080/@ann",
  '{"key": "reports/2024/Q1.pdf", "cacheKey": "Zq8vN3xT7bLm2KpR", "pin": 13} STORAGE_KEY = "shopping_cart_items"',
  "docker run -u 1000:1000 app",
  "Grüße, 你好, 🙂",
])("%j is left alone", (ordinary) => {
  expect(text(ordinary)).toBe(ordinary);
});

test.skipIf(responses.length === 0)("recorded provider responses are left alone", () => {
  for (const { file, events } of responses) {
    const fieldsOfStream = new Map();
    JSON.stringify(events, (key, field) => {
      if (typeof field === "string") fieldsOfStream.set(key, (fieldsOfStream.get(key) ?? "") + field);
      return field;
    });
    const joined = ["content", "text", "delta", "reasoning_content", "arguments"].map((key) => fieldsOfStream.get(key));
    expect(value([events, joined], "full"), file).toEqual([events, joined]);
  }
});

test("an address has one hash in a store, and another in the next store", () => {
  const marker = text("ann@example.com");
  expect(marker).toMatch(/^\[email:[0-9a-f]{12}\]$/);
  expect(text("<Ann@Example.COM>, ?to=ann%40example.com, a\\nann@example.com.")).toBe(
    `<${marker}>, ?to=${marker}, a\\n${marker}.`,
  );
  expect(text("https://app.test/u/ann@example.com 请联系ann@example.com")).toBe(
    `https://app.test/u/${marker} 请联系${marker}`,
  );
  expect(text("bob@example.com")).not.toBe(marker);
  expect(redactorWith("other").text("ann@example.com")).not.toBe(marker);
});

describe("an oversized string", () => {
  const filler = (length) => " ".repeat(length);

  test("is cut with a marker, once", () => {
    expect(text(filler(MAX_STRING_LENGTH))).toHaveLength(MAX_STRING_LENGTH);
    const redacted = text("🙂".repeat(MAX_STRING_LENGTH));
    expect(redacted.slice(-32)).toBe(`🙂… [cut from ${2 * MAX_STRING_LENGTH} characters]`.slice(-32));
    expect(redacted.length).toBeLessThanOrEqual(MAX_STRING_LENGTH);
    expect(redacted.isWellFormed() && text(redacted) === redacted).toBe(true);
  });

  test("shows no part of a secret that the cut goes through", () => {
    for (const planted of plantSecrets(2)) {
      for (const cutAt of [MAX_STRING_LENGTH, MAX_STRING_LENGTH - 4096]) {
        const redacted = text(filler(cutAt - planted.text.length + 2) + planted.text + filler(5000));
        expect(leaks(redacted.trimStart(), planted.secret), planted.name).toBe(false);
      }
    }
  });

  test("shows none even where redaction has made room", () => {
    const { secret } = plantSecrets(2).find(({ name }) => name === "card number");
    const room = `password="${"a".repeat(10_000)}"`;
    expect(text(room + filler(MAX_STRING_LENGTH - room.length - 12) + secret)).not.toContain(secret.slice(0, 10));
  });

  test("of one endless value does not overflow the stack", () => {
    for (const lead of [
      "password=",
      'password="',
      "cookie: a=",
      "Bearer 1",
      "sk-",
      "eyJaaaaaaaa.",
      WORST_CASES.at(-4).slice(0, -1),
    ]) {
      expect(text(lead + "A1".repeat(MAX_STRING_LENGTH)).length, lead).toBeLessThan(100);
    }
  });
});
