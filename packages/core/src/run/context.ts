import { AsyncLocalStorage } from "../support/platform.ts";
import { shared } from "../support/shared.ts";

/** All that the async context knows of a scope. */
interface Located {
  readonly host: object;
  readonly tool: object | undefined;
}

/** One level of the async context. Recorders share the storage, and each reads its own levels. */
export interface Level<Scope extends Located = Located, Call = unknown> {
  /** These two are absent under `recorder.ignore`. */
  readonly host: object | undefined;
  readonly scope: Scope | undefined;
  /** The model calls that this level is inside, as their adapters hold them. */
  readonly calls: readonly Call[] | undefined;
  /** A tool lies between those calls and this level. */
  readonly isInTool: boolean;
  /** Set on a level that nothing will leave: it holds only until this is true. */
  readonly isOver: (() => boolean) | undefined;
  readonly outer: Level<Scope, Call> | undefined;
}

type Calls = readonly [{ readonly scope: Located }, ...unknown[]];

/** A lone call makes its run only when it is asked for its scope, so this asks as late as it can. */
class CallLevel implements Level {
  readonly isInTool = false;
  readonly host: object;
  readonly calls: Calls;
  readonly isOver: Level["isOver"];
  readonly outer: Level | undefined;

  constructor(host: object, calls: Calls, isOver?: () => boolean) {
    this.host = host;
    this.calls = calls;
    this.isOver = isOver;
    this.outer = outerOf(host, isOver);
  }

  get scope(): Located {
    return this.calls[0].scope;
  }
}

const storage = shared("context", () => AsyncLocalStorage && new AsyncLocalStorage<Level | undefined>());

const IGNORED: Level = {
  host: undefined,
  scope: undefined,
  calls: undefined,
  isInTool: false,
  isOver: undefined,
  outer: undefined,
};

/** The innermost level of one recorder, or of any. */
export function currentLevel<Scope extends Located, Call = unknown>(host?: object): Level<Scope, Call> | undefined {
  let level = storage?.getStore();
  while (level && ((host && level.host !== host) || level.isOver?.())) level = level.outer;
  return level as Level<Scope, Call> | undefined;
}

export function isIgnored(): boolean {
  const level = storage?.getStore();
  return level !== undefined && level.host === undefined;
}

/** A level hides its own recorder's levels for good, and dropping them keeps a chain of timers from growing. */
function outerOf(host: object, isOver: Level["isOver"]): Level | undefined {
  const outer = currentLevel();
  return !isOver && outer?.host === host ? outer.outer : outer;
}

function levelOf(scope: Located, isOver?: () => boolean): Level {
  const { host, tool } = scope;
  const around = currentLevel(host);
  const isInTool = around !== undefined && (around.isInTool || around.scope?.tool !== tool);
  return { host, scope, calls: around?.calls, isInTool, isOver, outer: outerOf(host, isOver) };
}

export function runIn<T>(scope: Located, fn: () => T): T {
  return storage ? storage.run(levelOf(scope), fn) : fn();
}

export function runInCalls<T>(host: object, calls: Calls, fn: () => T): T {
  return storage ? storage.run(new CallLevel(host, calls), fn) : fn();
}

/** Runs `fn` outside any run of any recorder, and unrecorded. */
export function runIgnored<T>(fn: () => T): T {
  return storage ? storage.run(IGNORED, fn) : fn();
}

/** Like `runIn`, for all that follows the caller. */
export function enter(scope: Located, isOver: () => boolean): void {
  enterLevel(levelOf(scope, isOver));
}

export function enterCalls(host: object, calls: Calls, isOver: () => boolean): void {
  enterLevel(new CallLevel(host, calls, isOver));
}

function enterLevel(level: Level): void {
  try {
    storage?.enterWith(level);
  } catch {
    // Cloudflare Workers do not implement enterWith.
  }
}

/** Ties a function to the context of this moment, whoever calls it later. */
export function bindContext<This, Args extends unknown[], Result>(
  fn: (this: This, ...args: Args) => Result,
): (this: This, ...args: Args) => Result {
  const level = storage?.getStore();
  return function (...args) {
    return storage ? storage.run(level, () => fn.apply(this, args)) : fn.apply(this, args);
  };
}
