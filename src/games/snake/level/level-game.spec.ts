import { DIRECTIONS } from '@engine/geometry';
import { Playback } from '@engine/replay/playback';
import { describeConformance } from '@engine/testing/conformance';
import { recordRun } from '@engine/testing/record-run';
import * as fc from 'fast-check';
import * as v from 'valibot';
import type { SnakeInput } from '../core/state';
import { Opponent } from '../opponents/opponent';
import { boardAgrees } from '../testing/board-agrees';
import { levelGame, levelPilotsFor } from './level-game';
import { settingsOfLevel, type LevelTypes } from './model/level-settings';
import { replayOf, solutionOf } from './solution';
import { PLAYABLE_LEVEL } from './testing/arbitraries';
import { drawnLevel, played } from './testing/drawn-level';

describeConformance<LevelTypes>('Snake on a level', {
  game: levelGame,
  settings: PLAYABLE_LEVEL.map(settingsOfLevel),
  input: fc.oneof(
    fc.record({
      type: fc.constant('turn'),
      player: fc.nat(3),
      direction: fc.constantFrom(...DIRECTIONS),
    }),
    fc.constant({ type: 'undo' }),
  ) as fc.Arbitrary<SnakeInput>,
  ticks: 80,
  runs: 60,
  bot(settings) {
    const bots = [
      new Opponent(levelGame.rulesFor(settings), 0, 'easy'),
      ...levelPilotsFor({ settings }),
    ];
    return (state, random) =>
      random.length > 2 ? random : bots.flatMap((bot) => bot.decide(levelGame.view(state)));
  },
  invariant: (state) => boardAgrees(state, levelGame.rulesFor(state.settings)),
});

describe('a level as a game', () => {
  const ROOM = '1....\n.....\n....*';

  it('refuses settings that are not those of their level, and a level that cannot be played', () => {
    const settings = settingsOfLevel(drawnLevel(ROOM));
    const accepts = (value: unknown) => v.is(levelGame.settingsSchema, value);
    expect(accepts(settings)).toBeTrue();
    expect(accepts({ ...settings, tick: 500 })).toBeFalse();
    expect(
      accepts({ ...settings, level: { ...settings.level, rows: ['1?.', '...', '..*'] } }),
    ).toBeFalse();
    expect(accepts(settingsOfLevel(drawnLevel(ROOM, 'goal: exit')))).toBeFalse();
    expect(accepts(null)).toBeFalse();
  });

  it('is the same in every run if it has a seed', () => {
    const foodsWith = (fields: string) =>
      [1, 2].map(
        (seed) => played(drawnLevel(ROOM, `goal: eat 9; food: 6; ${fields}`), '', seed).state.foods,
      );
    const [fixed, free] = [foodsWith('seed: 5'), foodsWith('')];
    expect(fixed[0]).toEqual(fixed[1]);
    expect(free[0]).not.toEqual(free[1]);
  });

  it('revives the first snake beside a rival', () => {
    const level = drawnLevel(
      '1#......\n........\n........\n........\n........\n........\n........\n2......*',
      'rules: lives=2',
    );
    expect(played(level, '.').names).toContain('revived');
  });

  it('has the computer fetch the key to a chest that bars an open exit', () => {
    const settings = settingsOfLevel(
      drawnLevel('..1..J.@.\n.....#...\n.....#...\n.....#...\n.j...#...\n.....#...', 'goal: exit'),
    );
    const bot = new Opponent(levelGame.rulesFor(settings), 0, 'medium');
    const { status } = recordRun(levelGame, { settings, seed: 1 }, (state, turn) =>
      turn < 25 ? bot.decide(levelGame.view(state)) : undefined,
    );
    expect(status.outcome?.cause).toBe('exitReached');
  });

  it('keeps a run as a solution, with the keys of its rivals and its undoing', () => {
    const address = { mode: 'level', query: {} };
    const duel = drawnLevel('1......\n.......\n.......\n.......\n2......', 'goal: eat 3');
    const settings = settingsOfLevel(duel);
    const bots = [
      new Opponent(levelGame.rulesFor(settings), 0, 'hard'),
      ...levelPilotsFor({ settings }),
    ];
    const race = recordRun(levelGame, { settings, seed: 3 }, (state) =>
      bots.flatMap((bot) => bot.decide(levelGame.view(state))),
    );
    const solution = solutionOf(duel, race.replay);
    expect(solution.keys.map((word) => word.length > 0)).toEqual([true, true]);
    expect(new Playback(levelGame, replayOf(duel, solution, address)).playThrough().state).toEqual(
      race.state,
    );

    const puzzle = drawnLevel(ROOM, 'rules: turnbased');
    const keys = { seed: 0, ticks: 8, keys: ['dzrrrrdd'] };
    const replay = replayOf(puzzle, keys, address);
    expect(new Playback(levelGame, replay).playThrough().state.outcome?.result).toBe('won');
    expect(solutionOf(puzzle, replay)).toEqual(keys);
  });
});
