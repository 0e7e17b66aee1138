/** Lists of words as the player's language joins them. */
import { LANGUAGE, LOCALE } from '../language/locale';

function formatList(items: readonly string[], type: Intl.ListFormatType): string {
  // The sentences around a list are British wherever the player is.
  return new Intl.ListFormat(LANGUAGE === 'en' ? 'en-GB' : LOCALE, { type }).format(items);
}

/** "A, B and C". */
export const listWithAnd = (items: readonly string[]): string => formatList(items, 'conjunction');

/** "A, B or C". */
export const listWithOr = (items: readonly string[]): string => formatList(items, 'disjunction');

/** "A, B, C". `Intl` has no such list in most languages, so the comma is a message. */
export const listWithCommas = (items: readonly string[]): string =>
  items.slice(1).reduce((list, item) => $localize`${list}:list:, ${item}:item:`, items[0] ?? '');
