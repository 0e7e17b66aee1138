/** Shows each power that is active beside the score, with its time left. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import { injectStage } from '@app/stage/stage-context';
import type { SnakeTypes, SnakeView } from '@games/snake/core/state';
import { LASTING_POWERS, type LastingPower } from '@games/snake/mechanics/powers/things';
import { map, scan } from 'rxjs';
import { spriteUrl } from '../../../snake-art/wardrobe/sprite';
import { POWER_PICTURES } from './pictures';

const NAMES: Readonly<Record<LastingPower, string>> = {
  shield: $localize`Shield`,
  slow: $localize`Half speed`,
  ghost: $localize`:power|:Ghost`,
};

export interface ActivePower {
  readonly power: LastingPower;
  readonly player: number;
  /** In seconds, or in moves where the game has no clock. */
  readonly left: number;
}

/** Where several snakes have one power, people come before computer players. */
export function activePowersIn({ snakes }: SnakeView, tickMs: number | null): ActivePower[] {
  return LASTING_POWERS.flatMap((power) => {
    const holder = snakes.find(({ powers, crash }) => !crash && powers?.[power]);
    const ticks = holder?.powers?.[power] ?? 0;
    const left = tickMs ? Math.ceil((ticks * tickMs) / 1000) : ticks;
    return holder ? { power, player: holder.owner, left } : [];
  });
}

@Component({
  selector: 'app-power-gauge',
  template: `
    @for (one of active(); track one.power) {
      <span
        role="timer"
        [class.ending]="one.left <= 2"
        [attr.aria-label]="names[one.power]"
        [style.border-color]="hasRivals ? 'var(--player-' + one.player + ')' : null"
      >
        <i class="own-colours" [style.background-image]="pictureOf(one.power)"></i>{{ one.left }}
      </span>
    }
  `,
  styles: `
    @use '../gauge';

    :host {
      display: contents;
    }
    span {
      @include gauge.pill;

      border: 2px solid transparent;
    }
    .ending {
      background: var(--mat-sys-error);
      color: var(--mat-sys-on-error);
    }
    i {
      width: 1.3em;
      height: 1.3em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PowerGauge {
  private readonly stage = injectStage<SnakeTypes>();

  protected readonly names = NAMES;
  protected readonly hasRivals = !!this.stage.screen.players;
  /** It changes about once a second, so most ticks cost no change detection. */
  protected readonly active = toSteadySignal(
    this.stage.frames$.pipe(
      // A pause has no interval, and keeps the last one.
      scan((last, { view, interval }) => ({ view, tickMs: interval ?? last.tickMs }), {
        tickMs: null,
      } as { view?: SnakeView; tickMs: number | null }),
      map(({ view, tickMs }) => (view ? activePowersIn(view, view.turnBased ? null : tickMs) : [])),
    ),
  );

  protected pictureOf(power: LastingPower): string {
    return spriteUrl(POWER_PICTURES[power]);
  }
}
