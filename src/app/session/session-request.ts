/** What a page asks a session for, and what follows from each kind of request. */
import type { Controls } from '@app/game/control';
import type { ChosenGame } from '@app/game/mode';
import type { Scoring } from '@app/game/scoring';
import type { Outcome } from '@engine/game';
import type { Seed } from '@engine/random';
import type { Replay } from '@engine/replay/replay';
import type { Frame } from '@engine/runtime/protocol';

/** A competition with its own title and best score, such as a day's challenge. */
export interface Contest {
  readonly title: string;
  readonly goal: string;
  readonly scoring: Scoring;
  readonly bestLabel: string;
}

interface Playing extends ChosenGame {
  /** The seed of every run, or null to give each run a new one. */
  readonly seed: Seed | null;
}

/** A request for runs that are played now, by a person or by the autopilot. */
export type PlayRequest = Playing &
  (
    | {
        readonly kind: 'play';
        /** That somebody else chose the game, as in a league, so no other is offered. */
        readonly isFixed?: boolean;
      }
    | { readonly kind: 'test' | 'autopilot' }
    | { readonly kind: 'adventure'; readonly levelId: string }
    | { readonly kind: 'daily'; readonly contest: Contest }
    | {
        readonly kind: 'race';
        readonly contest: Contest | null;
        /** Tells one raced run from another. */
        readonly ghostId: string;
        /** The ghost's score, and whether a finished run has beaten it. */
        readonly rival?: { readonly score: number; isBeatenBy(end: Frame): boolean };
      }
  );

export interface WatchRequest extends ChosenGame {
  readonly kind: 'watch';
  readonly replay: Replay;
}

export type SessionRequest = PlayRequest | WatchRequest;

const NOT_SCORED: Scoring = { kind: 'none' };

export function isPlayedByPerson({ kind }: SessionRequest): boolean {
  return kind !== 'autopilot' && kind !== 'watch';
}

/** Whether a run is scored, counted, resumed and noted as the last game. The editor's test of a level is not. */
export function isForReal(request: SessionRequest): boolean {
  return isPlayedByPerson(request) && request.kind !== 'test';
}

/** People have the first seats, and the computer the rest. */
export function isPerson(request: SessionRequest, player: number): boolean {
  return isPlayedByPerson(request) && player < (request.screen.people ?? Infinity);
}

export function isWonByPerson(request: SessionRequest, outcome: Outcome | null): boolean {
  return outcome?.result === 'won' && isPerson(request, outcome.winner ?? 0);
}

/** Whether the player may go on from it to other settings, or hand it to the autopilot. */
export function isFreePlay(request: SessionRequest): boolean {
  return request.kind === 'play' && !request.isFixed;
}

export function contestOf(request: SessionRequest): Contest | null {
  return 'contest' in request ? request.contest : null;
}

export function scoringOf(request: SessionRequest): Scoring {
  return isForReal(request) ? (contestOf(request) ?? request.screen).scoring : NOT_SCORED;
}

/** Someone who only watches keeps a game's own keys for pausing and quitting. */
function spectatorControls(controls: Controls): Controls {
  const list = controls.list.filter((control) => 'command' in control);
  const hints = controls.hints.filter(({ sets }) =>
    sets.flat().every((action) => list.some((control) => control.action === action)),
  );
  return { list, hints, touchHint: '' };
}

export function controlsOf(request: SessionRequest): Controls {
  const { controls } = request.screen;
  return isPlayedByPerson(request) ? controls : spectatorControls(controls);
}

/** How long after its board is visible a run starts by itself, if it does. */
export function autoStartMsOf({ kind, screen }: SessionRequest): number | undefined {
  return kind === 'autopilot' ? 0 : screen.autoStartMs;
}

export function createWorkerFor({ kind, screen }: SessionRequest): Worker {
  return (kind === 'autopilot' && screen.autopilot ? screen.autopilot : screen).createWorker();
}
