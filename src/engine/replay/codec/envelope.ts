/**
 * The text around a replay's packed bytes: `<format>.<length>.<checksum>.<base64url>`. It is safe in
 * an address, and tells a copy that was cut off from one that was altered.
 */
import { damaged, MAX_UNPACKED_MIB, ReplayProblem, tooNew } from '../replay';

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
/** Base64 adds a third, and packing next to nothing. */
export const MAX_CODE_LENGTH = MAX_UNPACKED_BYTES * 1.5;

export function tooLarge(): ReplayProblem {
  return new ReplayProblem(`is larger than the limit of ${MAX_UNPACKED_MIB} MiB unpacked.`);
}

/** FNV-1a. It finds accidents. Forgery needs no guard, since a replay states no score. */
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
  if (code === '') throw new ReplayProblem('is empty.');
  const format = Number(/^\d{1,4}(?=\.)/.exec(code)?.[0]);
  if (format > FORMAT) throw tooNew(`it is in format ${format}, and this one reads ${FORMAT}`);
  if (STUB.test(code)) throw new ReplayProblem('is cut off: only its first characters are here.');

  const [, length, checksum, text = '', rest = ''] = SHAPE.exec(code) ?? [];
  if (format !== FORMAT || !length) throw damaged('it does not begin as a replay does');
  const isClean = PUNCTUATION.test(rest);
  if (isClean && text.length < Number(length)) {
    throw new ReplayProblem(`is cut off: only ${text.length} of ${length} characters are here.`);
  }
  // No base64 has a length that leaves one over.
  if (!isClean || checksum !== checksumOf(text) || text.length % 4 === 1) {
    throw damaged('some of its characters were changed');
  }
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
