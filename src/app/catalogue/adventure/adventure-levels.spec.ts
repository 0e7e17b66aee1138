import { builtInWordsOf } from '@app/screens/snake/level/built-in-words';
import { solutionReplay } from '@app/screens/snake/level/check-solution';
import { checksumOf } from '@engine/replay/codec/checksum';
import { Playback } from '@engine/replay/playback';
import { fatalFlawsOf, warningsOf } from '@games/snake/level/flaws';
import { levelGame } from '@games/snake/level/level-game';
import { starsEarned } from '@games/snake/level/stars';
import { gameAt } from '../game-at';
import { ADVENTURE_LEVELS, adventureLevel } from './adventure-levels';
import { adventureLevelAt, adventureRequest } from './adventure-request';

describe('the adventure', () => {
  it('has six worlds of eight levels, each with a name and a map of its own', () => {
    const levels = ADVENTURE_LEVELS.map(({ level }) => level);
    expect(new Set(levels.map(({ world }) => world)).size).toBe(6);
    expect(new Set(levels.map(({ name }) => name)).size).toBe(48);
    expect(new Set(levels.map(({ rows }) => rows.join())).size).toBe(48);
  });

  it('has at least twelve puzzles, in which a move can be undone', () => {
    const puzzles = ADVENTURE_LEVELS.filter(({ kind }) => kind === 'puzzle');
    expect(puzzles.length).toBeGreaterThanOrEqual(12);
    for (const { id, level } of puzzles) {
      const playback = new Playback(levelGame, solutionReplay(level, level.solution!));
      let moment = playback.first;
      do moment = playback.play(moment, moment.tick + 1);
      while (levelGame.interval(moment.state) !== null);
      const undone = levelGame.step(moment.state, [{ type: 'undo' }]).state;
      expect(undone.board).withContext(id).toEqual(playback.first.state.board);
    }
  });

  it('ends each world with a rival or a set piece, and not with a puzzle', () => {
    const lasts = ADVENTURE_LEVELS.filter(({ number }) => number === 8);
    expect(lasts.filter(({ kind }) => kind === 'rival' || kind === 'setPiece').length).toBe(6);
  });

  it('finds the level of a replay, which holds no solution', async () => {
    const entry = adventureLevel('2-4')!;
    const { settings } = adventureRequest(entry).screen;
    const game = await gameAt({ mode: 'level', query: {} }, settings);
    expect(adventureLevelAt(game.normalisedAddress)).toBe(entry);
    expect(adventureLevelAt('classic?')).toBeUndefined();
  });
});

for (const { id, level, world } of ADVENTURE_LEVELS) {
  describe(`level ${id}`, () => {
    it('has its world’s look, a hint, a seed and no flaw', () => {
      expect(level.world).toBe(world.look);
      expect(level.hint).not.toBe('');
      expect(level.seed).not.toBeNull();
      expect([...fatalFlawsOf(level), ...warningsOf(level)]).toEqual([]);
    });

    it('has messages whose English is the name and the hint in its file', () => {
      const { name, hint } = level;
      const hintSum = checksumOf(hint);
      expect(builtInWordsOf(level)).toEqual({ name, hint, hintSum });
    });

    it('is won with three stars by its solution', () => {
      const { state } = new Playback(
        levelGame,
        solutionReplay(level, level.solution!),
      ).playThrough();
      const [{ outcome }, { progress }] = [levelGame.status(state), levelGame.view(state)];
      expect(starsEarned(level, outcome, progress!)).toEqual([true, true, true]);
    });
  });
}
