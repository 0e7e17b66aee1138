/** Breadth-first search of a puzzle's states. */
import type { SnakeState } from '@games/snake/core/state';
import { levelGame } from '@games/snake/level/level-game';
import type { Level } from '@games/snake/level/model/level';
import { settingsOfLevel } from '@games/snake/level/model/level-settings';
import { movesFrom, type Move } from './moves';
import { PuzzleError } from './puzzle-error';
import { stateKey } from './state-key';

/** A search that gets this far is given up, and proves nothing. */
const MAX_STATES = 50_000;

export interface Search {
  /** A shortest run to the goal, or null if every state has been tried. */
  readonly run: readonly Move[] | null;
  readonly states: number;
}

/** It may be reached in several ways, so its counts of moves and time are those of any of them. */
interface Position {
  readonly state: SnakeState;
  exits?: readonly (readonly [Move, Position])[];
}

/** How a search first came to each position. */
type Arrivals = Map<Position, readonly [Move, Position] | null>;

function runTo(position: Position, arrivals: Arrivals): Move[] {
  const arrival = arrivals.get(position);
  return arrival ? [...runTo(arrival[1], arrivals), arrival[0]] : [];
}

/** The states of one puzzle. It remembers their moves, so a second search costs little. */
export class StateSpace {
  private readonly positions = new Map<string, Position>();
  private readonly readsClock: boolean;
  private readonly start: Position;

  constructor(level: Level) {
    const settings = settingsOfLevel(level);
    this.readsClock = !!settings.seconds || settings.bricks === 'timed';
    this.start = this.positionOf(levelGame.start(settings, 0));
  }

  search(
    isGoal: (state: SnakeState) => boolean,
    isAllowed: (move: Move) => boolean = () => true,
  ): Search {
    const arrivals: Arrivals = new Map([[this.start, null]]);
    // The loop visits what it adds, in that order.
    for (const position of arrivals.keys()) {
      if (arrivals.size > MAX_STATES) throw new PuzzleError(`It has over ${MAX_STATES} states.`);
      for (const [move, next] of this.exitsOf(position)) {
        if (arrivals.has(next) || !isAllowed(move)) continue;
        arrivals.set(next, [move, position]);
        if (isGoal(next.state)) return { run: runTo(next, arrivals), states: arrivals.size };
      }
    }
    return { run: null, states: arrivals.size };
  }

  private exitsOf(position: Position): NonNullable<Position['exits']> {
    position.exits ??= movesFrom(position.state).map((move) => [move, this.positionOf(move.after)]);
    return position.exits;
  }

  private positionOf(state: SnakeState): Position {
    const key = stateKey(state, this.readsClock);
    const position = this.positions.get(key) ?? { state };
    this.positions.set(key, position);
    return position;
  }
}
