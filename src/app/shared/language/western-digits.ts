const DIGIT = /\p{Nd}/u;
const BASE = 10;

/** Unicode keeps each script's digits in a run from 0 to 9, and some runs follow one another. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % BASE;
}

/** Writes the digits of any script, such as ٤٢ or ４２, as 0 to 9, and leaves the rest of the text. */
export function westernDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)));
}
