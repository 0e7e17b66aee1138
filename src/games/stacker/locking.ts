/** The end of one piece and the start of the next: locking, clearing lines, dealing and holding. */
import type { Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { applyRules, quietly } from '@engine/pipeline';
import { deal } from './bag';
import { Cell } from './cell';
import { freshDelay, hasRunOut, isSpent } from './lock-delay';
import type { Shape } from './pieces';
import { isWedgedT } from './rotation';
import { awardFor, levelOf, withAward, type Award } from './scoring';
import type { Active, Change, StackerEvent, StackerState } from './types';
import {
  HIDDEN_ROWS,
  entering,
  fits,
  fullRows,
  isResting,
  placeOf,
  withPiece,
  withoutRows,
} from './well';

export function newActive(well: Grid, shape: Shape): Active {
  const piece = entering(well, shape);
  return { piece, progress: 0, delay: freshDelay(piece), wasTurnedLast: false, canHold: true };
}

function bringIn(state: StackerState, shape: Shape): Change {
  const active = newActive(state.well, shape);
  const isOver = !fits(state.well, active.piece);
  return {
    state: { ...state, active, isOver },
    events: isOver ? [{ name: 'toppedOut', at: placeOf(active.piece) }] : [],
  };
}

function dealNext(state: StackerState): Change {
  const [shape, bag] = deal(state.bag);
  return bringIn({ ...state, bag }, shape);
}

function eventsOf(award: Award, at: Point): StackerEvent[] {
  const events: StackerEvent[] = [{ name: 'pieceLocked', at }];
  if (award.isTSpin) events.push({ name: 'tSpin', at, ...award });
  if (award.lines > 0) events.push({ name: 'linesCleared', at, ...award });
  return events;
}

function settle(state: StackerState): Change {
  const { piece, wasTurnedLast } = state.active;
  const stacked = withPiece(state.well, piece, Cell.Locked);
  const full = fullRows(stacked);
  const isTSpin = wasTurnedLast && isWedgedT(state.well, piece);
  const award = awardFor(state.tally, { lines: full.length, isTSpin });
  const tally = withAward(state.tally, award);
  const rows = full.map((y) => y - HIDDEN_ROWS);
  const feat = award.points > 0 ? { ...award, rows, tick: state.tick } : state.feat;

  const at = placeOf(piece);
  const events = eventsOf(award, at);
  const level = levelOf(tally);
  if (level > levelOf(state.tally)) events.push({ name: 'levelReached', at, level });
  return { state: { ...state, well: withoutRows(stacked, full), tally, feat }, events };
}

/** Locks the active piece where it is, and brings in the next. */
export function lock(state: StackerState): Change {
  return applyRules([settle, dealNext], state);
}

/** Counts one tick of the lock delay, and locks a resting piece whose time is up. */
export function lockWhenDue(state: StackerState): Change {
  const { active, well } = state;
  const rests = isResting(well, active.piece);
  if (!rests && !isSpent(active.delay)) return quietly(state);

  const delay = { ...active.delay, ticks: active.delay.ticks + 1 };
  const waited = { ...state, active: { ...active, delay } };
  return rests && hasRunOut(delay) ? lock(waited) : quietly(waited);
}

/** Swaps the active piece for the held one, or for the next. Allowed once until a piece locks. */
export function hold(state: StackerState): Change {
  const { piece, canHold } = state.active;
  if (!canHold) return quietly(state);

  const putAside = { ...state, held: piece.shape };
  const { state: next, events } = state.held ? bringIn(putAside, state.held) : dealNext(putAside);
  return {
    state: { ...next, active: { ...next.active, canHold: false } },
    events: [{ name: 'pieceHeld', at: placeOf(piece) }, ...events],
  };
}
