import { readRun, type Run } from "@runtape/core";
import { z } from "zod";

export interface Context {
  dir: string;
  signal: AbortSignal;
  onWarning: (message: string) => void;
}

/** The data, and then any remarks on it. */
export type Reply = string | string[];

export interface Tool {
  name: string;
  description: string;
  inputSchema: z.ZodObject;
  writes?: boolean;
  answer(input: unknown, context: Context): Reply | Promise<Reply>;
}

interface Definition<Shape extends z.ZodRawShape> extends Omit<Tool, "inputSchema" | "answer"> {
  input: Shape;
  answer(input: z.output<z.ZodObject<Shape>>, context: Context): Reply | Promise<Reply>;
}

/** An unknown argument is refused: a misspelt filter would give a wrong answer without a word. */
export function defineTool<Shape extends z.ZodRawShape>({ input, ...rest }: Definition<Shape>): Tool {
  return { ...rest, inputSchema: z.strictObject(input) };
}

/** Never a path, as on the command line: a client may read the store and nothing else. */
export const runName: z.ZodString = z
  .string()
  .regex(/^(?:last|[\da-fA-F]{1,32})$/, 'Give the start of a run\'s id, or "last"')
  .describe('The start of a run\'s id, or "last" for the newest run');

export const offset: z.ZodDefault<z.ZodInt> = z.int().min(0).default(0).describe("nextOffset from the previous page");

export function limit(usual: number): z.ZodDefault<z.ZodInt> {
  return z.int().min(1).max(1000).default(usual).describe("The most items on a page");
}

export function loadRun(name: string, context: Context): Promise<Run> {
  return readRun(context.dir, name, context);
}
