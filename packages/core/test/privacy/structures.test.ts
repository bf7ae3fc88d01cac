import { expect, test } from "vitest";
import { createRedactor } from "../../src/privacy/redactor.ts";

const redact = { fields: ["patientName", "address"] };
const { text } = createRedactor({ redact, salt: () => "salt", report: expect.unreachable });

// What stands between « and » must go, and nothing else.
test.each([
  "<patientName>«Ann Lee»</patientName>",
  "<patientName>«Ann»</patientName><age>4</age>",
  "<patientName>«Lee4711x»</patientName><age>4</age><ward>B</ward>",
  '<p:patient_name lang="en">\n  «Ann Lee»\n</p:patient_name>',
  "<address>«12 Main Street»</address>",
  "<address>\n  «<street>12 Main Street</street>\n  <city>Springfield</city>»\n</address>\n<age>4</age>",
  "<password>«correct horse»</password><user>ann</user>",
  "<password>«abc»</password>",
  '<entry key="password">«correct horse»</entry>',
  "<key>Password</key><string>«correct horse»</string>",
  "<dateOfBirth>«March 4, 1990»</dateOfBirth>",
  "<clinicalNote>patientName: «Ann Lee»</clinicalNote><age>4</age>",
  "ssn,name\n«536228726»,Ann\n«536228727»,Bob",
  "ssn, name\n«536228726», Ann",
  "phone,name\n«415-555-2671»,Ann Lee",
  "patient_name,age\n«Ann Lee»,4\n«Bob»,5",
  "id,patient_name\n1,«Ann Lee»\n2,«Bob Ray»",
  "user,password\nann,«Tr0ub4dor3x»\nbob,«Xk29fLq8Zp»",
  "phone,password\r\n«415-555-2671»,«Tr0ub4dor3x»",
  "password,user\n«marigold»,ann",
  "password,«hunter22»\nhost,db",
  "address:\n  «street: 12 Main Street\n\n  city: Springfield»\nage: 4",
  "people:\n  - address:\n      «street: 12 Main Street»\n    age: 4",
  "address:\n«- 12 Main Street\n- Springfield»\nage: 4",
  "phone:\n  «home: 415-555-2671»\nage: 4",
  "password: «|\n  one\n\n  two»\nage: 4",
  "card «4242 4242 4242 4242», exp 12/29, CVV «737»",
  "My PIN is «4821» and the cvc «123» too.",
  "SSN «536228726»",
  "dateOfBirth: «March 4, 1990»",
  "Date of birth: «4 March 1990», ward B",
  "DOB: «04-Mar-1990»",
  "IBAN: «GB82 WEST 1234 5698 7654 32»",
  "<address/>\n<address></address>",
  "Run <code>login <password> to sign in</code>, or send <address> <amount>.",
  'xml = "<password>" + password + "</password>"',
  "<password>${DB_PASSWORD}</password><token>end of file</token>",
  '<string name="password">Enter your password</string>',
  "address:\n  type: object\nphone:\n  label: Phone",
  '<label><input name="password"> Remember me</label>',
  "address:\nage: 4",
  "if not address:\n    return",
  "password,required\nhost,optional",
  "Connect pin 101 to PIN 13. The CVV has 3 digits.",
  "dob: May be empty",
])("%j", (marked) => {
  const plain = marked.replace(/[«»]/g, "");
  const expected = marked.replace(/«[^»]*»/g, "§");
  const shown = (redacted) => redacted.replace(/\[redacted:[a-z-]+\]/g, "§");
  expect(shown(text(plain))).toBe(expected);
  expect(text(text(plain))).toBe(text(plain));
  if (!expected.includes("§")) return;
  expect(JSON.parse(shown(text(JSON.stringify({ out: plain, n: 1 }))))).toEqual({ out: expected, n: 1 });
});

test("a street address goes from text as it does from an object", () => {
  const { text: builtIn, value } = createRedactor({ salt: () => "salt", report: expect.unreachable });
  expect(builtIn("homeAddress: 12 Main Street, Springfield, Age: 4")).toBe("homeAddress: [redacted:personal], Age: 4");
  expect(value({ homeAddress: "12 Main Street" }, "full")).toEqual({ homeAddress: "[redacted:personal]" });
});
