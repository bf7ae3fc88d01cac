import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "../..");
export const pages = globSync(["*.md", "docs/*.md", "{packages,examples,bench}/{,*/}README.md"], { cwd: root });
export const read = (page) => readFileSync(join(root, page), "utf8");

export const blocksOf = (page, language) =>
  Array.from(read(page).matchAll(new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, "gms")), ([, code]) => code);
