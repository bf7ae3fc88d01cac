import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRedactor } from "../../src/privacy/redactor.ts";

const { text, value } = createRedactor({ salt: () => "salt", report: expect.unreachable });
const SECRET = ["Tq4wz", "8Hn3c", "Rb6"].join("");

/** `§` stands for the secret. It must go, and nothing else. */
function expectOnlySecretGoes(sample, secret = SECRET) {
  const json = JSON.stringify(sample);
  const redacted = JSON.stringify(value(JSON.parse(json.replaceAll("§", secret)), "full"));
  expect(redacted.replace(/\[redacted:[a-z-]+\]/g, "§")).toBe(json);
}

const IN_TEXT = [
  "Username:\nann\nPassword:\n§",
  "Password: \r\n  §\r\nHost: db",
  "Here is the API key for the staging server:\n\n§ (valid for a day)",
  "Your API key is:\n```\n§\n```",
  "**Access token:**\n\n```text\n§\n```\nKeep it safe.",
  "Your password is:\n\n> `§`",
  "Password: ```§```",
  "Token:\n- §",
  "## API key\n\n§\n",
  "<password>\n  §\n</password>",
  "<b>Password:</b> §<br>Thanks",
  "<strong>Password</strong>: §",
  'Password:&nbsp;<code class="big">§</code>',
  "*Password:* §",
  "<p>Your password is <b>§</b></p>",
  "<p><b>API key:</b></p>\n<pre><code>§</code></pre>",
  'Password: <a href="https://a.test/x" class="k">§</a>',
  "<li><strong>Token:</strong> <small>§</small></li>",
  "Password: [§](https://a.test/copy)",
  "Password: [b]§[/b]",
  "密码：「§」",
  "&lt;b&gt;Password:&lt;/b&gt; §",
  "{&quot;password&quot;:&quot;§&quot;}",
  "%7B%22password%22%3A%22§%22%7D",
  "<w:t>Password: </w:t></w:r><w:r><w:t>§</w:t>",
  "<password><![CDATA[§]]></password>",
  '<textarea name="api_key" rows="2">§</textarea>',
  "<table><tr><th>User</th><th><b>Password</b></th></tr>\n<tr><td>ann</td><td>§</td></tr></table>",
  "name, password\nann, §",
  "COPY public.users (id, name, password) FROM stdin;\n1\tann\t§\n",
  "update users set password=md5('§')",
  "alter user hr identified by § account unlock",
  "connect hr/§@//db:1521/xe",
  "mc alias set local http://minio:9000 admin §",
  "twine upload -u ann -p § dist/*",
  'char password[] = "§";',
  'password = """§"""',
  "\\033[1mPassword:\\033[0m §",
  "API 키: §",
  "The password to the server is §",
  "A temporary password is generated for root@localhost: §",
  "Voici le jeton d'accès : §",
  '- textbox "Password" [ref=e12]: §',
  "Your new password will be §",
  "<tr><td>Password:</td><td>§</td></tr>",
  "Password (temporary): §",
  "The password for box 12 in the old rack was §, and it is still the one that we use for all of them.",
  "The password of the old box in the big rack is § and it is still the one that we use for all of them.",
  "<b>API key (read only):</b> §",
  "Here's my API key, §, thanks",
  "ALTER ROLE bob PASSWORD '§' VALID UNTIL 'infinity';",
  "create user 'bob'@'%' identified with caching_sha2_password by '§';",
  "INSERT INTO users (id, name, password) VALUES (1, 'a, b', '§'), (2, lower('C'), '§');",
  'id,name,api_key,plan\n1,"Lee, Ann",§,pro\n2,bob,§,free',
  "name\tpassword\nbob\t§",
  " id | password\n----+---------\n  1 | §\n(1 row)",
  "| User | Token |\n| --- | --- |\n| bob | `§` |",
  "| Password | § |\n| Host | db |",
  "NAME    TOKEN           AGE\nci      §   3d",
  "root:§@unix(/tmp/mysql.sock)/shop",
  "jdbc:oracle:thin:scott/§@db:1521/orcl",
  "db:5432:shop:bob:§",
  "redis-cli -h cache -a § ping",
  "sshpass -p § ssh -p 2222 host",
  "sqlcmd -S db -U sa -P '§' -Q x",
  "curl -sS \\\n  --user bob:§ localhost",
  "echo § | helm registry login r --password-stdin",
  "deploy --api-key § --force",
  "aws configure set aws_secret_access_key §",
  '<input value="§" name="a" type="password">',
  "await page.getByLabel('Password').fill('§')",
  "<key>Password</key>\n<string>§</string>",
  '<property name="db.password" value="§"/>',
  "requirepass §",
  "define('DB_PASSWORD', '§');",
  "const key = process.env.API_KEY ?? '§';",
  "requests.get(url, auth=('bob', '§'))",
  "${DB_PASSWORD:-§}",
  '[{"name":"sid","value":"§","domain":"a.test"}]',
  "\x1b[1mpass\x1b[31mword\x1b[0m=\x1b[32m§\x1b[0m",
  "Mot de passe : §",
  "ПАРОЛЬ: §",
  "我的密码是§，谢谢",
  "パスワード：§",
  "비밀번호: §",
  "كلمة المرور: §",
  "The password for the staging database is §.",
  "GITHUB_TOKEN_CI=§",
  "   username    password\n0       ann    §",
  'DriverManager.getConnection(url, "app", "§");',
  "htpasswd -bc .htpasswd admin §",
  "gh secret set DEPLOY_KEY --body '§'",
  'Content-Disposition: form-data; name="password"\r\n\r\n§\r\n--boundary',
];

test.each(IN_TEXT)("%j loses its secret, also inside JSON", (sample) => {
  expectOnlySecretGoes(sample);
  const inJson = text(JSON.stringify({ stdout: `ok\n${sample.replaceAll("§", SECRET)}\n` }));
  if (!sample.includes("\t")) expect(inJson).not.toContain(SECRET);
  expect(() => JSON.parse(inJson)).not.toThrow();
});

test.each([
  "OTEL_EXPORTER_OTLP_HEADERS=§\nPORT=80",
  'export OTEL_EXPORTER_OTLP_TRACES_HEADERS="§"',
  "- name: OTEL_EXPORTER_OTLP_HEADERS\n  value: §",
  { env: { OTEL_EXPORTER_OTLP_LOGS_HEADERS: "§" } },
])("%j loses its list of headers", (sample) => expectOnlySecretGoes(sample, `x-team=${SECRET},x-other=${SECRET}`));

test.each([
  "SET PASSWORD FOR 'web'@'%' = '§';",
  'dotnet user-secrets set "Smtp:Password" "§"',
  "aws ssm put-parameter --name /db/password --value §",
  '<label for="p">Password</label><input id="p" value="§" readonly>',
  "enable secret 5 §",
  "Use § as the API key.",
])("%j loses a long generated secret", (sample) => expectOnlySecretGoes(sample, `${SECRET}x7Gd2`));

test("an ODBC password goes with its braces", () => {
  expect(text(`UID=app;PWD={${SECRET}};Encrypt=yes`)).toBe("UID=app;PWD=[redacted:field];Encrypt=yes");
});

test("a generated secret goes from each of those places", async () => {
  const secrets = fc.stringMatching(/^(?:[a-z]{1,2}[0-9][A-Z]{1,2}){4,8}$/);
  await fc.assert(fc.property(fc.constantFrom(...IN_TEXT), secrets, expectOnlySecretGoes), { seed: 1, numRuns: 400 });
});

test.each([
  { rawHeaders: ["Host", "a.test", "Authorization", "§", "Accept", "*/*"] },
  {
    values: [
      ["name", "password"],
      ["bob", "§"],
    ],
  },
  { fields: [{ name: "id" }, { name: "api_key" }], rows: [[1, "§"]] },
  { argv: ["docker", "login", "-p", "§"] },
  { command: "/usr/bin/mysql", args: ["-uroot", "-p§"] },
  { element: "Password textbox", ref: "e4", text: "§" },
  { cookies: { theme: "dark", sid: "§" } },
  { ParameterKey: "DbPassword", ParameterValue: "§" },
  { op: "replace", path: "/password", value: "§" },
  { field: "password", newValue: "§" },
  { mapsKey: "§", wachtwoord: "§" },
])("%j loses its secret", (sample) => expectOnlySecretGoes(sample));

test.each([
  { user: "bob", pass: "§" },
  "SMTP_PASS=§",
  "<b>Password:</b> <code>§</code>",
  "<db><password>§</password></db>",
  'variable "db_password" {\n  type = string\n  default = "§"\n}',
  "password = §",
  "user,password\nbob,§",
  "machine a.test login bob password §",
  "mysql --password § shop",
  "Run it with --password § and then it will start as it did the last time around.",
  { args: ["--password", "§"] },
])("%j loses a plain word", (sample) => expectOnlySecretGoes(sample, "marigold"));

test.each([
  { token: "StringLiteral", auth: "api-key", pass: "completed", cookie: "oatmeal raisin" },
  { authorization: { status: "declined", amount: 1200 } },
  { password: ["is too short (minimum is 6 characters)"], apiKey: "not set" },
  { password: { minLength: 12, message: "Pick a longer one" } },
  { labels: { password: "Mot de passe" }, isSecret: "maybe" },
  { secret: { secretName: "web-tls" }, phone: "Galaxy S24 128GB" },
  { columns: ["id", "password", "address1"], token_id: SECRET, key: "0cc175b9c0f1b6a831c399e269772661" },
  "| Secret | Use |\n| --- | --- |\n| NPM_TOKEN | publishing |",
  "call(\n    user, password,\n    host, port,\n)",
  "Use --password to set it. The password field is required.",
  "docker run -p 8080:80 app && mkdir -p build && ssh -i key.pem ops@web.example.com",
  "mysql -u root -p shop",
  "Pass `{ a: 1 }`, and one of `apiKey` or `authToken`.",
  "order = ['old_password', 'new_password1', 'new_password2']",
  '  apiKey;\n  model = "embedding-001";',
  "--- PASS: TestLogin (0.02s)\nPASS: test_utf8",
  "const password = answer\nPassword: incorrect",
  "密码：不能为空",
  { forgotPassword: "Forgot password?", resetPassword: "¿Olvidaste tu contraseña?", showPassword: "Show it!" },
  "Password:\nSorry, try again.\nPassword:\nPORT=5432",
  "password:\n  type: string\nsecrets:\n  db_pass_v2:\n    external: true",
  "if not password:\n    fail(401)",
  "Set your API key:\n```sh\nnpm install openai@4\n```",
  '<label>Password:</label> <input name="p1">\n<b>Password:</b> <i>at least 8 characters</i>',
  "password (str): sha256 of the phrase\nconnect(password, address1)",
  "OTEL_EXPORTER_OTLP_HEADERS=x-honeycomb-team=${HONEYCOMB_KEY}",
  'Password: <a href="/reset">Forgot?</a>\nPassword:&nbsp;required\nAPI key: [dashboard](https://a.test/keys)',
  "<tr><th>Password</th><th>Address1</th></tr>",
  "token=tokens[i];if(token){go()}",
  "Password reset for user 9f3a71c0be52d84e6a17",
  "Password changed (request id 9f3a71c0be52d84e6a17)",
  "9f3a71c0be52d84e6a17 is the secret id",
  "Fix the password reset flow (9f3a71c0be52d84e6a17)",
  "API key created for project 9f3a71c0be52d84e6a17",
  { auth: "SCRAM-SHA-256", secret: "projects/shop/secrets/db/versions/3" },
  { token: "1INCH Network", password: "(known after apply)", apiKey: "INSERT_KEY_HERE", pass: "15000/128000" },
  "M10 20 C 2531 2678 2651 2914",
])("%j is left alone", (ordinary) => {
  expect(value(ordinary, "full")).toBe(ordinary);
});
