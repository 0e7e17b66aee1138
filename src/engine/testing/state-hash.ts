/** The SHA-256 of a state. The order of an object's members does not count. */
import { canonicalJson } from '../canonical-json';

export async function stateHash(state: unknown) {
  const digest = await crypto.subtle.digest(
    'SHA-256',
    new TextEncoder().encode(canonicalJson(state)),
  );
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
