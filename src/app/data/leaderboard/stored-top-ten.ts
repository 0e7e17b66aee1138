/** A top ten in localStorage: its score file in base64, and beside it each record's id and dates. */
import { storageKey } from '@app/shared/storage/storage-key';
import type { StoredFormat } from '@app/shared/storage/stored-value';
import { itemAt } from '@engine/lists';
import * as v from 'valibot';
import { decodeRecords, encodeRecords } from '../score-file/codec';
import { withRecords } from './edits';
import { applyEdit, EMPTY_TOP_TEN, reconcile, type TopTenState } from './top-ten-state';

const VERSION = 1;
const NAME_PREFIX = 'scores.';

/** What the key of every board starts with. The board's id follows. */
export const BOARD_KEY_PREFIX = storageKey(NAME_PREFIX, VERSION);

const STAMP = { id: v.string(), changed: v.number() };
const STORED = v.object({
  records: v.string(),
  entries: v.array(v.object({ ...STAMP, added: v.number() })),
  removed: v.array(v.object({ ...STAMP, points: v.optional(v.number()) })),
});

/** Finds the base64 in a damaged value: after `"records":`, or else at the very start. */
const RECORDS_IN_DAMAGE = /(?:"records"\s*:\s*"|^"?(?=[A-Za-z\d+/]{7}))([A-Za-z\d+/]*)/;
const BASE64_GROUP = 4;
/** Part of the id of each recovered entry. */
const RECOVERED = 'recovered-';

export function isRecovered({ id }: { readonly id: string }): boolean {
  return id.includes(RECOVERED);
}

export function topTenFormat(boardId: string): StoredFormat<TopTenState> {
  const name = NAME_PREFIX + boardId;
  return { name, version: VERSION, initial: EMPTY_TOP_TEN, print, parse, reconcile, salvage };
}

function print({ entries, removed }: TopTenState): string {
  return JSON.stringify({
    records: btoa(String.fromCharCode(...encodeRecords(entries))),
    entries: entries.map(({ id, changed, added }) => ({ id, changed, added })),
    removed,
  });
}

function parse(text: string): TopTenState {
  const { records: base64, entries, removed } = v.parse(STORED, JSON.parse(text));
  const bytes = fromBase64(base64);
  const { records, end } = decodeRecords(bytes);
  if (end !== bytes.length || records.length !== entries.length) {
    throw new Error('The records and their ids do not match');
  }
  return {
    entries: entries.map((entry, index) => ({ ...entry, ...itemAt(records, index) })),
    removed,
  };
}

/** Recovers the whole records, in the app's own format only: storage is never guessed at. */
function salvage(mine: TopTenState, text: string): TopTenState {
  const base64 = RECORDS_IN_DAMAGE.exec(text)?.[1] ?? '';
  // A lone last digit holds no whole byte, and `atob` refuses it.
  const usable = base64.length % BASE64_GROUP === 1 ? base64.slice(0, -1) : base64;
  const { records } = decodeRecords(fromBase64(usable));
  // The ids come from the text, so that two tabs that recover it at once make the same entries.
  return applyEdit(mine, withRecords(records, `${RECOVERED}${checksum(text)}`), 0);
}

function fromBase64(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

function checksum(text: string): number {
  return new TextEncoder().encode(text).reduce((sum, byte) => (sum * 31 + byte) >>> 0, 0);
}
