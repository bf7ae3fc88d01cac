#!/usr/bin/env node
import { createProgram } from "./program.ts";
import { exitWhenPipeCloses, reportFailure } from "./terminal/failure.ts";

exitWhenPipeCloses();
createProgram().parseAsync().catch(reportFailure);
