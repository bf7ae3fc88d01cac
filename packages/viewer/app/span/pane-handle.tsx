import { useLayoutEffect, useState, type KeyboardEvent, type PointerEvent } from "react";
import { withStorage } from "../data/storage.ts";

const STORAGE_KEY = "runtape-pane";
/** In percent of the window's width. */
const [NARROWEST, USUAL, WIDEST, STEP] = [25, 40, 70, 4];

/** The edge between a run and its inspector. It is dragged, moved by the arrow keys, or double-clicked. */
export function PaneHandle() {
  const [width, setWidth] = useState(() => Number(withStorage((storage) => storage.getItem(STORAGE_KEY))) || USUAL);
  useLayoutEffect(() => document.documentElement.style.setProperty("--pane-width", `${width}vw`), [width]);
  const resize = (percent: number): void => {
    const bounded = Math.min(Math.max(percent, NARROWEST), WIDEST);
    withStorage((storage) => storage.setItem(STORAGE_KEY, String(bounded)));
    setWidth(bounded);
  };
  const drag = ({ currentTarget, pointerId, clientX }: PointerEvent): void => {
    if (currentTarget.hasPointerCapture(pointerId)) resize((100 * (document.body.clientWidth - clientX)) / innerWidth);
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === "ArrowLeft" || key === "ArrowRight") resize(width + (key === "ArrowLeft" ? STEP : -STEP));
  };
  return (
    <div
      className="pane-handle"
      role="separator"
      title="Drag, or double-click, to widen"
      aria-label="Width of the selected call"
      aria-orientation="vertical"
      aria-valuemin={NARROWEST}
      aria-valuemax={WIDEST}
      aria-valuenow={Math.round(width)}
      tabIndex={0}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onDoubleClick={() => resize(width > USUAL ? USUAL : WIDEST)}
      onKeyDown={onKeyDown}
    />
  );
}
