/** The settings page. Every change takes effect, and is stored, at once. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { HandlingForm } from '@app/screens/stacker/handling/handling-form';
import { KeySettings } from './key-settings';
import { LanguageSettings } from './language/language-settings';
import { LookSettings } from './look-settings';
import { PlaySettings } from './play-settings';
import { SnakeSettings } from './snake/snake-settings';
import { SoundSettings } from './sound-settings';

@Component({
  selector: 'app-settings-page',
  imports: [
    HandlingForm,
    KeySettings,
    LanguageSettings,
    LookSettings,
    PlaySettings,
    SnakeSettings,
    SoundSettings,
  ],
  templateUrl: './settings-page.html',
  styleUrl: './settings-page.scss',
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SettingsPage {}
