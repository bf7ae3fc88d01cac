import { Search } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useKeys } from "../data/keys.ts";

const TYPING_PAUSE_MS = 250;

interface SearchFieldProps {
  text: string;
  placeholder: string;
  onSearch: (text: string) => void;
}

export function SearchField({ text, placeholder, onSearch }: SearchFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  // What has been typed since the last search, if anything.
  const [draft, setDraft] = useState<string | null>(null);
  const search = useEffectEvent(onSearch);
  useKeys({ "/": () => input.current?.focus() });
  useEffect(() => {
    if (draft === null) return undefined;
    if (draft === text) return setDraft(null);
    const timer = setTimeout(() => search(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, text]);

  return (
    <label className="field search-field">
      <Search className="muted" />
      <input
        ref={input}
        type="search"
        aria-label="Search"
        placeholder={placeholder}
        value={draft ?? text}
        onChange={({ target }) => setDraft(target.value)}
      />
      <kbd className="wide-only">/</kbd>
    </label>
  );
}
