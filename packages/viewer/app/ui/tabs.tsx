import type { ReactNode } from "react";

interface TabsProps<Name extends string> {
  names: readonly Name[];
  chosen: Name;
  onChoose: (name: Name) => void;
  children?: ReactNode;
}

export function Tabs<Name extends string>({ names, chosen, onChoose, children }: TabsProps<Name>) {
  return (
    <div className="tabs row">
      {names.map((name) => (
        <button key={name} aria-pressed={name === chosen} onClick={() => onChoose(name)}>
          {name}
        </button>
      ))}
      <div className="push">{children}</div>
    </div>
  );
}
