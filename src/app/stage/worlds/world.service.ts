/** Knows which world is on show: that of the game on the page, or the theme that was chosen. */
import { computed, effect, inject, Injectable, signal } from '@angular/core';
import { SettingsService } from '@app/data/settings/settings.service';
import type { Backdrop, World } from '@app/game/world';
import { orchard } from './orchard';
import { THEMES, underTheme, type Theme } from './themes';

@Injectable({ providedIn: 'root' })
export class WorldService {
  private readonly settings = inject(SettingsService).value;
  private readonly visits = signal<readonly { readonly world: World | undefined }[]>([]);
  private readonly backdrops = signal<ReadonlyMap<Theme, Backdrop | undefined>>(new Map());
  private readonly theme = computed(() => {
    const { boardTheme } = this.settings();
    return boardTheme === 'own' ? null : THEMES[boardTheme];
  });

  readonly shown = computed((): World => {
    const [visit, theme] = [this.visits().at(-1), this.theme()];
    const own = visit?.world ?? orchard;
    const themed = theme ? underTheme(own, theme, this.backdrops().get(theme)) : own;
    const world = own.adapt?.(themed) ?? themed;
    // While a game loads, the page is plain: any scenery could be the wrong one.
    return visit ? world : { ...world, backdrop: undefined };
  });

  constructor() {
    effect(() => {
      const theme = this.theme();
      // Scenery that cannot be loaded leaves the page plain.
      void theme?.loadScenery?.().then(
        ({ backdrop }) => this.backdrops.update((all) => new Map(all).set(theme, backdrop)),
        () => undefined,
      );
    });
  }

  /** Shows a game's world, until the function that it returns is called. */
  enter(world: World | undefined): () => void {
    const visit = { world };
    this.visits.update((visits) => [...visits, visit]);
    return () => this.visits.update((visits) => visits.filter((other) => other !== visit));
  }
}

/** Shows a world for as long as the calling component lives. */
export function showWorld(world: () => World | undefined): void {
  const worlds = inject(WorldService);
  effect((onCleanup) => onCleanup(worlds.enter(world())));
}
