import { translationsPath } from '@app/shared/language/languages';
import { LANGUAGE } from '@app/shared/language/locale';
import { firstValueFrom, fromEvent } from 'rxjs';

/**
 * The service worker keeps a language when it sees it fetched. On a first visit that happened before
 * there was a worker, so this fetches it again.
 */
export async function keepLanguage(): Promise<void> {
  const { serviceWorker } = navigator;
  if (LANGUAGE === 'en') return;
  if (!serviceWorker.controller) await firstValueFrom(fromEvent(serviceWorker, 'controllerchange'));
  await fetch(translationsPath(LANGUAGE));
}
