/** The name of the app's IndexedDB database, behind a token so that each spec has its own. */
import { InjectionToken } from '@angular/core';

export const DATABASE_NAME = new InjectionToken<string>('DATABASE_NAME', {
  factory: () => 'snake-arcade-runs',
});
