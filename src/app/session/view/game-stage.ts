/** Shows one screen's stage, with its sounds. An `ng-template` inside it is laid over the board. */
import { NgComponentOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  contentChild,
  forwardRef,
  inject,
  input,
  TemplateRef,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Screen } from '@app/game/screen';
import { SoundService } from '@app/stage/sound/sound.service';
import { StageContext } from '@app/stage/stage-context';
import { share } from 'rxjs';
import { injectCues } from './cues';

@Component({
  selector: 'app-game-stage',
  imports: [NgComponentOutlet],
  template: '<ng-container [ngComponentOutlet]="screen().stage" />',
  styles: ':host { display: grid; height: 100%; }',
  providers: [{ provide: StageContext, useExisting: forwardRef(() => GameStage) }],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameStage implements StageContext {
  readonly screen = input.required<Screen>();
  readonly overlay = contentChild<TemplateRef<unknown>>(TemplateRef);
  readonly cues$ = injectCues(this.screen).pipe(share());

  constructor() {
    const sound = inject(SoundService);
    this.cues$.pipe(takeUntilDestroyed()).subscribe(({ cue }) => sound.play(cue));
  }
}
