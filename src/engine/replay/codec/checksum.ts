/** 32-bit FNV-1a, to find accidental damage. Forging a code gains nothing: it states no score. */

const OFFSET = 0x811c_9dc5;
const PRIME = 0x0100_0193;
const RADIX = 36;

function hashOn(start: number, text: string): number {
  let hash = start;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), PRIME);
  }
  return hash;
}

/** Gives the checksum of `start` followed by any ending, and goes through `start` only once. */
export function checksumAfter(start: string): (ending: string) => string {
  const hash = hashOn(OFFSET, start);
  return (ending) => (hashOn(hash, ending) >>> 0).toString(RADIX);
}

export function checksumOf(text: string): string {
  return checksumAfter(text)('');
}
