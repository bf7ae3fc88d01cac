import { idFrom, randomId } from "../trace/ids.ts";
import { loadKey, readKey } from "./keys.ts";

/** The store's salt for e-mail hashes. */
export const loadSalt = (dir: string): string => loadKey(dir, "salt", randomId);

export const readSalt = (dir: string): string | undefined => readKey(dir, "salt");

/** A name for a salt that may leave its store. */
export const saltIdOf = (salt: string): string => idFrom(`salt id\n${salt}`).slice(0, 16);
