/** The app's providers. Hash addresses let the built folder work on any static host. */
import { provideBrowserGlobalErrorListeners, type ApplicationConfig } from '@angular/core';
import { provideRouter, TitleStrategy, UrlSerializer, withHashLocation } from '@angular/router';
import { routes } from './app.routes';
import { loadKeyGroups } from './catalogue/load-key-groups';
import { LOAD_KEY_GROUPS } from './game/key-groups';
import { TolerantUrlSerializer } from './shared/address/tolerant-url-serializer';
import { PageTitleStrategy } from './shell/page-title.strategy';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideRouter(routes, withHashLocation()),
    { provide: UrlSerializer, useClass: TolerantUrlSerializer },
    { provide: TitleStrategy, useClass: PageTitleStrategy },
    { provide: LOAD_KEY_GROUPS, useValue: loadKeyGroups },
  ],
};
