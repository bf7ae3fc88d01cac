import type * as AsyncHooks from "node:async_hooks";
import type * as Buffers from "node:buffer";
import type * as Crypto from "node:crypto";
import type * as DiagnosticsChannel from "node:diagnostics_channel";
import type * as Fs from "node:fs";
import type * as Os from "node:os";
import type * as Path from "node:path";
import type * as Streams from "node:stream";
import type * as Timers from "node:timers";
import type * as Util from "node:util";
import type * as Zlib from "node:zlib";

// Built-in modules are looked up, not imported, so that the core bundles for runtimes that lack them.
export const host: NodeJS.Process | undefined = globalThis.process;

export interface Disk {
  buffer: typeof Buffers;
  fs: typeof Fs;
  os: typeof Os;
  path: typeof Path;
  util: typeof Util;
  readonly crypto: typeof Crypto;
}

/** Vercel's edge runtime has a `process` whose methods throw. */
const builtins = "EdgeRuntime" in globalThis ? undefined : host;

export const isCloudflareWorker: boolean =
  "WebSocketPair" in globalThis && globalThis.navigator?.userAgent === "Cloudflare-Workers";

// A Worker's `node:fs` keeps nothing from one request to the next.
const fs = isCloudflareWorker ? undefined : builtins?.getBuiltinModule?.("node:fs");

/** Absent on edge runtimes. */
export const disk: Disk | undefined = host &&
  fs && {
    fs,
    buffer: host.getBuiltinModule("node:buffer"),
    os: host.getBuiltinModule("node:os"),
    path: host.getBuiltinModule("node:path"),
    util: host.getBuiltinModule("node:util"),
    get crypto() {
      return host.getBuiltinModule("node:crypto");
    },
  };

export function requireDisk(): Disk {
  if (!disk) throw new Error("This runtime has no file system, so a runtape store cannot be read here.");
  return disk;
}

/** Loaded on first use, as a recorder that only writes has no need of it. */
export const requireZlib = (): typeof Zlib => host!.getBuiltinModule("node:zlib");

export const AsyncLocalStorage: typeof AsyncHooks.AsyncLocalStorage | undefined =
  builtins?.getBuiltinModule?.("node:async_hooks")?.AsyncLocalStorage ?? Reflect.get(globalThis, "AsyncLocalStorage");

export const diagnosticsChannel: typeof DiagnosticsChannel | undefined =
  disk && host?.getBuiltinModule("node:diagnostics_channel");

export const nodeStreams: (() => Pick<typeof Streams, "Readable">) | undefined =
  disk && (() => host!.getBuiltinModule("node:stream"));

export const nodeTimers: typeof Timers | undefined = builtins?.getBuiltinModule?.("node:timers");
