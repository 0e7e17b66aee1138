/** The names that one press of a key goes by, under any of which it may be bound. */

export type KeyPress = Pick<KeyboardEvent, 'code' | 'key'>;

const SIGN = /^\W$/;
const STANDS_IN = /^(Arrow\w+|Home|End|PageUp|PageDown|Enter)$/;

/** Its place, and its sign: one such as `*` lies elsewhere on each layout. */
export function ownNamesOf({ code, key }: KeyPress): string[] {
  return SIGN.test(key) ? [code, key] : [code];
}

/**
 * The key that it stands in for, as the number pad's 8 does for ↑, or else its place. This counts
 * only where nothing is bound to its own names.
 */
export function meaningOf({ code, key }: KeyPress): string {
  return STANDS_IN.test(key) ? key : code;
}
