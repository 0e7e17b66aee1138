/** Fetches a language's file and hands it to `$localize`. English players never load this. */
import { loadTranslations } from '@angular/localize';
import { translationsPath, type Language } from './languages';

/** A connection that hangs must not keep the page blank. */
const PATIENCE_MS = 10_000;

/** Rejects, and changes nothing, if the file does not come or is not a list of translations. */
export async function fetchTranslations(language: Language): Promise<void> {
  // The file's name stays the same when a release changes it.
  const response = await fetch(translationsPath(language), {
    cache: 'no-cache',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { translations } = (await response.json()) as { translations: Record<string, string> };
  const texts: unknown[] = Object.values(translations);
  if (texts.length === 0 || texts.some((text) => typeof text !== 'string')) {
    throw new Error(`${translationsPath(language)} holds no translations.`);
  }
  // A text that is still to be translated shows in English.
  loadTranslations(Object.fromEntries(Object.entries(translations).filter(([, text]) => text)));
}
