import { memoise } from "../support/memoise.ts";
import { matchAt } from "./extents.ts";
import { MARKER } from "./markers.ts";

/**
 * What a name says of its value. `field-values.ts` has the test for each class.
 * - `secret`: it is one, even if it is a plain word.
 * - `token`: often a secret, but the name has everyday meanings too.
 * - `header`: the same, and its value runs to the end of the line.
 * - `hint`: the name only mentions a secret, as `API_KEY_OPENAI` and `mapsKey` do.
 * - `key`: more often an index, a path or a hash.
 * - `number`, `personal`: a number, or a date or address, that identifies someone.
 * - `own`: named by the user.
 */
export type FieldClass = "secret" | "token" | "header" | "hint" | "key" | "number" | "personal" | "own";

/** The letters of all scripts, for a character class. Unicode properties take milliseconds to compile. */
export const LETTERS: string = String.raw`A-Za-z\u00c0-\u1fff\u3040-\ud7ff`;

export const listOf = (words: string): string[] => words.split(/\s+/);

const NAMES: Record<Exclude<FieldClass, "own">, string> = {
  secret: `password passwords passwd pswd pwd pw passphrase passcode passwordhash authenticationstring secret apikey apikeys accesskey
    secretkey secretkeybase privatekey signingkey encryptionkey accountkey masterkey licensekey subscriptionkey
    servicekey servicerolekey authkey appkey clientkeydata secretstring secretvalue accesstoken refreshtoken authtoken
    apitoken idtoken sessiontoken securitytoken bearertoken bottoken privatetoken secrettoken dbpass smtppass userpass
    adminpass rootpass sshpass storepass keypass bindpw rootpw requirepass masterauth psk presharedkey seedphrase
    recoveryphrase recoverycode recoverycodes backupcodes
    passwort kennwort contraseña contrasena senha palavrapasse motdepasse mdp clé-api clave-api chave-api wachtwoord hasło haslo heslo lösenord
    passord adgangskode salasana jelszó parola şifre şifren şifreniz sifre katasandi mậtkhẩu
    zugangscode clésecrète clavesecreta chavesecreta пароль пароля паролем коддоступа κωδικόςπρόσβασης
    密码 密碼 口令 密钥 密鑰 秘钥 金鑰 パスワード 暗証番号 apiキー 비밀번호 패스워드 api키 पासवर्ड পাসওয়ার্ড รหัสผ่าน
    كلمةالمرور كلمةالسر رمزعبور گذرواژه סיסמה`,
  token: `token credential credentials creds zugangsdaten secrets cookies auth bearer jwt pass otp totp phpsessid jsessionid
    connect-sid jeton токен 令牌 トークン 토큰`,
  header: "authorization cookie otlpheaders otlptracesheaders otlpmetricsheaders otlplogsheaders",
  hint: "pat clave chave clé chiave schlüssel ключ",
  key: "key",
  number: `ssn pin socialsecuritynumber creditcard creditcardnumber cardnumber ccnumber cvv cvv2 cvc pincode
    accountnumber routingnumber passportnumber national-id tax-id driverslicense phone phonenumber mobilenumber telephone`,
  personal: "iban dateofbirth birthdate dob homeaddress streetaddress",
};

export const SECRET_NAMES: readonly string[] = listOf(NAMES.secret);
export const HEADER_NAMES: readonly string[] = listOf(NAMES.header);

/** These also count at the end of a word, as in PGPASSWORD, or in a script that has no spaces. */
const RUN_ON =
  /(?:password|passwd|passwort|kennwort|secret|apikey|token|[密秘口令金パト暗비패토][\u3040-\ud7ff]{1,4})$/;
/** Cursors, a tokenizer's special tokens, counts, keys that only look things up, and the names of stored secrets. */
const HARMLESS =
  /(?:page|next|prev|previous|continuation|pagination|sync|resume|cursor|cancel|cancellation|progress|idempotency|eos|bos|pad|unk|sep|cls|mask|stop|start|end|first|last|max|per|input|output)token$|(?:public|pub|publishable|cache|idempotency|dedupe?|object|s3|file|row|partition|primary|foreign|sort|routing|site|issue|project|item|lookup|message|host)key$|(?:pull|existing|tls)secrets?$|^oldpwd$/;
/** A name that starts so asks or acts, as `hasPassword` does. */
const VERB = /^(?:has|is|use[sd]?|needs?|requires?|show|hide|allow|enable|forgot|reset|change|remember|get|ask|no) /;
/** Words that may follow a name without changing its sense, as in `API_KEY_PROD` or `password2`, but not `auth0`. */
const QUALIFIER =
  / (?:\d{1,2}|prod|production|dev|test|staging|live|old|new|backup|confirm|confirmation|base64|b64|plain|field|input|textbox|box)$|(?<=[a-z])[1-9]\d?$/;
/** A name that ends so tells of a secret, and holds none. */
const PROPERTY =
  /(?:^| )(?:ids?|uid|uuid|names?|type|kind|ref|arn|ur[il]|endpoint|host|domain|address|path|file|dir|env|var|header|prefix|hint|label|title|description|placeholder|message|errors?|status|state|policy|pattern|regex|format|mode|method|algorithm|version|length|size|count|limit|age|at|date|time|expires|expiry|fingerprint|hash|sha\d*|digest|required|enabled|optional)$/;
const MENTION = /(?:^| )(?:password|passwd|pwd|pw|secret|token|(?:api|access|secret|private) ?key) /;

const CLASSES = new Map<string, FieldClass>();
for (const [fieldClass, names] of Object.entries(NAMES)) {
  for (const name of listOf(names)) CLASSES.set(name.replace("-", ""), fieldClass as FieldClass);
}

export interface FieldNames {
  classOf: (name: string) => FieldClass | undefined;
  /** What to look for in text, in the form that `WordFinder` takes. */
  words: ReadonlySet<string>;
}

const NO_WORD = new RegExp(String.raw`[^\d${LETTERS}]+`);

export function wordsOf(name: string): string[] {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ")
    .toLowerCase()
    .split(NO_WORD)
    .filter(Boolean);
}

/** Such as `secretName`, `minLength` or `message`. */
export const isProperty: (name: string) => boolean = memoise((name) => PROPERTY.test(wordsOf(name).join(" ")));

/** A name counts when its last words do, in any case and with any separator: `x-api-key`, `OPENAI_API_KEY`. */
export function fieldNames(ownFields: readonly string[]): FieldNames {
  const own = new Set(ownFields.map((field) => wordsOf(field).join("")));

  function classOfEnding(words: string): FieldClass | undefined {
    const endings = words.split(" ").map((_, index, all) => all.slice(index).join(""));
    if (endings.some((ending) => own.has(ending))) return "own";
    const whole = endings[0] ?? "";
    const known = endings.find((ending) => CLASSES.has(ending)) ?? RUN_ON.exec(whole)?.[0];
    return known === undefined || HARMLESS.test(whole) ? undefined : CLASSES.get(known);
  }

  const classOf = memoise((name): FieldClass | undefined => {
    if (name.includes("[") && name.search(MARKER) >= 0) return undefined;
    const words = wordsOf(name.slice(-100)).join(" ");
    const fieldClass = classOfEnding(words) ?? classOfEnding(words.replace(QUALIFIER, ""));
    if (!fieldClass) return MENTION.test(words) && !PROPERTY.test(words) ? "hint" : undefined;
    if (fieldClass === "secret" && VERB.test(words)) return "token";
    // The name of an environment variable, such as STRIPE_KEY or DB_PASS, is seldom meant in another sense.
    const isVariable = /^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(name);
    if (fieldClass === "key") return isVariable ? "token" : words === "key" ? "key" : "hint";
    return isVariable && /_(?:PASS|TOKEN)$/.test(name) && !VERB.test(words) ? "secret" : fieldClass;
  });

  const ownWords = Array.from(own, (name) => name.replace(/(?<=.)(?=..$)/, "-"));
  return { classOf, words: new Set([...ownWords, ...listOf(Object.values(NAMES).join(" "))]) };
}

export const BUILT_IN_NAMES: FieldNames = fieldNames([]);

/** Beside a user's name, `pass` is a password. */
export function classBesideUser(name: string, fieldClass: FieldClass): FieldClass {
  return /^(?:pass|clave)$/i.test(name) ? "secret" : fieldClass;
}

/** Where a name ends whose telling word ends at `wordEnd`. It may go on, as `password_2` does. */
export function endOfName(text: string, wordEnd: number): number {
  return wordEnd + (text.charCodeAt(wordEnd - 1) < 128 ? matchAt(/[\w-]{0,40}/y, text, wordEnd).length : 0);
}

export const USER_NAME: RegExp = /(?:\b|_)(?:user(?:_?name)?|login|e?mail|usuario)\b/i;
