import { useQueryClient } from "@tanstack/react-query";
import { Moon, Sun } from "lucide-react";
import { useEffect } from "react";
import { LOGO } from "../src/logo.ts";
import { links } from "./data/route.ts";
import { isLive } from "./data/source.ts";
import { useStore } from "./data/store.ts";
import { chooseTheme, useTheme } from "./data/theme.ts";
import { Badge } from "./ui/status.tsx";

const SECTIONS = [
  { name: "runs", label: "Runs", link: links.runs() },
  { name: "conversations", label: "Conversations", link: links.conversations() },
  { name: "problems", label: "Problems", link: links.problems() },
  { name: "costs", label: "Costs", link: links.costs() },
  { name: "evaluations", label: "Evaluations", link: links.evaluations() },
  { name: "compare", label: "Compare", link: links.compare() },
  { name: "sql", label: "SQL", link: links.sql() },
];

function reveal(link: HTMLElement | null): void {
  link?.parentElement?.scrollTo({ left: link.offsetLeft - link.parentElement.offsetLeft - link.offsetWidth });
}

export function TopBar({ section }: { section: string }) {
  const other = useTheme() === "dark" ? "light" : "dark";
  return (
    <header className="top-bar row">
      <a className="brand row" href={links.runs()}>
        <img src={LOGO} width={22} height={22} alt="" />
        runtape
      </a>
      {isLive && (
        <nav className="row" aria-label="Sections">
          {SECTIONS.map(({ name, label, link }) => (
            <a
              key={name}
              href={link}
              ref={name === section ? reveal : undefined}
              aria-current={name === section ? "page" : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
      )}
      <div className="push row">
        {isLive ? <Connection /> : <span className="muted">Exported run</span>}
        <button className="button quiet" aria-label={`Use the ${other} theme`} onClick={() => chooseTheme(other)}>
          {other === "dark" ? <Moon /> : <Sun />}
        </button>
      </div>
    </header>
  );
}

function Connection() {
  const { data, error } = useStore();
  const queries = useQueryClient();
  const isConnected = !error;
  useEffect(() => {
    // What failed while the viewer was down is asked again once it is back.
    if (isConnected) void queries.refetchQueries({ type: "active", predicate: ({ state }) => state.error !== null });
  }, [isConnected, queries]);
  return (
    <span role="status" title={error?.message ?? data?.dir}>
      {error ? <Badge tone="bad">disconnected</Badge> : <span className="connected muted wide-only">Live</span>}
    </span>
  );
}
