/** The `gridlings` module: the engine and the space. */
export * from "./engine/index.ts";
export * from "./space/index.ts";
