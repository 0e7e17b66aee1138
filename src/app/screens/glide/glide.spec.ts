import { glide as rules } from '@games/glide/glide';
import { glide } from './glide';
import { glowingPlayers } from './glow';

describe("Glide's screen", () => {
  const together = glide.open({ players: '2' }).screen!;

  it('is for one player at normal speed, unless the address says otherwise', () => {
    expect(glide.open({}).screen!.settings).toEqual({ speed: 'normal', players: 1 });
    expect(glide.open({ speed: 'fast', players: '2' }).screen!.settings).toEqual({
      speed: 'fast',
      players: 2,
    });
  });

  it('says what a wrong number of players should be', () => {
    expect(glide.open({ players: '3' }).problems![0]!.message).toContain('must be 1 or 2');
  });

  it('has a top ten for each speed, and keeps two players off them', () => {
    expect(
      ['slow', 'normal', 'fast'].map((speed) => glide.open({ speed }).screen!.scoring),
    ).toEqual(
      ['glide-slow', 'glide-normal', 'glide-fast'].map((board) => ({ kind: 'topTen', board })),
    );
    expect(together.scoring.kind).toBe('tally');
  });

  it('names the player who crashed', () => {
    expect(together.explain({ result: 'won', winner: 0, cause: 'wall' })).toBe(
      'Player 2 hit the wall.',
    );
    expect(together.explain({ result: 'won', winner: 1, cause: 'snake' })).toBe(
      'Player 1 ran into the other snake.',
    );
  });

  describe('makes a score glow', () => {
    const start = rules.view(rules.start({ speed: 'normal', players: 2 }, 1));
    const viewAt = (age: number) => ({
      ...start,
      bites: [{ player: 1, at: { x: 99, y: 99 }, age }],
    });

    it('for the 12 ticks, or 200 ms, after its player eats', () => {
      const glows = [0, 11, 12].map((age) =>
        glowingPlayers({ view: viewAt(age), phase: 'running' }),
      );
      expect(glows).toEqual([[1], [1], []]);
    });

    it('but not for good when the game stops just then', () => {
      expect(glowingPlayers({ view: viewAt(0), phase: 'over' })).toEqual([]);
    });
  });
});
