import { idFrom, randomId } from "../trace/ids.ts";
import { loadKey, readKey } from "./keys.ts";

/** The store's salt for e-mail hashes. A store that has none takes the one that `make` gives. */
export const loadSalt = (dir: string, make: () => string = randomId): string => loadKey(dir, "salt", make);

export const readSalt = (dir: string): string | undefined => readKey(dir, "salt");

/** A name for a salt that may leave its store. */
export const saltIdOf = (salt: string): string => idFrom(`salt id\n${salt}`).slice(0, 16);
