import { eventNames } from '@engine/testing/pictures';
import { withFloor } from '../core/board';
import { segmentAt } from '../core/cell';
import { pointing } from '../core/floor';
import type { SnakeSettings } from '../settings';
import { choiceOf } from '../testing/choice';
import { expectPicture, fromPicture, step, wait } from '../testing/picture';
import { ARROW } from './arrows';

const flipping = (picture: string, changes: Partial<SnakeSettings> = {}) =>
  fromPicture(picture, { flip: true, ...changes });

describe('flip', () => {
  it('swaps head and tail at a food, waits a tick, and heads away from the body', () => {
    const fed = step(flipping('. . t o > *'));
    expectPicture(fed, '. . < o o t');
    expect(fed.events.at(-1)).toEqual({ name: 'flipped', player: 0, at: { x: 2, y: 0 } });
    expectPicture(wait(fed.state, 1), '. . < o o t');
    expectPicture(wait(fed.state, 2), '. < o o t .');
  });

  it('links the cells of a bend the other way round', () => {
    const { board } = step(flipping('. . . *\n. t o ^')).state;
    const { entered, exited } = segmentAt(board, { x: 3, y: 1 });
    expect([entered, exited]).toEqual(['down', 'left']);
  });

  it('sends a snake of length 1 back the way that it came', () => {
    expectPicture(wait(flipping('. > * .'), 3), '< t . .');
  });

  it('does not follow a bonus or poison', () => {
    expectPicture(wait(flipping('. t > $ .'), 2), '. . t o >');
    expectPicture(wait(flipping('. t > ! .', { poison: true }), 2), '. . . . >');
  });

  it('drops the turns meant for the old head, and takes one given during the wait', () => {
    const fed = step(flipping('. . * .\n. t > .\n. . . .'), 'up', 'left');
    expect(fed.state.snakes[0]!.turns).toEqual([]);
    expectPicture(step(step(fed.state, 'down').state), '. . . .\n. o t .\n. v . .');
  });

  it('pays the growth that is owed from the new tail', () => {
    expectPicture(wait(flipping('. . . > *', { growth: 3 }), 5), '< o o t .');
  });

  it('turns aside by itself from the edge, toward more room', () => {
    const game = flipping(`
      . # . .
      t o > *
      . . . .`);
    expectPicture(
      wait(game, 3),
      `
      . # . .
      o o t .
      v . . .`,
    );
  });

  it('leaves the way to a player who has steered, even at the last moment', () => {
    const rested = wait(flipping('. . .\nt > *\n. . .'), 2).state;
    expectPicture(step(rested), '^ . .\no t .\n. . .');
    expectPicture(step(rested, 'down'), '. . .\no t .\nv . .');
  });

  it('keeps turning aside for three moves, and no longer', () => {
    const game = flipping('. t > * .\n. . . . .\n. . . . .');
    expectPicture(wait(game, 5), 't . . . .\no . . . .\nv . . . .');
    expect(wait(game, 6).state.outcome?.cause).toBe('edge');
  });

  it('stops turning aside once the player has steered', () => {
    const rested = wait(flipping('. . . . .\n. . t > *'), 2).state;
    expect(wait(step(rested, 'up').state, 1).state.outcome?.cause).toBe('edge');
  });

  it('is left out when arrows would carry the new head into its own body', () => {
    const game = flipping('t o > *\n. . . .\n. . . .', { arrows: true });
    const arrows = [
      ['right', 0],
      ['up', 1],
    ] as const;
    const board = arrows.reduce(
      (laid, [way, x]) => withFloor(laid, { x, y: 1 }, pointing(ARROW.cell, way)),
      game.board,
    );
    const unflipped = step({ ...game, board });
    expect(eventNames(step(game))).toContain('flipped');
    expect(eventNames(unflipped)).not.toContain('flipped');
  });

  it('goes straight on over an edge that wraps', () => {
    expectPicture(wait(flipping('t > * . .', { edges: 'wrap' }), 3), 'o t . . <');
  });

  it('is left out when the tail is shut in', () => {
    const fed = step(flipping('# t > * .'));
    expect(eventNames(fed)).toEqual(['foodEaten']);
    expectPicture(step(fed.state), '# . t o >');
  });

  it('draws a snake back through the portal that it took', () => {
    const through = step(flipping('. . . t > 1\n. 1 . . . .', { portals: true }));
    expectPicture(through, '. . . < o .\n. t . . . .');
    expectPicture(wait(through.state, 2), '. . < o t .\n. . . . . .');
  });

  it('frees a snake that would have been trapped, where a crash only stops it', () => {
    const game = flipping('. t > * #', { crash: 'stop' });
    expect(eventNames(wait(game, 2))).toEqual(['foodEaten', 'flipped']);
  });

  it('lets the last food win a full board', () => {
    expect(step(flipping('t o > *', { food: 1 })).state.outcome?.cause).toBe('filled');
  });

  it('swaps two snakes that eat at once', () => {
    expectPicture(wait(flipping('. t > * * W y .'), 3), '< o t . . y x E');
  });

  it('leaves a waiting snake’s tail solid for a rival', () => {
    const { outcome } = wait(flipping('. t > * . . W'), 3).state;
    expect(outcome).withContext('the tail has moved on by the third tick').toBeNull();
    expect(wait(flipping('. t > * . W'), 2).state.outcome).toEqual({
      result: 'won',
      winner: 0,
      cause: 'snake',
    });
  });

  it('makes an opponent take food from a dead end, which it will leave by its tail', () => {
    const picture = `
      . . . . . # #
      . . t o > * #
      . . . . . # #`;
    expect(choiceOf('medium', fromPicture(picture))).not.toBe('straight on');
    expect(choiceOf('medium', flipping(picture))).toBe('straight on');
  });

  it('makes an opponent pass up food while its tail is in a dead end', () => {
    const picture = `
      # # # # . . .
      . t o o > * .
      # # # # . . .`;
    expect(choiceOf('medium', fromPicture(picture))).toBe('straight on');
    expect(choiceOf('medium', flipping(picture))).not.toBe('straight on');
  });
});
