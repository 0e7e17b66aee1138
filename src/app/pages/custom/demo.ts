/** Has computer snakes play a mix in the game's worker, one game after another. */
import type { GameEngineService } from '@app/game/game-engine.service';
import { newSeed } from '@app/game/new-seed';
import { newId } from '@app/shared/storage/new-id';
import type { Seed } from '@engine/random';
import type { Frame } from '@engine/runtime/protocol';
import type { SnakeTypes } from '@games/snake/core/state';
import type { SnakeSettings } from '@games/snake/settings';
import {
  debounce,
  defer,
  distinctUntilChanged,
  filter,
  finalize,
  ignoreElements,
  map,
  merge,
  repeat,
  switchMap,
  takeUntil,
  tap,
  timer,
  type Observable,
} from 'rxjs';

type SnakeFrame = Frame<SnakeTypes>;

/** How long the end of a game stays in view. */
export const ENDING_MS = 1500;
/** A game in which nobody scores for this long has stalled. */
export const STALL_MS = 15_000;
/** The time between the moves of a game that waits for each. */
export const THINKING_MS = 300;

/** Emits once a game is no longer worth watching. */
function endOf(frames$: Observable<SnakeFrame>): Observable<unknown> {
  return frames$.pipe(
    map(({ status }) => status),
    distinctUntilChanged((a, b) => a.scores.join() === b.scores.join() && !b.outcome),
    debounce(({ outcome }) => timer(outcome ? ENDING_MS : STALL_MS)),
  );
}

/** Moves a game on that has no clock, or that the worker paused because the page was busy. */
function nudges(engine: GameEngineService, frames$: Observable<SnakeFrame>): Observable<never> {
  return frames$.pipe(
    filter(({ phase, interval }) => phase === 'paused' || (phase === 'running' && !interval)),
    switchMap(({ phase }) => timer(THINKING_MS).pipe(map(() => phase))),
    tap((phase) => {
      if (phase === 'paused') engine.send({ type: 'resume', countdownMs: 0 });
      // The bot's own move overrides this, if it has one.
      else engine.send({ type: 'input', input: { type: 'giveUp' } });
    }),
    ignoreElements(),
  );
}

function oneGame(
  engine: GameEngineService,
  settings: SnakeSettings,
  seed: Seed,
): Observable<SnakeFrame> {
  const id = newId();
  engine.load({ id, settings, seed, autopilot: false, isDemo: true });
  engine.send({ type: 'start' });
  const frames$ = engine.frames$.pipe(filter((frame): frame is SnakeFrame => frame.runId === id));
  return merge(frames$, nudges(engine, frames$)).pipe(takeUntil(endOf(frames$)));
}

/** The engine must have Snake's full worker open. It plays only while this is subscribed to. */
export function demoOf(
  engine: GameEngineService,
  settings: SnakeSettings,
  firstSeed: Seed,
): Observable<SnakeFrame> {
  const seeds = [firstSeed];
  return defer(() => oneGame(engine, settings, seeds.pop() ?? newSeed())).pipe(
    repeat(),
    finalize(() => engine.send({ type: 'pause' })),
  );
}
