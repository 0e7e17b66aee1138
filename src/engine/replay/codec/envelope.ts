/**
 * The text around a replay's packed bytes: `<format>.<length>.<checksum>.<base64url>`. It is safe in
 * an address, and tells a copy that was cut off from one that was altered.
 */
import { MAX_UNPACKED_MIB } from '../replay';
import { ReplayError } from '../replay-problem';
import { checksumOf } from './checksum';
import { dataIn, WRAPPING } from './received-data';

export { checksumOf };

const FORMAT = 1;
const HEADER = /^\d+\.(\d{1,9})\.([\da-z]{1,7})\.$/;
/** The header ends at the third dot. */
const BEFORE_DATA = /^(?:[^.]*\.){3}/;
/** What is left of a code that was cut before its data begins. */
const STUB = /^\d+(\.\d*(\.[\da-z]*)?)?\W*$/;
const ESCAPES = /(?:%[\da-f]{2}){1,100}/gi;

export const MAX_UNPACKED_BYTES = MAX_UNPACKED_MIB * 1024 * 1024;
/** Base64 adds a third, and deflate a little where it finds nothing to compress. */
export const MAX_CODE_LENGTH = MAX_UNPACKED_BYTES * 1.5;

export function tooLarge(): ReplayError {
  return new ReplayError({ code: 'tooLarge', limitMiB: MAX_UNPACKED_MIB });
}

export function seal(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return withHeader(base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''));
}

/** The bytes of the code that a text starts with. Throws a `ReplayError` if there is none. */
export function unseal(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(checkedData(text).replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

/**
 * The code that a text starts with, exactly as it was written, whatever has wrapped or followed it
 * since. Throws a `ReplayError` if there is none.
 */
export function canonicalCode(text: string): string {
  return withHeader(checkedData(text));
}

function withHeader(data: string): string {
  return [FORMAT, data.length, checksumOf(data), data].join('.');
}

function checkedData(received: string): string {
  if (received.length > MAX_CODE_LENGTH) throw tooLarge();
  const text = received.replace(ESCAPES, unescaped);
  const start = BEFORE_DATA.exec(text)?.[0] ?? text;
  const header = start.replace(WRAPPING, '');
  if (header === '') throw new ReplayError({ code: 'empty' });
  const format = Number(/^\d{1,4}(?=\.)/.exec(header)?.[0]);
  if (format > FORMAT) throw new ReplayError({ code: 'newerFormat', format, latest: FORMAT });

  const [, length, checksum] = HEADER.exec(header) ?? [];
  if (format !== FORMAT || !length || !checksum) {
    const isStub = !length && STUB.test(text.replace(WRAPPING, ''));
    throw new ReplayError({ code: isStub ? 'cutOffAtStart' : 'badStart' });
  }
  const data = dataIn(text.slice(start.length), { length: Number(length), checksum });
  // Base64 is never one character longer than a multiple of four.
  if (data.length % 4 === 1) throw new ReplayError({ code: 'badChecksum' });
  return data;
}

/** A link that passed through an address bar or a redirect has its wrapping percent-encoded. */
function unescaped(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}
