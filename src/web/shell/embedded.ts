import { type Context, createContext } from "preact";

/** Whether the shell is a part of another page, and so has no title, link or shortcuts of its own. */
export const Embedded: Context<boolean> = createContext(false);
