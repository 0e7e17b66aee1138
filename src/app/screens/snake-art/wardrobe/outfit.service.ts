/** The chosen skin, food and theme. The defaults stand in while another loads, or if it cannot. */
import { computed, DOCUMENT, effect, inject, Injectable, signal, type Signal } from '@angular/core';
import { DEFAULT_SETTINGS, type Settings } from '@app/data/settings/settings';
import { SettingsService } from '@app/data/settings/settings.service';
import { AppearanceService } from '@app/stage/appearance.service';
import { APPLE } from './apple';
import type { Skin } from './coat';
import { CLASSIC_SKIN, type Theme } from './outfit';
import type { SpriteDesign } from './sprite';

const ACCESSIBLE_THEMES: readonly Settings['boardTheme'][] = ['contrast', 'colour-safe'];

function injectChosen<Item extends { readonly id: string }>(
  field: 'skin' | 'food',
  load: () => Promise<readonly Item[]>,
): Signal<Item | undefined> {
  const settings = inject(SettingsService).value;
  const chosenId = computed(() => settings()[field]);
  const items = signal<readonly Item[]>([]);
  effect(() => {
    if (chosenId() === DEFAULT_SETTINGS[field]) return;
    load().then(
      (loaded) => items.set(loaded),
      () => undefined,
    );
  });
  return computed(() => items().find(({ id }) => id === chosenId()));
}

@Injectable({ providedIn: 'root' })
export class OutfitService {
  private readonly settings = inject(SettingsService).value;
  private readonly revision = inject(AppearanceService).revision;
  private readonly style = getComputedStyle(inject(DOCUMENT).documentElement);
  private readonly chosenSkin = injectChosen('skin', async () => (await import('./skins')).SKINS);
  private readonly chosenFood = injectChosen('food', async () => (await import('./foods')).FOODS);
  private readonly keepsColours = computed(() =>
    ACCESSIBLE_THEMES.includes(this.settings().boardTheme),
  );

  readonly skin = computed((): Skin => this.chosenSkin() ?? CLASSIC_SKIN);
  readonly food = computed((): SpriteDesign => this.chosenFood() ?? APPLE);
  readonly theme = computed((): Theme => {
    this.revision();
    const palette = (name: string): string => this.style.getPropertyValue(`--${name}`).trim();
    return { palette, keepsColours: this.keepsColours() };
  });
}
