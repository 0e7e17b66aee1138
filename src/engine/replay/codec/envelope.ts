/**
 * The text around a replay's packed bytes: `<format>.<length>.<checksum>.<base64url>`. It is safe in
 * an address, and tells a copy that was cut off from one that was altered.
 */
import { MAX_UNPACKED_MIB } from '../replay';
import { ReplayError } from '../replay-problem';

const FORMAT = 1;
const SHAPE = /^\d+\.(\d{1,9})\.([\da-z]{1,7})\.([\w-]*)(.*)$/s;
/** What is left of a code that was cut before its bytes begin. */
const STUB = /^\d+(\.\d*(\.[\da-z]*)?)?$/;
/** What a sentence may add to the end of a link. */
const PUNCTUATION = /^[.,;:!?)\]>'"]*$/;
const FNV_OFFSET = 0x811c_9dc5;
const FNV_PRIME = 0x0100_0193;
const CHECKSUM_RADIX = 36;

export const MAX_UNPACKED_BYTES = MAX_UNPACKED_MIB * 1024 * 1024;
/** Base64 adds a third, and deflate a little where it finds nothing to compress. */
export const MAX_CODE_LENGTH = MAX_UNPACKED_BYTES * 1.5;

export function tooLarge(): ReplayError {
  return new ReplayError({ code: 'tooLarge', limitMiB: MAX_UNPACKED_MIB });
}

/** FNV-1a, to find accidental damage. Forging a code gains nothing, since it states no score. */
export function checksumOf(text: string): string {
  let hash = FNV_OFFSET;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  }
  return (hash >>> 0).toString(CHECKSUM_RADIX);
}

export function seal(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const text = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return [FORMAT, text.length, checksumOf(text), text].join('.');
}

/** The bytes of a code. Spaces and line breaks, which mail adds, are passed over. */
export function unseal(wrapped: string): Uint8Array<ArrayBuffer> {
  if (wrapped.length > MAX_CODE_LENGTH) throw tooLarge();
  const code = wrapped.replace(/\s/g, '');
  if (code === '') throw new ReplayError({ code: 'empty' });
  const format = Number(/^\d{1,4}(?=\.)/.exec(code)?.[0]);
  if (format > FORMAT) throw new ReplayError({ code: 'newerFormat', format, latest: FORMAT });
  if (STUB.test(code)) throw new ReplayError({ code: 'cutOffAtStart' });

  const [, length, checksum, text = '', rest = ''] = SHAPE.exec(code) ?? [];
  if (format !== FORMAT || !length) throw new ReplayError({ code: 'badStart' });
  const isClean = PUNCTUATION.test(rest);
  if (isClean && text.length < Number(length)) {
    throw new ReplayError({ code: 'cutOff', found: text.length, expected: Number(length) });
  }
  // Base64 is never one character longer than a multiple of four.
  if (!isClean || checksum !== checksumOf(text) || text.length % 4 === 1) {
    throw new ReplayError({ code: 'badChecksum' });
  }
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
