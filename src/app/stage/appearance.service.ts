/** Applies the colour scheme and the world to the page, and knows what kind of screen it is on. */
import { computed, DOCUMENT, effect, inject, Injectable, signal, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { SettingsService } from '@app/data/settings/settings.service';
import { fromEvent, map } from 'rxjs';
import { barColourOf, propertiesOf } from './worlds/world-properties';
import { WorldService } from './worlds/world.service';

function mediaSignal(query: string): Signal<boolean> {
  const list = matchMedia(query);
  return toSignal(fromEvent(list, 'change').pipe(map(() => list.matches)), {
    initialValue: list.matches,
  });
}

@Injectable({ providedIn: 'root' })
export class AppearanceService {
  private readonly settings = inject(SettingsService).value;
  private readonly changes = signal(0);

  /** Changes once new colours or fonts are in effect, so that canvases can paint again. */
  readonly revision = this.changes.asReadonly();
  readonly prefersStillness = mediaSignal('(prefers-reduced-motion: reduce)');
  /** Whether the navigation fits beside a page. */
  readonly isRoomy = mediaSignal('(min-width: 1100px) and (min-height: 500px)');
  readonly isTouchScreen = mediaSignal('(pointer: coarse)');
  readonly isMotionSmooth = computed(
    () => this.settings().smoothMotion && !this.prefersStillness(),
  );
  private readonly isUpright = mediaSignal('(max-aspect-ratio: 4 / 5)');
  /** Whether a wide board is drawn turned a quarter, to fill the screen. */
  readonly turnsBoards = computed(
    () => this.settings().turnBoard && this.isTouchScreen() && this.isUpright(),
  );

  constructor() {
    const { documentElement: root, fonts } = inject(DOCUMENT);
    const world = inject(WorldService).shown;
    const barColour = root.querySelector('meta[name=theme-color]');
    const isSystemDark = mediaSignal('(prefers-color-scheme: dark)');
    const areColoursForced = mediaSignal('(forced-colors: active)');
    const revise = (): void => this.changes.update((count) => count + 1);
    effect(() => {
      const { scheme, boardTheme } = this.settings();
      const systemScheme = isSystemDark() ? 'dark' : 'light';
      // Forced colours choose the page's background, and what keeps its colours must show on it.
      root.dataset['scheme'] = areColoursForced() || scheme === 'system' ? systemScheme : scheme;
      root.dataset['boardTheme'] = boardTheme;
      const isNight = root.dataset['scheme'] === 'dark';
      for (const [name, value] of Object.entries(propertiesOf(world(), isNight)))
        root.style.setProperty(name, value);
      barColour?.setAttribute('content', barColourOf(world(), isNight));
      revise();
    });
    // Safari never fires `loadingdone`. A face that fails leaves the fallback, which is painted already.
    fonts.forEach((face) => void face.loaded.then(revise, () => undefined));
  }
}
