/**
 * Chooses the language and loads its translations. Modules translate their constants as they load,
 * so this must finish before any of them is imported, and must import none itself.
 */
import { storageKey } from '../storage/storage-key';
import { chooseLanguage, chooseLocale } from './choose-language';
import { isRightToLeft, LANGUAGE_PARAM, type Language } from './languages';

/** Reads the settings by itself, since `SettingsService` cannot be imported yet. */
function storedLanguage(): unknown {
  try {
    const text = localStorage.getItem(storageKey('settings', 1)) ?? '';
    return (JSON.parse(text) as { readonly language?: unknown }).language;
  } catch {
    return undefined;
  }
}

async function canSpeak(language: Language): Promise<boolean> {
  if (language === 'en') return true;
  try {
    const { fetchTranslations } = await import('./fetch-translations');
    await fetchTranslations(language);
    return true;
  } catch {
    return false;
  }
}

/** Resolves to the language that the player wants. If it cannot be loaded, the page is in English. */
export async function setUpLanguage(): Promise<Language> {
  const address = new URLSearchParams(location.search).get(LANGUAGE_PARAM);
  const browser = navigator.languages;
  const wanted = chooseLanguage({ address, setting: storedLanguage(), browser });
  const language = (await canSpeak(wanted)) ? wanted : 'en';
  $localize.locale = chooseLocale(language, [address ?? '', ...browser]);
  // The browser picks the shapes of Chinese and Japanese characters by this.
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
  document.documentElement.dir = isRightToLeft(language) ? 'rtl' : 'ltr';
  return wanted;
}
