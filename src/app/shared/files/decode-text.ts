/** Reads text however an editor saved it: UTF-8 or UTF-16, with or without a byte-order mark. */

/** The text without its byte-order mark, or undefined if the bytes are not Unicode text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Reads any bytes: a damaged character becomes U+FFFD, and half of one at the end is left out. */
export function decodeDamagedText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
}

/** Without a mark, UTF-16 shows in the zero half of a first character that is Latin. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
