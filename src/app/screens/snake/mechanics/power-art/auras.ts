/** A ring round each head that has a shield or is a ghost, so that its player need not look away. */
import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import type { Point } from '@engine/geometry';
import type { SnakeSight } from '@games/snake/core/state';
import { injectBoardFeed } from '../../overlays/board-feed';

/** For this many of its last ticks, a power's ring is faint. */
const FADING_TICKS = 12;

interface Aura {
  readonly id: string;
  readonly classes: string;
  readonly at: Point;
  /** How long it takes to get there. It does not slide over an edge or through a portal. */
  readonly slideMs: number;
}

function aurasOf(
  snake: SnakeSight,
  index: number,
  before: readonly Aura[],
  tickMs: number,
): Aura[] {
  const { head: at, powers, crash } = snake;
  return (['shield', 'ghost'] as const).flatMap((power) => {
    const ticks = powers?.[power];
    if (!ticks || crash) return [];
    const id = `${power}-${index}`;
    const from = before.find((aura) => aura.id === id)?.at ?? at;
    const isStep = Math.abs(at.x - from.x) + Math.abs(at.y - from.y) <= 1;
    const classes = ticks <= FADING_TICKS ? `${power} fading` : power;
    return { id, classes, at, slideMs: isStep ? tickMs : 0 };
  });
}

@Component({
  selector: 'app-auras',
  template: `
    @for (aura of auras(); track aura.id) {
      <div
        [class]="aura.classes"
        [style.--x]="aura.at.x"
        [style.--y]="aura.at.y"
        [style.transition-duration.ms]="aura.slideMs"
      ></div>
    }
  `,
  styles: `
    @use '../../overlays/overlay';

    :host {
      @include overlay.cover(warning);
    }

    div {
      position: absolute;
      box-sizing: border-box;
      width: calc(var(--diameter) * var(--unit));
      margin: calc((1 - var(--diameter)) / 2 * var(--unit));
      aspect-ratio: 1;
      border: calc(var(--unit) / 10) solid;
      border-radius: 50%;
      translate: calc(var(--x) * var(--unit)) calc(var(--y) * var(--unit));
      transition: none linear;
    }

    :host-context(.smooth) div {
      transition-property: translate;
    }

    .shield {
      --diameter: 1.7;

      background: radial-gradient(closest-side, transparent 55%, #8fdcffb0);
      box-shadow: 0 0 0 1px #161a38;
      color: #dff4ff;
    }

    .ghost {
      --diameter: 2.1;

      border-style: dotted;
      background: radial-gradient(closest-side, #ffffff80 40%, transparent);
      color: var(--board-ink);
    }

    .fading {
      opacity: 0.45;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Auras {
  /** While no snake has a ring, a tick changes nothing here. */
  protected readonly auras = signal<readonly Aura[]>([], {
    equal: (a, b) => a.length + b.length === 0,
  });

  constructor() {
    injectBoardFeed(({ view, interval }) =>
      this.auras.update((before) =>
        view.snakes.flatMap((snake, index) => aurasOf(snake, index, before, interval ?? 0)),
      ),
    );
  }
}
