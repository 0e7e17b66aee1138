/** Decides which language to speak, and which region's way of writing numbers and dates to use. */
import { languageOf, type Language } from './languages';

export interface LanguageSources {
  /** The value of `?lang=`. */
  readonly address: string | null;
  /** The stored setting, unchecked. */
  readonly setting: unknown;
  /** The browser's language tags, best first. */
  readonly browser: readonly string[];
}

/** The first of our languages that the address, the settings or the browser asks for. */
export function chooseLanguage({ address, setting, browser }: LanguageSources): Language {
  const tags = [address, setting, ...browser].filter((tag) => typeof tag === 'string');
  return tags.map(languageOf).find((language) => language !== undefined) ?? 'en';
}

function isWellFormed(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** The first tag that names a region for the language, such as `de-CH`, or else the language. */
export function chooseLocale(language: Language, tags: readonly string[]): string {
  const regional = tags.find(
    (tag) => tag.includes('-') && languageOf(tag) === language && isWellFormed(tag),
  );
  // Our Chinese is Simplified, and Taiwan's and Hong Kong's dates would come in Traditional.
  return language === 'zh' ? 'zh-Hans' : (regional ?? language);
}
