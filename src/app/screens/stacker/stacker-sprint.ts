/** What makes Stacker's 40 lines a race against the clock. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SprintRecordsService } from '@app/data/sprints/sprint-records.service';
import type { Course } from '@app/game/course';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Screen } from '@app/game/screen';
import { range } from '@engine/lists';
import { LINES_PER_SPLIT, SPRINT_LINES } from '@games/stacker/goals';
import { TICK_MS } from '@games/stacker/gravity';
import type { StackerTypes } from '@games/stacker/types';
import { asSprint } from '../sprint/as-sprint';
import { SplitsTable } from '../sprint/splits-table';
import { recordKeyOf } from './stacker-games';
import { StackerOptions } from './stacker-options';

const COURSE: Course<StackerTypes> = {
  key: recordKeyOf('sprint'),
  marks: range(SPRINT_LINES / LINES_PER_SPLIT).map((index) => (index + 1) * LINES_PER_SPLIT),
  counted: $localize`Lines`,
  splitsIn: ({ splitTicks }) => splitTicks.map((tick) => tick * TICK_MS),
};

@Component({
  selector: 'app-stacker-sprint-briefing',
  imports: [RouterLink, SplitsTable, StackerOptions],
  template: `
    <app-stacker-options [screen]="screen()" />
    <app-splits-table [screen]="screen()" />
    @if (engine.phase() === 'ready' && recordCode(); as run) {
      <a routerLink="/watch" [queryParams]="{ run }" i18n>Watch your record</a>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    // The split under the well stands in for it.
    @container play (height < 34rem) {
      :host app-splits-table {
        display: none;
      }
    }
    // Before the start it would push a tablet's instructions out of sight.
    @media (pointer: coarse) {
      :host-context([data-phase='ready']) app-splits-table {
        display: none;
      }
    }
    a {
      flex: none;
      color: var(--mat-sys-primary);
      font: var(--mat-sys-body-medium);
      line-height: 1.5rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class StackerSprintBriefing {
  readonly screen = input.required<Screen<StackerTypes>>();

  private readonly records = inject(SprintRecordsService);

  protected readonly engine = inject(GameEngineService);
  protected readonly recordCode = computed(() => this.records.of(COURSE.key).best?.code);
}

export const SPRINT_PARTS = { ...asSprint(COURSE), briefing: StackerSprintBriefing };
