// Secrets are put together at run time, so that no file holds one that a scanner would stop at.
export function seededRandom(seed: number) {
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
}

const DIGITS = "0123456789";
const LOWER = "abcdefghijklmnopqrstuvwxyz";
const UPPER = LOWER.toUpperCase();
const HEX = `${DIGITS}abcdef`;
const BASE62 = DIGITS + LOWER + UPPER;
const BASE64 = `${BASE62}+/`;
const URL_SAFE = `${BASE62}-_`;

export interface Planted {
  name: string;
  /** The secret with what stands around it. */
  text: string;
  secret: string;
}

function withCheckDigit(digits: string) {
  const sum = Array.from(digits)
    .reverse()
    .map((digit, place) => (place % 2 === 0 ? [0, 2, 4, 6, 8, 1, 3, 5, 7, 9][Number(digit)]! : Number(digit)))
    .reduce((a, b) => a + b);
  return digits + ((10 - (sum % 10)) % 10);
}

/** One fresh secret of each kind. */
export function plantSecrets(seed: number): Planted[] {
  const random = seededRandom(seed);
  const pick = (alphabet: string, length: number) =>
    Array.from({ length }, () => alphabet[Math.floor(random() * alphabet.length)]).join("");
  const key = (prefix: string[], alphabet: string, length: number) => prefix.join("") + pick(alphabet, length);
  const base64url = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64url");
  const password = () => pick(BASE62, 7) + pick("!#%*+^", 1) + pick(BASE62, 7);
  const pem = (label: string) => {
    const body = Array.from({ length: 6 }, (_, line) => (line ? "" : "MIIE") + pick(BASE64, line ? 64 : 60)).join("\n");
    return [body, `-----BEGIN ${label} KEY-----\n$\n-----END ${label} KEY-----`];
  };
  const visa = withCheckDigit(`4${pick(DIGITS, 14)}`);

  const rows: Record<string, string | string[]> = {
    "OpenAI project key": key(["sk", "-proj-"], URL_SAFE, 74) + key(["T3Blb", "kFJ"], URL_SAFE, 74),
    "OpenAI legacy key": key(["sk", "-"], BASE62, 20) + key(["T3Blb", "kFJ"], BASE62, 20),
    "Anthropic key": `${key(["sk", "-ant-api03-"], URL_SAFE, 93)}AA`,
    "OpenRouter key": key(["sk", "-or-v1-"], HEX, 64),
    "DeepSeek key": key(["sk", "-"], HEX, 32),
    "Groq key": key(["gsk", "_"], BASE62, 52),
    "xAI key": key(["xai", "-"], BASE62, 80),
    "Hugging Face token": key(["hf", "_"], LOWER + UPPER, 34),
    "LangSmith key": key(["lsv2", "_pt_"], HEX, 42),
    "Google API key": key(["AI", "zaSy"], URL_SAFE, 33),
    "Google access token": key(["ya", "29.a0"], URL_SAFE, 120),
    "AWS key id": key(["AK", "IA"], `${UPPER}234567`, 16),
    "GitHub token": key(["gh", "p_"], BASE62, 36),
    "GitHub fine-grained token": key(["github", "_pat_"], `${BASE62}_`, 82),
    "GitLab token": key(["gl", "pat-"], URL_SAFE, 20),
    "Slack token": key(["xo", "xb-", pick(DIGITS, 12), "-", pick(DIGITS, 12), "-"], BASE62, 24),
    "Stripe key": key(["sk", "_live_"], BASE62, 24),
    "SendGrid key": key(["S", "G.", pick(URL_SAFE, 22), "."], URL_SAFE, 43),
    "Shopify token": key(["shp", "at_"], HEX, 32),
    "npm token": key(["np", "m_"], BASE62, 36),
    JWT: [base64url({ alg: "HS256" }), base64url({ sub: pick(HEX, 12) }), pick(URL_SAFE, 43)].join("."),
    "RSA private key": pem("RSA PRIVATE"),
    "OpenSSH private key": pem("OPENSSH PRIVATE"),
    "Telegram bot token": [key(["AA"], URL_SAFE, 33), `${pick(DIGITS, 10)}:$`],
    "Slack webhook": [
      `T${pick(UPPER, 8)}/B${pick(UPPER, 8)}/${pick(BASE62, 24)}`,
      "https://hooks.slack.com/services/$",
    ],
    "bearer header": [pick(BASE62, 32), "Authorization: Bearer $"],
    "basic header": [btoa(`admin:${password()}`), "curl -H 'authorization: Basic $' localhost"],
    "API key header": [pick(HEX, 32), "x-api-key: $"],
    cookie: [pick(BASE62, 26), "Cookie: theme=dark; sid=$"],
    "password in a URL": [pick(BASE62, 14), "postgres://app:$@db.internal:5432/shop"],
    "S3 signature": [pick(HEX, 64), "https://files.test/a.pdf?X-Amz-Expires=60&X-Amz-Signature=$"],
    "SAS signature": [encodeURIComponent(`${pick(BASE64, 43)}=`), "https://files.test/a?sv=2024-11-04&sig=$&sp=r"],
    "token in a query": [pick(BASE62, 24), "https://api.test/v1/me?access_token=$&page=2"],
    "AWS secret in a variable": [pick(BASE64, 40), "AWS_SECRET_ACCESS_KEY=$"],
    "AWS secret in an INI file": [pick(BASE64, 40), "aws_secret_access_key = $"],
    "exported password": [password(), 'export DB_PASSWORD="$"'],
    "password in YAML": [password(), "db:\n  password: $\n  port: 5432"],
    "password in JSON": [password(), '{"user":"ann","Password":"$"}'],
    "secret in code": [pick(BASE62, 24), "const clientSecret = '$';"],
    "connection string": [`${pick(BASE64, 86)}==`, "AccountName=shop;AccountKey=$;EndpointSuffix=core.test"],
    "command-line flag": [pick(BASE62, 24), "deploy --token=$ --force"],
    "password in XML": [pick(BASE62, 14), "<db><password>$</password></db>"],
    "card number": visa,
    "spaced card number": visa.replace(/\d{4}(?!$)/g, "$& "),
    "American Express number": withCheckDigit(`37${pick(DIGITS, 12)}`),
    "social security number": `${pick("12345", 3)}-${pick("123456789", 2)}-${pick("123456789", 4)}`,
    "e-mail address": `${pick(LOWER, 6)}.${pick(LOWER, 8)}@example.com`,
  };
  return Object.entries(rows).map(([name, row]) => {
    const [secret = "", template = "$"] = [row].flat();
    return { name, secret, text: template.replace("$", () => secret) };
  });
}

/** The ways in which a secret reaches a model or a tool. */
export const SURROUNDINGS: Record<string, (text: string) => string> = {
  alone: (text) => text,
  prose: (text) => `The request failed with ${text} so I stopped.`,
  lines: (text) => `first line\r\n${text}\r\nlast line`,
  markdown: (text) => `Try this:\n\`\`\`\n${text}\n\`\`\``,
  JSON: (text) => JSON.stringify({ stdout: `ok\n${text}\n` }),
  "JSON in JSON": (text) => JSON.stringify({ body: JSON.stringify({ stdout: `ok\n${text}\n` }) }),
};

/** Whether any ten characters in a row of the secret are left. */
export function leaks(output: string, secret: string) {
  const size = Math.min(10, secret.length);
  const own = secret.replace(/@example\.com$/, "");
  return Array.from({ length: own.length - size + 1 }, (_, at) => own.slice(at, at + size)).some((piece) =>
    output.includes(piece),
  );
}
