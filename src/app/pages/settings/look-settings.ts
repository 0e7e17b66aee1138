/** The colour scheme and the board theme. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatRadioButton, MatRadioGroup } from '@angular/material/radio';
import { BOARD_THEMES, SCHEMES, type Settings } from '@app/data/settings/settings';
import { SettingsService } from '@app/data/settings/settings.service';

const SCHEME_LABELS: Readonly<Record<Settings['scheme'], string>> = {
  system: $localize`As the system`,
  light: $localize`:colour scheme|:Light`,
  dark: $localize`:colour scheme|:Dark`,
};

const THEME_LABELS: Readonly<Record<Settings['boardTheme'], string>> = {
  own: $localize`Each game’s own`,
  'deep-garden': $localize`Garden`,
  meadow: $localize`Meadow`,
  neon: $localize`Neon`,
  dunes: $localize`Dunes`,
  contrast: $localize`High contrast`,
  'colour-safe': $localize`Colour-blind safe`,
};

const OWN_PICTURES = ['classic', 'coins', 'siege', 'glide', 'daily', 'custom'];

@Component({
  selector: 'app-look-settings',
  imports: [MatRadioButton, MatRadioGroup],
  templateUrl: './look-settings.html',
  styleUrl: './look-settings.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LookSettings {
  protected readonly settings = inject(SettingsService);
  protected readonly schemes = SCHEMES.map((id) => ({ id, label: SCHEME_LABELS[id] }));
  protected readonly themes = BOARD_THEMES.map((id) => ({
    id,
    label: THEME_LABELS[id],
    pictures: id === 'own' ? OWN_PICTURES : [`theme-${id}`],
  }));
}
