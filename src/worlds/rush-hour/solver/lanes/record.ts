// A position is a record in the queue, and is known by where that starts. Finding one writes the
// last three fields; the sets of three words are filled in when its turn comes.
export const OWN = 0;
export const EMPTY = 3;
export const COVERED = 6;
export const KEY = 9;
export const PARENT = 10;
export const EFFECT = 11;
/** A multiple of 4, so that the low two bits of a word's place say which word it is. */
export const RECORD = 12;
