/** Joins a screen's stage to the session. Its templates `#marks` and `#overlay` are laid over the board. */
import { NgComponentOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  contentChild,
  forwardRef,
  inject,
  input,
  output,
  type TemplateRef,
} from '@angular/core';
import { StageContext } from '@app/stage/stage-context';
import { showWorld } from '@app/stage/worlds/world.service';
import { injectCues } from '../cues';
import { GameSession } from '../game-session';
import { isPlayedByPerson, scoringOf, type SessionRequest } from '../session-request';

@Component({
  selector: 'app-game-stage',
  imports: [NgComponentOutlet],
  template: '<ng-container [ngComponentOutlet]="screen().stage" />',
  // Tracks of the content's size would lay the arena out at two sizes, and its table twice.
  styles: ':host { display: grid; grid-template: 100% / 100%; height: 100%; }',
  providers: [{ provide: StageContext, useExisting: forwardRef(() => GameStage) }],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameStage implements StageContext {
  readonly request = input.required<SessionRequest>();
  readonly crashDepth = output<number>();

  readonly screen = computed(() => this.request().screen);
  readonly scoring = computed(() => scoringOf(this.request()));
  readonly isPlayedByPerson = computed(() => isPlayedByPerson(this.request()));
  readonly marks = contentChild<TemplateRef<unknown>>('marks');
  readonly overlay = contentChild<TemplateRef<unknown>>('overlay');
  readonly cues$ = injectCues();
  readonly commands = inject(GameSession);
  readonly isTurned = this.commands.isTurned;

  constructor() {
    showWorld(() => this.screen().world);
  }
}
