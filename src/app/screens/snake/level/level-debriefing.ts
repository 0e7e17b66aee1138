/** On a won level's result: the stars that the run has earned. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { GameEngineService } from '@app/game/game-engine.service';
import { isWon } from '@games/snake/level/stars';
import { StarGoals } from './star-goals';
import { starsOfRun } from './stars-of-run';
import type { WithLevel } from './with-level';

@Component({
  selector: 'app-level-debriefing',
  imports: [StarGoals],
  template: `
    @if (stars(); as earned) {
      <app-star-goals [level]="screen().level" [earned]="earned" />
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelDebriefing {
  readonly screen = input.required<WithLevel>();

  private readonly frame = toSignal(inject(GameEngineService).frames$);

  protected readonly stars = computed(() => {
    const frame = this.frame();
    return frame && isWon(frame.status.outcome) ? starsOfRun(this.screen().level, frame) : null;
  });
}
