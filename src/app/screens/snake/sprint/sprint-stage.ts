/** The stage of a sprint: Snake's board, with the timer over it and the latest split under it. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { SettingsService } from '@app/data/settings/settings.service';
import { SprintRecordsService } from '@app/data/sprints/sprint-records.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { GameSession } from '@app/session/game-session';
import { Arena } from '@app/stage/arena/arena';
import { Scoreline } from '@app/stage/score/scoreline';
import { injectStage } from '@app/stage/stage-context';
import type { SnakeTypes } from '@games/snake/core/state';
import { LastSplit } from '../../sprint/last-split';
import { SprintKeeper } from '../../sprint/sprint-keeper';
import { Timer } from '../../sprint/timer';
import { SnakeBoard } from '../drawing/snake-board';
import { GoalGauge } from '../mechanics/goal';
import { mechanicsOf } from '../mechanics/in-play';
import { BestGhost } from './best-ghost';
import { GhostSwitch } from './ghost-switch';

@Component({
  selector: 'app-sprint-stage',
  imports: [Arena, BestGhost, GhostSwitch, GoalGauge, LastSplit, Scoreline, SnakeBoard, Timer],
  template: `
    <app-arena [size]="settings">
      <app-scoreline header>
        @if (best()?.code && engine.phase() === 'ready') {
          <app-ghost-switch />
        }
        <app-timer />
      </app-scoreline>
      <app-snake-board [settings]="settings" [mechanics]="mechanics" [frames]="stage.frames$" />
      @if (ghostCode(); as code) {
        <app-best-ghost [code]="code" />
      }
      <div footer class="gauges">
        <app-goal-gauge />
        <app-last-split />
      </div>
    </app-arena>
  `,
  styles: `
    @use '../mechanics/gauge';

    app-arena {
      --footer: 3rem;
    }
    .gauges {
      @include gauge.row;
    }
  `,
  hostDirectives: [SprintKeeper],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SprintStage {
  private readonly records = inject(SprintRecordsService);
  private readonly preferences = inject(SettingsService).value;
  private readonly request = inject(GameSession).request;

  protected readonly engine = inject(GameEngineService);
  protected readonly stage = injectStage<SnakeTypes>();
  protected readonly settings = this.stage.screen.settings;
  protected readonly mechanics = mechanicsOf(this.stage.screen);

  /** The run that can ride along: not in a replay or a race, nor where the address has another seed. */
  protected readonly best = computed(() => {
    const [request, course] = [this.request(), this.stage.screen.course];
    if (request?.kind !== 'play' || !course) return undefined;
    const { best } = this.records.toBeat(course.key, this.engine.setup()?.id ?? '');
    return request.seed === null || request.seed === best?.seed ? best : undefined;
  });

  protected readonly ghostCode = computed(() => {
    const best = this.best();
    const isRiding = this.preferences().sprintGhost && best?.seed === this.engine.setup()?.seed;
    return isRiding ? best?.code : undefined;
  });
}
