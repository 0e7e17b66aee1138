/** The choice of language. Its options are buttons, since radios would reload at each arrow key. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  inject,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { LANGUAGE_CHOICES, type LanguageChoice } from '@app/data/settings/settings';
import { ArrowKeys } from '@app/shared/focus/arrow-keys';
import { Icon } from '@app/shared/icons/icon';
import mdiTranslate from '@mdi/svg/svg/translate.svg';
import { LanguageSwitchService } from './language-switch.service';

/** Each language is in its own words, for a player who cannot read the page. */
const NAMES: Readonly<Record<LanguageChoice, string>> = {
  browser: $localize`Same as the browser`,
  en: 'English',
  es: 'Español',
  pt: 'Português',
  fr: 'Français',
  de: 'Deutsch',
  pl: 'Polski',
  id: 'Bahasa Indonesia',
  ja: '日本語',
  zh: '简体中文',
  ar: 'العربية',
};

/** The value of an option's `lang`, by which a browser picks its voice and its characters' shapes. */
function tagOf(choice: LanguageChoice): string | null {
  if (choice === 'browser') return null;
  return choice === 'zh' ? 'zh-Hans' : choice;
}

@Component({
  selector: 'app-language-settings',
  imports: [ArrowKeys, Icon, MatButton, RouterLink],
  templateUrl: './language-settings.html',
  styleUrl: './language-settings.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LanguageSettings {
  protected readonly language = inject(LanguageSwitchService);
  private readonly warning = viewChild<ElementRef<HTMLElement>>('warning');

  protected readonly icon = mdiTranslate;
  protected readonly options = LANGUAGE_CHOICES.map((id) => ({
    id,
    name: NAMES[id],
    tag: tagOf(id),
  }));
  /** A choice that waits for the player to accept what the reload would lose. */
  protected readonly waiting = signal<LanguageChoice | null>(null);

  constructor() {
    afterRenderEffect(() => this.warning()?.nativeElement.scrollIntoView({ block: 'nearest' }));
  }

  protected choose(choice: LanguageChoice): void {
    if (this.language.wouldLoseChanges()) this.waiting.set(choice);
    else this.language.switchTo(choice);
  }
}
