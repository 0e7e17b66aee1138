import type { SnakeCause } from '@games/snake/core/state';
import { custom } from './custom';
import { endingSentences } from './snake-words';

/** `fates` has each player's crash, or null for one who is still alive. */
function told(people: number, fates: (SnakeCause | null)[], ending?: SnakeCause) {
  const query = {
    players: String(people),
    opponents: String(fates.length - people),
    crash: 'stop',
  };
  const eliminations = fates.flatMap((cause, player) => (cause ? { player, cause } : []));
  const cause = ending ?? eliminations[0]!.cause;
  return custom.open(query).screen!.explain({ result: 'tie', winner: null, cause, eliminations });
}

describe('the end of a game of Snake', () => {
  const SENTENCES: [SnakeCause, you: string, bot: string, both: string][] = [
    ['edge', 'You hit the wall.', 'Bot hit the wall.', 'You and Bot hit the wall.'],
    ['wall', 'You hit a wall.', 'Bot hit a wall.', 'You and Bot hit a wall.'],
    ['self', 'You ran into yourself.', 'Bot ran into itself.', 'You and Bot ran into yourselves.'],
    [
      'snake',
      'You ran into another snake.',
      'Bot ran into another snake.',
      'You and Bot each ran into another snake.',
    ],
    [
      'headOn',
      'You met another snake head-on.',
      'Bot met another snake head-on.',
      'You and Bot met head-on.',
    ],
    ['trapped', 'You were boxed in.', 'Bot was boxed in.', 'You and Bot were boxed in.'],
    [
      'timedOut',
      'You stood still for 3 seconds.',
      'Bot stood still for 3 seconds.',
      'You and Bot stood still for 3 seconds.',
    ],
  ];
  for (const [cause, ...sentences] of SENTENCES) {
    it(`says who is out by ${cause}`, () => {
      expect([told(1, [cause, null]), told(1, [null, cause]), told(1, [cause, cause])]).toEqual(
        sentences,
      );
    });
  }

  it('has one sentence for each cause, with the people first', () => {
    expect(told(2, [null, 'edge', 'self', 'self'])).toBe(
      'Player 2 hit the wall. Bot 1 and Bot 2 ran into themselves.',
    );
    expect(told(2, ['wall', 'wall', null, 'wall'])).toBe(
      'Player 1, Player 2 and Bot 2 hit a wall.',
    );
  });

  it('keeps a name in another script apart from the sentence', () => {
    const eliminations = [{ player: 0, cause: 'edge' } as const];
    const outcome = { result: 'won', winner: 1, cause: 'edge', eliminations } as const;
    expect(endingSentences(outcome, ['ليلى', 'Ada'], [])).toBe('\u2068ليلى\u2069 hit the wall.');
  });

  it('names the survivor who had too few points', () => {
    expect(told(1, [null, 'trapped'], 'outscored')).toBe(
      'Bot was boxed in. You were the last one alive, but behind on points.',
    );
  });

  it('tells of a stalemate', () => {
    expect(told(1, [null, null], 'stalemate')).toBe('Nobody ate for 2 minutes.');
  });

  it('tells of a full board, alone and among rivals', () => {
    expect(told(1, [null], 'filled')).toBe('You filled the whole board.');
    expect(told(1, [null, 'edge', null], 'filled')).toBe(
      'Bot 1 hit the wall. The board is full, so the score decides.',
    );
  });
});
