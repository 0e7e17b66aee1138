/**
 * The worker drops inputs while the game stands still. This holds the switch for gifts, and before
 * the start the paddle's aim, shows them at once, and sends them as ordinary inputs when play goes on.
 */
import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { injectStage, StageContext } from '@app/stage/stage-context';
import type { Frame, Phase } from '@engine/runtime/protocol';
import { beginsPlay, enqueueInput } from '@games/breaker/controls';
import type { BreakerInput, BreakerTypes, BreakerView } from '@games/breaker/model';
import { withPaddle } from '@games/breaker/paddle';
import { filter, ReplaySubject, type Observable } from 'rxjs';

type Inputs = readonly BreakerInput[];

/** A later aim replaces an earlier one, and a second switch undoes the first. */
function withChoice(choices: Inputs, input: BreakerInput): Inputs {
  const isUndone = input.type === 'toggleGifts' && choices.some(({ type }) => type === input.type);
  return isUndone
    ? choices.filter(({ type }) => type !== input.type)
    : enqueueInput(choices, input);
}

function preview(view: BreakerView, input: BreakerInput): BreakerView {
  if (input.type === 'aim') return withPaddle(view, { x: input.x });
  return input.type === 'toggleGifts' ? { ...view, giftsOn: !view.giftsOn } : view;
}

@Injectable()
export class EarlyChoices {
  private readonly stage = injectStage<BreakerTypes>();
  private readonly shown = new ReplaySubject<Frame<BreakerTypes>>(1);
  private frame: Frame<BreakerTypes> | null = null;
  private phase: Phase | null = null;
  /** Not sent yet. */
  private held: Inputs = [];
  /** Sent, and waiting for a step, which a countdown puts off. */
  private sent: Inputs = [];

  /** The game's frames, as they will be once the choices have taken effect. */
  readonly frames$: Observable<Frame<BreakerTypes>> = this.shown.asObservable();

  constructor() {
    const { isPlayedByPerson } = inject(StageContext);
    this.stage.frames$.pipe(takeUntilDestroyed()).subscribe((frame) => this.take(frame));
    this.stage.inputs$
      .pipe(
        filter(() => isPlayedByPerson()),
        takeUntilDestroyed(),
      )
      .subscribe((input) => this.hear(input));
  }

  private take(frame: Frame<BreakerTypes>): void {
    if (frame.runId !== this.frame?.runId) this.held = this.sent = [];
    if (frame.logged.length > 0) this.sent = [];
    this.frame = frame;
    this.phase = frame.phase;
    if (frame.phase === 'running') this.sendHeld();
    this.show();
  }

  private hear(input: BreakerInput): void {
    const { phase } = this;
    if (phase === 'ready' && beginsPlay(input) && this.held.length > 0) {
      // They go ahead of this input, so that the ball is launched from where it is shown.
      this.phase = 'running';
      this.stage.start();
      this.sendHeld();
    } else if (input.type === 'toggleGifts' || (input.type === 'aim' && phase !== 'paused')) {
      if (phase === 'running') this.sent = withChoice(this.sent, input);
      else if (phase !== 'over') this.held = withChoice(this.held, input);
      this.show();
    }
  }

  private sendHeld(): void {
    const { held } = this;
    this.held = [];
    for (const input of held) this.stage.send(input);
  }

  private show(): void {
    const { frame } = this;
    if (!frame) return;
    this.shown.next({ ...frame, view: [...this.sent, ...this.held].reduce(preview, frame.view) });
  }
}
