/** What the components that draw a game can ask of the session that shows them. */
import { inject, type Signal, type TemplateRef } from '@angular/core';
import type { CueEvent } from '@app/game/cue';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Scoring } from '@app/game/scoring';
import type { Screen } from '@app/game/screen';
import type { GameTypes } from '@engine/game';
import type { Frame } from '@engine/runtime/protocol';
import type { Observable } from 'rxjs';

/** Provided by `GameStage`. A stage lives for one screen, so the screen never changes under it. */
export abstract class StageContext {
  abstract readonly screen: Signal<Screen>;
  /** Where the score to beat is kept. */
  abstract readonly scoring: Signal<Scoring>;
  abstract readonly isPlayedByPerson: Signal<boolean>;
  /** Whether the board is drawn turned a quarter anticlockwise. */
  abstract readonly isTurned: Signal<boolean>;
  /** What the page draws on the board, in the board's own directions, such as a ghost. */
  abstract readonly marks: Signal<TemplateRef<unknown> | undefined>;
  /** What the page lays over the board, upright, such as a banner. */
  abstract readonly overlay: Signal<TemplateRef<unknown> | undefined>;
  abstract readonly cues$: Observable<CueEvent>;
  /** The stage tells the page how far down the board each crash is seen, from 0 to 1. */
  abstract readonly crashDepth: { emit(depth: number): void };
  abstract readonly commands: {
    readonly inputs$: Observable<unknown>;
    start(): void;
    input(input: unknown): void;
  };
}

/** A stage's access to its own game, with that game's types. */
export interface Stage<T extends GameTypes> {
  readonly screen: Screen<T>;
  readonly frames$: Observable<Frame<T>>;
  /** Each input from any device, just before it is sent. The game may not take it. */
  readonly inputs$: Observable<T['input']>;
  /** Sends an input that does not come from a control, such as a tap on a cell. */
  readonly send: (input: T['input']) => void;
  /** Sets a waiting game going. */
  readonly start: () => void;
}

export function injectStage<T extends GameTypes>(): Stage<T> {
  const engine = inject(GameEngineService);
  const { screen, commands } = inject(StageContext);
  // A screen names both its stage and its worker, so their types agree.
  return {
    screen: screen(),
    frames$: engine.frames$ as Observable<Frame<T>>,
    inputs$: commands.inputs$,
    send: (input) => commands.input(input),
    start: () => commands.start(),
  };
}
