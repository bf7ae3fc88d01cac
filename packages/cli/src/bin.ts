#!/usr/bin/env node
import module from "node:module";
import { join } from "node:path";

// Compiling is a good part of a quick command's time. Node 20 has no such cache.
module.enableCompileCache?.(join(import.meta.dirname, "../node_modules/.cache"));
const { main } = await import("./program.ts");
void main();
