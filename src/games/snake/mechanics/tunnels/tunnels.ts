/** Tunnels: a step toward one mouth of a pair leads to the cell beyond the other. No snake is ever in a mouth. */
import { samePoint, type Point } from '@engine/geometry';
import { quietly } from '@engine/pipeline';
import { withOccupants } from '../../core/board';
import { occupantKind, tagged } from '../../core/cell';
import { defineMechanic } from '../../core/mechanic';
import type { Action, Move, Rulings } from '../../core/rules';
import { count } from '../../core/setting';
import { cellsApart, type Terrain } from '../../core/terrain';
import type { Thing } from '../../core/things';
import { limitPlaces } from '../shared/amendments';
import { tunnelsFor, type Tunnel } from './mouths';

declare module '../../core/state' {
  interface SnakeEvents {
    /** `at` is the mouth that the head went into, and `exit` the one that it came out of. */
    tunnelEntered: ByPlayer & { exit: Point };
  }
}

/** Its tag is the number of its tunnel, from 1. It blocks whatever does not move by the terrain. */
export const MOUTH: Thing = { cell: occupantKind(20), blocks: true, isFixed: true, glows: true };

/** One way through a tunnel. */
interface Passage {
  readonly entry: Point;
  readonly exit: Point;
}

function passagesOf(tunnels: readonly Tunnel[]): Passage[] {
  return tunnels.flatMap(([a, b]) => [
    { entry: a, exit: b },
    { entry: b, exit: a },
  ]);
}

function passageAt(passages: readonly Passage[], cell: Point): Passage | undefined {
  return passages.find(({ entry }) => samePoint(entry, cell));
}

/** Both mouths together take one step, where two cells would take two. */
function gapThrough({ gap }: Terrain, { entry, exit }: Passage, a: Point, b: Point): Point {
  const [before, after] = [gap(a, entry), gap(exit, b)];
  const [x, y] = [before.x + after.x, before.y + after.y];
  return x > y ? { x: x - 1, y } : { x, y: Math.max(0, y - 1) };
}

function shorter(a: Point, b: Point): Point {
  const lead = Math.max(a.x, a.y) - Math.max(b.x, b.y) || a.x + a.y - (b.x + b.y);
  return lead > 0 ? b : a;
}

/** Distances go through tunnels too, so nothing harmful appears just beyond one that a head is near. */
function tunnelled(terrain: Terrain, passages: readonly Passage[]): Terrain {
  return {
    ...terrain,
    neighbour(cell, direction) {
      const next = terrain.neighbour(cell, direction);
      const passage = passageAt(passages, next);
      return passage ? terrain.neighbour(passage.exit, direction) : next;
    },
    gap: (a, b) =>
      passages.reduce(
        (least, passage) => shorter(least, gapThrough(terrain, passage, a, b)),
        terrain.gap(a, b),
      ),
  };
}

function digTunnels(wanted: number): Action {
  return (state) => {
    const board = tunnelsFor(state.settings, wanted).reduce(
      (dug, mouths, index) => withOccupants(dug, mouths, tagged(MOUTH.cell, index + 1)),
      state.board,
    );
    return quietly({ ...state, board });
  };
}

function reported(move: Move, { entry, exit }: Passage): Move {
  const report: Action = (state) => ({
    state,
    events: [{ name: 'tunnelEntered', player: move.snake.owner, at: entry, exit }],
  });
  return { ...move, effects: [...move.effects, report] };
}

/** The rulings of a board that has these tunnels. */
export function throughTunnels(base: Rulings, dug: readonly Tunnel[]): Partial<Rulings> {
  const passages = passagesOf(dug);
  const isAtDoor = (cell: Point): boolean =>
    passages.some(({ entry }) => cellsApart(base.terrain, entry, cell) <= 1);
  return {
    terrain: tunnelled(base.terrain, passages),
    placesFor: limitPlaces(base, (_state, _rules, thing) =>
      (thing.blocks ?? thing.isHarmful) ? (cell) => !isAtDoor(cell) : null,
    ),
    meet(view, rules, planned) {
      const move = base.meet(view, rules, planned);
      const next = base.terrain.neighbour(move.snake.head, move.direction);
      const passage = passageAt(passages, next);
      return passage ? reported(move, passage) : move;
    },
  };
}

export const tunnels = defineMechanic({
  setting: count('tunnels', [0, 4], 0),
  usual: 2,
  things: [MOUTH],
  actions: (wanted) => ({ after: { clearBoard: digTunnels(wanted) } }),
  amend: (base, wanted, settings) => throughTunnels(base, tunnelsFor(settings, wanted)),
});
