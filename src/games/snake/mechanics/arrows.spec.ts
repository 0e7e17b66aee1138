import { OPPOSITE, type Direction, type Point } from '@engine/geometry';
import { cellAt, cellsWhere } from '@engine/grid';
import { range } from '@engine/lists';
import { eventNames, symbolsOf } from '@engine/testing/pictures';
import * as fc from 'fast-check';
import { withFloor } from '../core/board';
import { pointing } from '../core/floor';
import { isPassable } from '../core/reach';
import type { SnakeState } from '../core/state';
import type { SnakeSettings } from '../settings';
import { snakeGame } from '../snake-game';
import { anyMix } from '../testing/arbitraries';
import { carefulBot } from '../testing/careful-bot';
import { choiceOf } from '../testing/choice';
import { expectPicture, fromPicture, rulesIn, step, wait } from '../testing/picture';
import { ARROW, arrowIn } from './arrows';

const SYMBOLS: Record<string, Direction> = { '↑': 'up', '→': 'right', '↓': 'down', '←': 'left' };

/** A picture with arrows. One after another symbol, as in `*↑`, lies under that thing. */
function withArrows(picture: string, changes: Partial<SnakeSettings> = {}): SnakeState {
  const occupants = picture.replace(/(?<=\S)[↑→↓←]/g, '').replace(/[↑→↓←]/g, '.');
  const state = fromPicture(occupants, { arrows: true, ...changes });
  let { board } = state;
  symbolsOf(picture).forEach((row, y) =>
    row.forEach((symbol, x) => {
      const way = SYMBOLS[symbol.at(-1)!];
      if (way) board = withFloor(board, { x, y }, pointing(ARROW.cell, way));
    }),
  );
  return { ...state, board };
}

const arrowAt = ({ board }: SnakeState, x: number, y: number) => arrowIn(cellAt(board, { x, y }));

/** Every way in which the arrow in a cell points after one tick, over many seeds. */
const waysLaid = (state: SnakeState, x: number, y: number) =>
  new Set(range(40).map((seed) => arrowAt(step({ ...state, seed }).state, x, y)));

describe('an arrow', () => {
  it('is left by a food, does not turn its eater, and outlasts the snake’s passing', () => {
    const fed = step(withArrows('> * . . .'));
    expect(eventNames(fed)).toEqual(['foodEaten', 'arrowSpawned']);
    const later = wait(fed.state, 3);
    expectPicture(later, '. . . t >');
    expect(arrowAt(later.state, 1, 0)).toBe('right');
  });

  it('is not left by a bonus or poison', () => {
    expect(eventNames(wait(withArrows('> $ ! . .'), 2))).toEqual(['bonusEaten', 'poisonEaten']);
  });

  it('turns a head that enters it, at any length', () => {
    const entered = step(withArrows('. . .\n. . .\nt > ↑'));
    expect(entered.events).toEqual([
      { name: 'arrowEntered', player: 0, at: { x: 2, y: 2 }, direction: 'up' },
    ]);
    expectPicture(wait(entered.state, 2), '. . ^\n. . t\n. . .');
    expectPicture(wait(withArrows('> ↓\n. .\n. .'), 3), '. .\n. .\n. v');
  });

  it('makes a key wait until the head has left it', () => {
    const entered = step(withArrows('. . .\n. . .\n> ↑ .')).state;
    const forced = step(entered, 'right');
    expectPicture(forced, '. . .\n. ^ .\n. . .');
    expectPicture(step(forced.state), '. . .\n. . >\n. . .');
  });

  it('drops a queued turn that would reverse the snake', () => {
    const game = withArrows('. . .\n. . .\n. ^ ↑\n. . .');
    expectPicture(wait(step(game, 'right', 'down').state, 2), '. . ^\n. . .\n. . .\n. . .');
  });

  it('is worn away by a head that comes against it', () => {
    const worn = step(withArrows('. t > ← .'));
    expect([eventNames(worn), arrowAt(worn.state, 3, 0)]).toEqual([['arrowWorn'], null]);
    expectPicture(step(worn.state), '. . . t >');
  });

  it('never points at a wall or an edge within two cells', () => {
    const game = withArrows(`
      . . # . .
      . . . . .
      . > * . .
      . . . . .`);
    expect(waysLaid(game, 2, 2)).toEqual(new Set(['left', 'right']));
  });

  it('may point over an edge that wraps', () => {
    const game = withArrows('. > *\n. . #\n. . #', { edges: 'wrap' });
    expect(waysLaid(game, 2, 0)).toEqual(new Set(['left', 'right']));
  });

  it('is not laid where it has no fair direction', () => {
    expect(eventNames(step(withArrows('> * .')))).toEqual(['foodEaten']);
  });

  it('never closes a ring of arrows, round a block or round the board', () => {
    const block = withArrows(`
      . . v . .
      . . * ↓ .
      . . ↑ ← .
      . . . . .`);
    expect(waysLaid(block, 2, 1)).toEqual(new Set(['left', 'down']));
    const row = withArrows('# v #\n→ * →\n# # #', { edges: 'wrap' });
    expect(waysLaid(row, 1, 1)).toEqual(new Set(['left']));
  });

  it('stays under a food, and turns its eater', () => {
    const game = withArrows('. . .\n. . .\n> *↑ .');
    expect(eventNames(step(game))).toEqual(['arrowEntered', 'foodEaten']);
    expectPicture(wait(game, 2), '. . .\n. ^ .\n. t .');
  });

  it('turns a head at the far side of a portal, and not at the near side', () => {
    const game = withArrows('> 1↓ . .\n. . . .\n. . . 1↑', { portals: true });
    expectPicture(wait(game, 2), '. . . .\n. . . ^\n. . . t');
  });

  it('is worn away when a brick lands on it or in its way', () => {
    const game = withArrows('> . # → . .', { bricks: 'timed' });
    for (const seed of range(10)) {
      const landed = step({ ...game, seed, elapsedMs: 4999 });
      expect(eventNames(landed)).toEqual(['brickSpawned', 'arrowWorn']);
    }
  });

  it('lets go of a head that it has turned against a snake, where a crash only stops it', () => {
    const game = withArrows('. . . .\n. y x E\n> ↑ . .', { crash: 'stop' });
    const blocked = wait(game, 2);
    expect(blocked.state.snakes[0]!.stopped).toBeTrue();
    expect(step(blocked.state, 'right').state.snakes[0]!.body).toEqual([{ x: 2, y: 2 }]);
  });

  it('does not turn a snake that flips on it', () => {
    const game = withArrows('. . . .\n. . . .\n. t > *↑', { flip: true });
    expectPicture(wait(game, 3), '. . . .\n. . . .\n< o t .');
  });

  it('does not keep a board from being filled', () => {
    expectPicture(step(withArrows('t > * ←', { food: 1 })), 't o > *');
    const last = step(withArrows('t o > *←', { food: 1 }));
    expect(last.state.outcome?.cause).toBe('filled');
  });

  it('stays when two heads meet on it, and each of two eaters leaves one', () => {
    const met = step(withArrows('. > ← W .'));
    expect([met.state.outcome?.cause, arrowAt(met.state, 2, 0)]).toEqual(['headOn', 'left']);
    const { state } = step(withArrows('> * . .\nE * . .'));
    expect([arrowAt(state, 1, 0), arrowAt(state, 1, 1)]).toEqual(['right', 'right']);
  });

  it('is gone round by an opponent that it would turn into a dead end', () => {
    const picture = `
      . . . # . # .
      . . . # . # .
      . . t > ↑ * .
      . . . . . . .`;
    expect(choiceOf('medium', withArrows(picture.replace('↑', '.')))).toBe('straight on');
    expect(choiceOf('medium', withArrows(picture))).toBe('down');
  });

  it('leads a head, by any chain of arrows, to a cell where it can steer, on any mix', () => {
    function leadsOut(state: SnakeState, { x, y }: Point) {
      const rules = rulesIn(state);
      let [cell, way] = [{ x, y }, arrowAt(state, x, y)!];
      for (let moves = 0; moves < 100 && isPassable(state.board, rules, cell); moves++) {
        const next = arrowAt(state, cell.x, cell.y);
        const isAgainst = moves > 0 && next === OPPOSITE[way];
        if (!next || isAgainst) return true;
        [cell, way] = [rules.terrain.neighbour(cell, next), next];
      }
      return false;
    }
    let laid = 0;
    const property = fc.property(anyMix(10), fc.nat(), (mix, seed) => {
      const settings = { ...mix, arrows: true, growth: 1, food: 10 };
      const bot = carefulBot(settings);
      let state = snakeGame.start(settings, seed);
      for (let tick = 0; tick < 100 && !state.outcome; tick++) {
        state = step(state, ...bot(state, [])).state;
        const cells = cellsWhere(state.board, (value) => arrowIn(value) !== null);
        if (!cells.every((cell) => leadsOut(state, cell))) return false;
      }
      laid += state.spawned.arrow ?? 0;
      return true;
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
    expect(laid).toBeGreaterThan(300);
  });
});
