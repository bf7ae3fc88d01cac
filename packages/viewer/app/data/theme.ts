import { useSyncExternalStore } from "react";
import { withStorage } from "./storage.ts";

type Theme = "light" | "dark";

const STORAGE_KEY = "runtape-theme";
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const changes = new EventTarget();
const root = document.documentElement;

function apply(theme: Theme): void {
  root.dataset.theme = theme;
  changes.dispatchEvent(new Event("change"));
}

export function startTheme(): void {
  const follow = (): void => {
    const chosen = withStorage((storage) => storage.getItem(STORAGE_KEY));
    apply((chosen ? chosen === "dark" : systemDark.matches) ? "dark" : "light");
  };
  systemDark.addEventListener("change", follow);
  follow();
}

export function chooseTheme(theme: Theme): void {
  withStorage((storage) => storage.setItem(STORAGE_KEY, theme));
  apply(theme);
}

function subscribe(onChange: () => void): () => void {
  changes.addEventListener("change", onChange);
  return () => changes.removeEventListener("change", onChange);
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, () => (root.dataset.theme === "dark" ? "dark" : "light"));
}

/** The present value of a design token, for the canvas, which cannot read CSS variables. */
export function designToken(name: string): string {
  return getComputedStyle(root).getPropertyValue(`--${name}`).trim();
}
