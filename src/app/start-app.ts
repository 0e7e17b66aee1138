import { mergeApplicationConfig } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { appConfig } from './app.config';
import type { Language } from './shared/language/languages';
import { WANTED_LANGUAGE } from './shared/language/wanted-language';
import { Shell } from './shell/shell';

export async function startApp(wanted: Language): Promise<void> {
  const providers = [{ provide: WANTED_LANGUAGE, useValue: wanted }];
  await bootstrapApplication(Shell, mergeApplicationConfig(appConfig, { providers }));
}
