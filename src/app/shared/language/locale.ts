/** The language that the page speaks. It is fixed while the page lives, so a change reloads it. */
import { languageOf, type Language } from './languages';

const tag = $localize.locale ?? 'en';

export const LANGUAGE: Language = languageOf(tag) ?? 'en';

/**
 * The locale for `Intl`. Our English is British. Digits are Western in every language, as they are
 * on the boards, and the calendar is the one that the daily challenge goes by.
 */
export const LOCALE = new Intl.Locale(tag === 'en' ? 'en-GB' : tag, {
  calendar: 'gregory',
  numberingSystem: 'latn',
}).toString();
