/** The settings page. Every change takes effect, and is stored, at once. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatRadioButton, MatRadioGroup } from '@angular/material/radio';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { MatSlider, MatSliderThumb } from '@angular/material/slider';
import { BOARD_THEMES, SCHEMES, type Settings } from '@app/data/settings/settings';
import { SettingsService } from '@app/data/settings/settings.service';
import { AppearanceService } from '@app/stage/appearance.service';
import { SoundService } from '@app/stage/sound/sound.service';
import { KeySettings } from './key-settings';

const SCHEME_LABELS: Readonly<Record<Settings['scheme'], string>> = {
  system: 'As the system',
  light: 'Light',
  dark: 'Dark',
};

const THEME_LABELS: Readonly<Record<Settings['boardTheme'], string>> = {
  garden: 'Garden',
  meadow: 'Meadow',
  neon: 'Neon',
  dunes: 'Dunes',
  contrast: 'High contrast',
  'colour-safe': 'Colour-blind safe',
};

const PERCENT = 100;

@Component({
  selector: 'app-settings-page',
  imports: [KeySettings, MatRadioButton, MatRadioGroup, MatSlider, MatSliderThumb, MatSlideToggle],
  templateUrl: './settings-page.html',
  styleUrl: './settings-page.scss',
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SettingsPage {
  protected readonly settings = inject(SettingsService);
  protected readonly prefersStillness = inject(AppearanceService).prefersStillness;
  private readonly sound = inject(SoundService);

  protected readonly schemes = SCHEMES.map((id) => ({ id, label: SCHEME_LABELS[id] }));
  protected readonly themes = BOARD_THEMES.map((id) => ({ id, label: THEME_LABELS[id] }));

  protected percent(volume: number): number {
    return Math.round(volume * PERCENT);
  }

  protected setVolume(percent: number): void {
    this.settings.change({ volume: percent / PERCENT });
    this.sound.play('eat');
  }
}
