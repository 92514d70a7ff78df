/** A page is left in peace while it loads, but for no more milliseconds than this once it has come. */
export const LOAD_PATIENCE = 1000;
