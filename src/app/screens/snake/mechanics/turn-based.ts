/** Turn-based play on the page: Undo, and a way to end a game that has no move left. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { KeyAction } from '@app/game/control';
import { Icon } from '@app/shared/icons/icon';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import { injectStage, StageContext } from '@app/stage/stage-context';
import type { SnakeTypes } from '@games/snake/core/state';
import { turnBased } from '@games/snake/mechanics/turn-based/turn-based';
import mdiUndo from '@mdi/svg/svg/undo.svg';
import { map } from 'rxjs';
import { defineMixableUi } from './mechanic-ui';

const UNDO: KeyAction = {
  id: 'snake.undo',
  label: $localize`Undo a move`,
  keys: ['KeyZ', 'Backspace'],
};
const GIVE_UP: KeyAction = {
  id: 'snake.giveUp',
  label: $localize`Give up, when stuck`,
  keys: ['KeyG'],
};

export const TURN_BASED_KEYS: readonly KeyAction[] = [UNDO, GIVE_UP];

@Component({
  selector: 'app-turn-buttons',
  imports: [Icon, MatButton],
  template: `
    @if (isPlayedByPerson()) {
      @let now = turns();
      <span role="status" [class.stuck]="now?.isStuck">{{ now?.isStuck ? stuck : '' }}</span>
      <button matButton="filled" [disabled]="!now?.canUndo" (click)="stage.send({ type: 'undo' })">
        <app-icon [svg]="undoIcon" /><ng-container i18n>Undo</ng-container>
      </button>
      @if (now?.isStuck) {
        <button matButton="tonal" (click)="stage.send({ type: 'giveUp' })" i18n>Give up</button>
      }
    }
  `,
  styles: `
    @use 'gauge';

    :host {
      display: contents;
    }
    .stuck {
      @include gauge.pill;
    }
    button {
      padding-inline: 0.875rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class TurnButtons {
  protected readonly stage = injectStage<SnakeTypes>();
  protected readonly isPlayedByPerson = inject(StageContext).isPlayedByPerson;
  protected readonly stuck = $localize`Stuck!`;
  protected readonly undoIcon = mdiUndo;
  protected readonly turns = toSteadySignal(
    this.stage.frames$.pipe(
      map(({ view, phase }) => (phase === 'running' ? view.turnBased : undefined)),
    ),
  );
}

export const turnBasedUi = defineMixableUi({
  rules: turnBased,
  name: $localize`Step by step`,
  sentence: $localize`Nothing moves until you do, and you can undo.`,
  group: 'time',
  whyNotWith: {
    rivals: $localize`Step by step is for one snake, since rivals would have to wait for you.`,
  },
  gauge: () => TurnButtons,
  controls: {
    list: [
      { action: UNDO, pad: ['b'], input: { type: 'undo' } },
      { action: GIVE_UP, pad: ['y'], input: { type: 'giveUp' } },
    ],
    hints: [
      { label: $localize`Undo`, sets: [[UNDO]] },
      { label: GIVE_UP.label, sets: [[GIVE_UP]] },
    ],
  },
  cues: {
    moveRefused: {
      cue: 'bump',
      sound: [
        { wave: 'triangle', hertz: 220, notes: [0, -3], gap: 0.09, seconds: 0.1, level: 0.7 },
      ],
    },
    undone: {
      cue: 'tap',
      sound: [
        { wave: 'triangle', hertz: 659, slide: -12, seconds: 0.14, attack: 0.05, level: 0.5 },
      ],
    },
  },
  endings: { gaveUp: () => $localize`There was no move left.` },
});
