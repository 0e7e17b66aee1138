/** Changes the language, which takes a reload, since modules translate their words as they load. */
import { computed, inject, Injectable } from '@angular/core';
import { PendingSavesService } from '@app/data/runs/pending-saves.service';
import type { LanguageChoice } from '@app/data/settings/settings';
import { SettingsService } from '@app/data/settings/settings.service';
import { chooseLanguage } from '@app/shared/language/choose-language';
import { LANGUAGE_PARAM, languageOf } from '@app/shared/language/languages';
import { StorageService } from '@app/shared/storage/storage.service';
import { PageAddressService } from './page-address.service';

@Injectable({ providedIn: 'root' })
export class LanguageSwitchService {
  private readonly settings = inject(SettingsService);
  private readonly storage = inject(StorageService);
  private readonly pending = inject(PendingSavesService);
  private readonly page = inject(PageAddressService);
  private readonly asked = languageOf(this.page.read().searchParams.get(LANGUAGE_PARAM) ?? '');

  /** The address overrides the setting. */
  readonly choice = computed(() => this.asked ?? this.settings.value().language);

  /** Whether something is held only in memory, which the reload would lose. */
  wouldLoseChanges(): boolean {
    return this.storage.hasUnsaved() || this.pending.held.some(({ place }) => place === 'refused');
  }

  /** A choice that storage refuses goes into the address. */
  switchTo(language: LanguageChoice): void {
    this.settings.change({ language });
    const address = this.page.read();
    if (this.settings.stored.saved().language === language) {
      address.searchParams.delete(LANGUAGE_PARAM);
    } else {
      const sources = { address: null, setting: language, browser: navigator.languages };
      address.searchParams.set(LANGUAGE_PARAM, chooseLanguage(sources));
    }
    this.page.reloadAt(address);
  }
}
