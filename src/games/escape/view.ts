/** What a player of Escape sees. */
import { cellAt, cellsWhere, withCell, withCells, type Grid } from '@engine/grid';
import { Cell, withMotion } from './cell';
import { isLevelWon } from './levels';
import { robotsOn } from './robots';
import { isWithinReach } from './steps';
import type { EscapeState, EscapeView } from './types';

function boardOf(state: EscapeState): Grid {
  const { board, hero, lostTo, arrivals, turns } = state;
  const canStep = !lostTo && !isLevelWon(state);
  const near = cellsWhere(board, (value, at) => value === Cell.Empty && isWithinReach(at, hero));
  const marked = canStep ? withCells(board, near, Cell.Near) : board;
  const withHero = withCell(marked, hero, lostTo ? Cell.Fallen : Cell.Hero);
  const isOddTurn = turns % 2 === 1;
  return arrivals.reduce((drawn, { at, step }) => {
    const kind = cellAt(withHero, at);
    const canMove = kind === Cell.Hero || kind === Cell.Robot;
    return canMove ? withCell(drawn, at, withMotion(kind, { step, isOddTurn })) : drawn;
  }, withHero);
}

export function viewOf(state: EscapeState): EscapeView {
  const { board, hero, safeJumps, level } = state;
  const robots = robotsOn(board).length;
  return { board: boardOf(state), hero, robots, safeJumps, level, isLevelWon: isLevelWon(state) };
}
