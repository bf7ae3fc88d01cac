import { createHash } from "node:crypto";
import { script, style } from "./generated/page.js";
import { LOGO } from "./logo.ts";

const hashSource = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Only the page's own script and style run, and it can reach no host but `connect`. */
export function contentSecurityPolicy(connect: "'self'" | "'none'"): string {
  return [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(style)}`,
    "img-src data:",
    "font-src data:",
    `connect-src ${connect}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join("; ");
}

/** The whole app as one document. With `embeddedJson` it shows that data and needs no server. */
export function renderPage(embeddedJson?: string): string {
  const policy = contentSecurityPolicy(embeddedJson === undefined ? "'self'" : "'none'");
  const data =
    embeddedJson === undefined
      ? ""
      : `<script type="application/json" id="embedded">${embeddedJson.replaceAll("<", String.raw`\u003c`)}</script>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>runtape</title>
<link rel="icon" href="${LOGO}">
<style>${style}</style>
</head>
<body><div id="root"></div>${data}<script>${script}</script></body>
</html>
`;
}
