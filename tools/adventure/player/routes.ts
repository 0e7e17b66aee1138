/** How much effort it takes to get from anywhere to a cell, counting turns and the risk in them. */
import { DIRECTIONS, type Direction, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { cellTable, NONE, numberOf, read, type CellTable } from '@games/snake/core/cell-table';
import { NEVER, type Forecast } from '@games/snake/core/forecast';
import { stepsOver } from '@games/snake/core/regions';
import { patrolsOn } from '@games/snake/mechanics/patrols';

/** Efforts are in moves. */
export const TURN_EFFORT = 2;
/** For a turn that hits something if it comes one tick early, or one tick late. */
export const RISK_EFFORT = 3;

const WAYS = DIRECTIONS.length;
const MAX_KEPT_TABLES = 2000;

/** A head in a cell, with the number of the direction in which it came. */
const poseOf = (cell: number, way: number): number => cell * WAYS + way;
const opposite = (way: number): number => (way + WAYS / 2) % WAYS;

/** The parts of a board that stay as they are while a head crosses it. */
export interface Ground {
  readonly steps: readonly CellTable[];
  /** 1 for each cell to go round. */
  readonly barred: CellTable;
  /** By pose, the way in which the floor sends a head on, or `NONE`. */
  readonly forced: Int32Array;
  /** Equal grounds have equal keys. */
  readonly key: string;
}

/** Bodies, gates and patrols get out of the way, so they are left out. A twin's walls count too. */
export function groundOf(forecast: Forecast, shunned: readonly Point[], hasTwin: boolean): Ground {
  const { view, rules, opensAt, forcedMoves } = forecast;
  const { terrain } = rules;
  const own = cellTable(terrain, 0);
  opensAt.forEach((move, cell) => (own[cell] = Number(move >= NEVER)));
  for (const at of patrolsOn(view.board)) own[numberOf(terrain, at)] = 0;
  for (const at of shunned) own[numberOf(terrain, at)] = 1;
  const barred = hasTwin ? own.map((bar, cell) => bar | itemAt(own, -1 - cell)) : own;

  const forced = new Int32Array(barred.length * WAYS).fill(NONE);
  for (const { to, direction, forced: onward = direction } of forcedMoves) {
    forced[poseOf(numberOf(terrain, to), DIRECTIONS.indexOf(direction))] =
      DIRECTIONS.indexOf(onward);
  }
  const key = `${Buffer.from(barred).toString('latin1')}${forcedMoves.length}`;
  return { steps: stepsOver(terrain), barred, forced, key };
}

/** The open cell one step on, or `NONE`. */
function stepFrom({ steps, barred }: Ground, cell: number, way: number): number {
  const next = read(itemAt(steps, way), cell);
  return next === cell || read(barred, next) !== 0 ? NONE : next;
}

/** The effort of leaving a cell one way, having come in another. */
function effortOfStep(ground: Ground, cell: number, came: number, goes: number): number {
  const forced = read(ground.forced, poseOf(cell, came));
  if (forced !== NONE && stepFrom(ground, cell, forced) !== NONE)
    return forced === goes ? 1 : NEVER;
  if (came === goes) return 1;
  const before = stepFrom(ground, cell, opposite(came));
  const isLateFatal = stepFrom(ground, cell, came) === NONE;
  const isEarlyFatal = before !== NONE && stepFrom(ground, before, goes) === NONE;
  return 1 + TURN_EFFORT + RISK_EFFORT * (Number(isLateFatal) + Number(isEarlyFatal));
}

/** By pose. It searches back from the goal, and visits a pose again when it finds a better way. */
function effortsTo(ground: Ground, goal: number): Int32Array {
  const efforts = new Int32Array(ground.forced.length).fill(NEVER);
  const queue = DIRECTIONS.map((_, way) => poseOf(goal, way));
  for (const pose of queue)
    efforts[pose] = stepFrom(ground, goal, pose % WAYS) === NONE ? RISK_EFFORT : 0;
  for (const pose of queue) {
    const goes = pose % WAYS;
    const cell = stepFrom(ground, Math.floor(pose / WAYS), opposite(goes));
    for (let came = 0; came < WAYS && cell !== NONE; came++) {
      if (came === opposite(goes)) continue;
      const effort = read(efforts, pose) + effortOfStep(ground, cell, came, goes);
      if (effort >= read(efforts, poseOf(cell, came))) continue;
      efforts[poseOf(cell, came)] = effort;
      queue.push(poseOf(cell, came));
    }
  }
  return efforts;
}

/** The effort that is left for a head that has come to a cell, or `NEVER` if there is no way. */
export type Route = (cell: number, came: Direction) => number;

/** Keeps the routes of one level, since most of its ticks and its games ask for the same ones. */
export class Routes {
  private readonly byGround = new Map<string, Map<number, Int32Array>>();
  private kept = 0;

  to(ground: Ground, goal: number): Route {
    if (this.kept > MAX_KEPT_TABLES) {
      this.byGround.clear();
      this.kept = 0;
    }
    const byGoal = this.byGround.get(ground.key) ?? new Map<number, Int32Array>();
    if (!byGoal.has(goal)) this.kept++;
    const efforts = byGoal.get(goal) ?? effortsTo(ground, goal);
    this.byGround.set(ground.key, byGoal.set(goal, efforts));
    return (cell, came) => read(efforts, poseOf(cell, DIRECTIONS.indexOf(came)));
  }
}
