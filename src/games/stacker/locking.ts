/** From one piece to the next: locking, clearing lines, spawning and holding. */
import type { Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { applyRules, quietly } from '@engine/pipeline';
import { deal } from './bag';
import { Cell } from './cell';
import { hasFinishedSprint, takeSplit } from './goals';
import { newLockDelay, hasExpired, isOutOfResets } from './lock-delay';
import type { Shape } from './pieces';
import { meetsThreeCornerRule } from './rotation';
import { awardFor, levelOf, withAward, type Award } from './scoring';
import type { ActivePiece, StackerStep, StackerEvent, StackerState } from './types';
import {
  HIDDEN_ROWS,
  spawnedPiece,
  fits,
  fullRows,
  isResting,
  eventCellOf,
  withPiece,
  withoutRows,
} from './well';

export function newActivePiece(well: Grid, shape: Shape): ActivePiece {
  const piece = spawnedPiece(well, shape);
  return { piece, progress: 0, delay: newLockDelay(piece), wasTurnedLast: false, canHold: true };
}

function spawn(state: StackerState, shape: Shape): StackerStep {
  const active = newActivePiece(state.well, shape);
  const isOver = !fits(state.well, active.piece);
  return {
    state: { ...state, active, isOver },
    events: isOver ? [{ name: 'toppedOut', at: eventCellOf(active.piece) }] : [],
  };
}

function spawnNext(state: StackerState): StackerStep {
  const [shape, bag] = deal(state.bag);
  return spawn({ ...state, bag }, shape);
}

function eventsOf(award: Award, at: Point): StackerEvent[] {
  const events: StackerEvent[] = [{ name: 'pieceLocked', at }];
  if (award.isTSpin) events.push({ name: 'tSpin', at, ...award });
  if (award.lines > 0) events.push({ name: 'linesCleared', at, ...award });
  return events;
}

function lockAndClearLines(state: StackerState): StackerStep {
  const { piece, wasTurnedLast } = state.active;
  const stacked = withPiece(state.well, piece, Cell.Locked);
  const full = fullRows(stacked);
  const isTSpin = wasTurnedLast && meetsThreeCornerRule(state.well, piece);
  const award = awardFor(state.tally, { lines: full.length, isTSpin });
  const tally = withAward(state.tally, award);
  const rows = full.map((y) => y - HIDDEN_ROWS);
  const feat = award.points > 0 ? { ...award, rows, tick: state.tick } : state.feat;

  const at = eventCellOf(piece);
  const events = eventsOf(award, at);
  const level = levelOf(tally);
  if (level > levelOf(state.tally)) events.push({ name: 'levelReached', at, level });
  return { state: { ...state, well: withoutRows(stacked, full), tally, feat }, events };
}

function finishOrSpawn(state: StackerState): StackerStep {
  if (!hasFinishedSprint(state)) return spawnNext(state);
  const at = eventCellOf(state.active.piece);
  return { state: { ...state, isOver: true }, events: [{ name: 'sprintFinished', at }] };
}

/** Locks the active piece where it is, and spawns the next unless that has finished a sprint. */
export function lock(state: StackerState): StackerStep {
  return applyRules([lockAndClearLines, takeSplit, finishOrSpawn], state);
}

/** Counts one tick of the lock delay, and locks a resting piece whose time is up. */
export function lockWhenDue(state: StackerState): StackerStep {
  const { active, well } = state;
  const rests = isResting(well, active.piece);
  if (!rests && !isOutOfResets(active.delay)) return quietly(state);

  const delay = { ...active.delay, ticks: active.delay.ticks + 1 };
  const waited = { ...state, active: { ...active, delay } };
  return rests && hasExpired(delay) ? lock(waited) : quietly(waited);
}

/** Swaps the active piece for the held one, or for the next. Allowed once until a piece locks. */
export function hold(state: StackerState): StackerStep {
  const { piece, canHold } = state.active;
  if (!canHold) return quietly(state);

  const putAside = { ...state, held: piece.shape };
  const { state: next, events } = state.held ? spawn(putAside, state.held) : spawnNext(putAside);
  return {
    state: { ...next, active: { ...next.active, canHold: false } },
    events: [{ name: 'pieceHeld', at: eventCellOf(piece) }, ...events],
  };
}
