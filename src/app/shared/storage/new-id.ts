/** Random ids. `crypto.randomUUID` is missing over plain HTTP, so they are made from raw bytes. */

const ID_BYTES = 12;

/** An id that no other tab or browser will make: 24 hexadecimal digits. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
