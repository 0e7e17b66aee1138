import { InjectionToken } from '@angular/core';
import type { Language } from './languages';
import { LANGUAGE } from './locale';

/** The language that the player asked for. It differs from `LANGUAGE` if its file did not load. */
export const WANTED_LANGUAGE = new InjectionToken<Language>('WANTED_LANGUAGE', {
  factory: () => LANGUAGE,
});
