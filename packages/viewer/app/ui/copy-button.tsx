import { Check, Copy, X } from "lucide-react";
import { useState } from "react";

const ICONS = { idle: Copy, copied: Check, failed: X };

export function CopyButton({ label, text }: { label: string; text: () => string }) {
  const [state, setState] = useState<keyof typeof ICONS>("idle");
  const Icon = ICONS[state];
  const copy = (): void =>
    void navigator.clipboard.writeText(text()).then(
      () => setState("copied"),
      () => setState("failed"),
    );
  return (
    <button className="button quiet" onClick={copy} onBlur={() => setState("idle")} aria-live="polite">
      <Icon />
      {{ idle: label, copied: "Copied", failed: "Could not copy" }[state]}
    </button>
  );
}
