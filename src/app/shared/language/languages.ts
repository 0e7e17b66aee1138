/** The languages that the app speaks. Each but English has a file in `src/locale`. */

export const LANGUAGES = ['en', 'es', 'pt', 'fr', 'de', 'pl', 'id', 'ja', 'zh', 'ar'] as const;

export type Language = (typeof LANGUAGES)[number];

/** The query parameter, before the hash, that overrides the settings and the browser. */
export const LANGUAGE_PARAM = 'lang';

/** The language of a tag such as `pt-BR`, if it is one of ours. */
export function languageOf(tag: string): Language | undefined {
  const [code] = tag.toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === code);
}

export const isRightToLeft = (language: Language): boolean => language === 'ar';

/** Where a language's translations are, from the app's folder. */
export const translationsPath = (language: Language): string => `locale/${language}.json`;
