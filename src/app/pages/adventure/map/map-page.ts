/** The page at `#/adventure`: the map of all worlds, opened where the player goes on. */
import { BreakpointObserver } from '@angular/cdk/layout';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { adventureLevel } from '@app/catalogue/adventure/adventure-levels';
import { placeToGoOn } from '@app/catalogue/adventure/unlocking';
import { ALL_STARS, pathTo, WORLDS } from '@app/catalogue/adventure/worlds';
import { AdventureProgressService } from '@app/data/progress/adventure-progress.service';
import { ArrowKeys } from '@app/shared/focus/arrow-keys';
import { Icon } from '@app/shared/icons/icon';
import { showWorld } from '@app/stage/worlds/world.service';
import mdiPlay from '@mdi/svg/svg/play.svg';
import { map } from 'rxjs';
import { StarIcon } from '../stars/star-icon';
import { KIND_NAMES, starTally } from '../words/adventure-words';
import { LANDSCAPES } from './art/landscapes';
import type { MapShape } from './art/road';
import { KIND_ICONS } from './level-stop';
import { WorldMap } from './world-map';

/** Any narrower, and a wide world's levels would be too small for a finger. */
const WIDE_SCREEN = '(min-width: 45rem)';
const MARKED_KINDS = ['puzzle', 'rival', 'setPiece'] as const;

@Component({
  selector: 'app-map-page',
  imports: [ArrowKeys, Icon, MatButton, RouterLink, StarIcon, WorldMap],
  templateUrl: './map-page.html',
  styleUrl: './map-page.scss',
  host: { '[class]': 'shape()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MapPage {
  protected readonly progress = inject(AdventureProgressService);

  protected readonly worlds = WORLDS;
  protected readonly allStars = ALL_STARS;
  protected readonly playIcon = mdiPlay;
  protected readonly pathTo = pathTo;
  protected readonly starTally = starTally;
  protected readonly legend = MARKED_KINDS.map((kind) => ({
    name: KIND_NAMES[kind],
    icon: KIND_ICONS[kind],
  }));
  protected readonly shape = toSignal(
    inject(BreakpointObserver)
      .observe(WIDE_SCREEN)
      .pipe(map(({ matches }): MapShape => (matches ? 'wide' : 'tall'))),
    { requireSync: true },
  );
  protected readonly current = computed(() => {
    const place = placeToGoOn(this.progress.stored.value());
    return place && adventureLevel(place.id);
  });

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    showWorld(() => LANDSCAPES[this.current()?.world.look ?? 'space'].world);
    afterNextRender(() => {
      const stop = host.querySelector<HTMLElement>('[aria-current]');
      stop?.focus({ preventScroll: true });
      stop?.scrollIntoView({ block: 'center' });
    });
  }
}
