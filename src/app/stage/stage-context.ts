/** What the components that draw a game can ask of their surroundings. */
import { inject, type Signal, type TemplateRef } from '@angular/core';
import type { CueEvent } from '@app/game/cue';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Screen } from '@app/game/screen';
import type { GameTypes } from '@engine/game';
import type { Frame } from '@engine/protocol';
import type { Observable } from 'rxjs';

/** Provided by `GameStage`. A stage lives for one screen, so the screen never changes under it. */
export abstract class StageContext {
  abstract readonly screen: Signal<Screen>;
  /** What the page lays over the board. */
  abstract readonly overlay: Signal<TemplateRef<unknown> | undefined>;
  abstract readonly cues$: Observable<CueEvent>;
}

/** A stage's typed line to its own game. */
export interface Stage<T extends GameTypes> {
  readonly screen: Screen<T>;
  readonly frames$: Observable<Frame<T>>;
  /** Sends an input that does not come from a control, such as a tap on a cell. */
  readonly send: (input: T['input']) => void;
}

export function injectStage<T extends GameTypes>(): Stage<T> {
  const engine = inject(GameEngineService);
  // A screen names both its stage and its worker, so their types agree.
  return {
    screen: inject(StageContext).screen(),
    frames$: engine.frames$ as Observable<Frame<T>>,
    send: (input) => engine.send({ type: 'input', input }),
  };
}
