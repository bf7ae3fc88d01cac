/** Whether a name that a user gave for a run is the path of a trace file. */
export const isTraceFileName = (name: string): boolean => /\.json$/i.test(name);

export const meansLast = (name: string): boolean => name.trim().toLowerCase() === "last";
