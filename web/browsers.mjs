/** The oldest browsers that the page runs in. The build, the lint and the docs all go by these. */
export const OLDEST = { chrome: "108", firefox: "121", safari: "16" };

/** The same browsers, as esbuild's `target`. */
export const TARGET = Object.entries(OLDEST).map(([name, version]) => name + version);
