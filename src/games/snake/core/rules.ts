/** The rules of one game: the core's, as amended by the mechanics that its settings turn on. */
import type { Direction, Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { applyRules } from '@engine/pipeline';
import type { Forecast } from './forecast';
import type {
  Food,
  FoodKind,
  Obstacle,
  Snake,
  SnakeCause,
  SnakeEvent,
  SnakeInput,
  SnakeSight,
  SnakeState,
  SnakeStep,
  SnakeView,
} from './state';
import type { Terrain } from './terrain';
import type { Edible, Spawnable, Thing } from './things';

/** The parts of laying out a board, in order. */
export const LAYOUT_STAGES = ['clearBoard', 'placeSnakes', 'stock'] as const;
/** The parts of a tick, in order. */
export const TICK_STAGES = ['steer', 'move', 'eat', 'restock', 'judge', 'passTime'] as const;

export type LayoutStage = (typeof LAYOUT_STAGES)[number];
export type TickStage = (typeof TICK_STAGES)[number];
export type RuleStage = LayoutStage | TickStage;

/** A change of state. It sees the events of the actions before it, and returns only its own. */
export type Action = (state: SnakeState, rules: Rules, earlier: readonly SnakeEvent[]) => SnakeStep;

export type CellTest = (cell: Point) => boolean;

/** What would come of a head's step into a cell, if nothing is in its way. */
export interface Move {
  readonly snake: SnakeSight;
  readonly direction: Direction;
  /** The cell that the head enters. */
  readonly ahead: Point;
  /** The cell where it ends up: `ahead`, unless something there moves it. */
  readonly to: Point;
  /** What it eats. */
  readonly food: Food | undefined;
  /** Set where the cell stops this move as a wall would, although it is no wall from every side. */
  readonly isBlocked?: true;
  /** Set where the head enters the cell, although a wall or a body is in it now. */
  readonly getsThrough?: true;
  /** Set where no other head is in its way, even one that comes into the same cell. */
  readonly passesHeads?: true;
  /** Set where the snake survives the move but loses much by it. */
  readonly isCostly?: true;
  /** The way that it must go next, if something turns it. */
  readonly forced?: Direction;
  /** Where the next move starts, if the rest of the tick takes the head away from `to`. */
  readonly continuesFrom?: Point;
  /** What the move does to the things that it meets. These run once every snake has moved. */
  readonly effects: readonly Action[];
}

/** A snake that has met an obstacle, and the events that report it. */
export interface Halt {
  readonly snake: Snake;
  readonly events: readonly SnakeEvent[];
}

/**
 * The questions that the core asks as it plays. A mechanic gives other answers with `amend`. Each
 * function is passed the finished rules, so it sees the amendments of later mechanics too.
 */
export interface Rulings {
  readonly terrain: Terrain;
  /** What the mechanics can put on the board. */
  readonly things: readonly Thing[];
  readonly edibles: ReadonlyMap<FoodKind, Edible>;
  /** How many ordinary foods are kept on the board. */
  readonly foodCount: number;
  /** Whether the board offers an ordinary food, or a way to earn one. */
  readonly offersFood: (state: SnakeState) => boolean;
  /** Adds to the plain cell of a food what else it shows, such as a shell. */
  readonly dress: (cell: number, food: Food) => number;
  /** Whether a head is barred even from a cell that a tail is leaving. */
  readonly tailsAreSolid: boolean;
  /** How long the present tick lasts. */
  readonly tickMs: (state: SnakeState) => number;
  /** Milliseconds to the next step, or null while the game moves only on input. */
  readonly interval: (state: SnakeState, rules: Rules) => number | null;
  /** Which of the free cells a new thing may take. */
  readonly placesFor: (state: SnakeState, rules: Rules, thing: Spawnable) => CellTest;
  /** Whether what is in a cell will never let a head by, so that it can seal off a part of the board. */
  readonly isBarrier: (value: number) => boolean;
  /** The way that a stopped snake may not go because it came from there, or null if it may go any. */
  readonly wayBack: (board: Grid, head: Point, length: number) => Direction | null;
  /** Whether a living snake ignores a key. */
  readonly refuses: (state: SnakeState, rules: Rules, snake: Snake, way: Direction) => boolean;
  /** Lets what lies in a cell move or turn a head. Computer players ask too, so it gets a view. */
  readonly meet: (view: SnakeView, rules: Rules, move: Move) => Move;
  /** What an obstacle does to a snake. `move` is the one that failed. */
  readonly halt: (
    state: SnakeState,
    rules: Rules,
    snake: Snake,
    move: Move,
    obstacle: Obstacle,
  ) => Halt;
  /** What becomes of the snake at an index when something deadly, such as a blast, comes to its head. */
  readonly strike: (state: SnakeState, rules: Rules, index: number, cause: SnakeCause) => SnakeStep;
  /** The part of a view that the computer player of one of its snakes may use. */
  readonly perceive: (view: SnakeView, snake: SnakeSight) => SnakeView;
  /** Adds what the board alone does not tell a computer player: where to go, and what to keep clear of. */
  readonly advise: (forecast: Forecast) => Forecast;
  /** One step of a game that is not over: it takes the inputs, and runs the tick. */
  readonly step: (state: SnakeState, rules: Rules, inputs: readonly SnakeInput[]) => SnakeStep;
  readonly view: (state: SnakeState) => SnakeView;
}

export interface Rules extends Rulings {
  /** The kinds of cell that block a head. */
  readonly walls: ReadonlySet<number>;
  /** Each stage by itself, without what mechanics do before and after it. */
  readonly stages: Readonly<Record<RuleStage, Action>>;
  /** Every action of a layout and of a tick, in order. */
  readonly layout: readonly Action[];
  readonly tick: readonly Action[];
}

/** Runs actions in order, each on the state that the one before it left. */
export function perform(actions: readonly Action[], state: SnakeState, rules: Rules): SnakeStep {
  return applyRules<SnakeState, SnakeEvent>(
    actions.map((action) => (before, earlier) => action(before, rules, earlier)),
    state,
  );
}
