/** The fireball of each mine that has just gone off. */
import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import type { Blast } from '@games/snake/mechanics/mines';
import { injectBoardFeed } from './board-feed';

const placeOf = ({ at }: Blast): string => `${at.x},${at.y}`;

@Component({
  selector: 'app-blasts',
  template: `
    @for (blast of blasts(); track placeOf(blast)) {
      <div [class.brief]="isTurnBased()" [style.--x]="blast.at.x" [style.--y]="blast.at.y"></div>
    }
  `,
  styles: `
    @use 'overlay';

    :host {
      @include overlay.cover(blast);
    }

    // It thins out at once, since a head may already pass through it.
    div {
      position: absolute;
      top: calc((var(--y) - 1.25) * var(--unit));
      left: calc((var(--x) - 1.25) * var(--unit));
      width: calc(3.5 * var(--unit));
      height: calc(3.5 * var(--unit));
      background: var(--sprite-blast) center / 100% 100%;
      opacity: 0.45;
    }

    :host-context(.smooth) div {
      animation: burst 360ms ease-out;
    }

    // It lasts some ticks, and where those wait for a key it would pass for a danger.
    div.brief,
    :host-context(.smooth) div.brief {
      animation: fade 900ms ease-in forwards;
    }

    @keyframes fade {
      from {
        opacity: 1;
      }

      to {
        opacity: 0;
      }
    }

    @keyframes burst {
      from {
        scale: 0.4;
        opacity: 1;
      }

      35% {
        scale: 1.08;
        opacity: 1;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Blasts {
  protected readonly placeOf = placeOf;
  protected readonly isTurnBased = signal(false);
  protected readonly blasts = signal<readonly Blast[]>([], {
    equal: (a, b) => a.map(placeOf).join(' ') === b.map(placeOf).join(' '),
  });

  constructor() {
    injectBoardFeed(({ view }) => {
      this.isTurnBased.set(!!view.turnBased);
      this.blasts.set(view.blasts ?? []);
    });
  }
}
