import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { pages, read, root } from "./pages.ts";

const proseOf = (page) => read(page).replaceAll(/^```.*?^```/gms, "");

/** As GitHub names them. */
const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  Array.from(proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g), ([text, path, anchor]) => ({
    text,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

function resolves({ target, anchor }) {
  if (!existsSync(join(root, target))) return false;
  return !anchor || anchorsOf(target.endsWith(".md") ? target : join(target, "README.md")).includes(anchor);
}

test.each(pages)("%s has no broken link", (page) => {
  expect(linksOf(page).filter((link) => !resolves(link))).toEqual([]);
});

test("the index lists every page of the manual", () => {
  const index = join("docs", "README.md");
  const listed = new Set([index, ...linksOf(index).map(({ target }) => target)]);
  expect(pages.filter((page) => dirname(page) === "docs" && !listed.has(page))).toEqual([]);
});
