import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DIRECTIONS } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';
import { Playback } from '@engine/replay/playback';
import { levelGame } from '@games/snake/level/level-game';
import type { Level } from '@games/snake/level/model/level';
import { settingsOfLevel } from '@games/snake/level/model/level-settings';
import { progressOf } from '@games/snake/level/rules/progress';
import { replayOf } from '@games/snake/level/solution';
import { isWon, starsEarned } from '@games/snake/level/stars';
import { drawnLevel } from '@games/snake/level/testing/drawn-level';
import { bestRunOf } from './best-run';
import { faultsIn, WORLD_TARGETS } from './curve';
import { Dice } from './player/dice';
import { Judgement } from './player/judgement';
import { FLAWLESS, PERSON, playLate, type Reflexes } from './player/late-player';
import { keyFor } from './player/plan';
import { timedLevels } from './timed-levels';

const GAMES = 20;
const HAIRPINS = `
  ..1.....
  #######.
  ........
  .#######
  .......@`;

function winsIn(level: Level, reflexes: Reflexes): number {
  const settings = settingsOfLevel(level);
  const judgement = new Judgement(levelGame.rulesFor(settings));
  const ends = range(GAMES).map((seed) => playLate(settings, judgement, seed, reflexes));
  return ends.filter(({ outcome }) => isWon(outcome)).length;
}

void describe('the first level', () => {
  void it('cannot be lost, whatever keys are pressed', () => {
    const settings = settingsOfLevel(itemAt(timedLevels(['1-1']), 0).level);
    for (const seed of range(GAMES)) {
      const dice = new Dice(seed);
      let state = levelGame.start(settings, seed);
      for (let tick = 0; tick < 1000 && !state.outcome; tick++) {
        const keys = DIRECTIONS.filter(() => dice.between(0, GAMES * 2) < seed);
        state = levelGame.step(state, keys.map(keyFor)).state;
      }
      assert.ok(!state.outcome || isWon(state.outcome), `seed ${seed}`);
    }
  });
});

void describe('the bot', () => {
  void it('loses to its slips alone, and more often at a faster tick', () => {
    const atTick = (tick: number): Level => drawnLevel(HAIRPINS, `goal: exit; tick: ${tick}`);
    assert.equal(winsIn(atTick(80), FLAWLESS), GAMES);
    assert.ok(winsIn(atTick(80), PERSON) < winsIn(atTick(200), PERSON));
  });

  void it('fetches a key and blasts a wall on its way to the exit', () => {
    const picture = `
      ......%.#..
      ......%.J..
      ..1...m.J.@
      ......%.J..
      .j....%.#..`;
    assert.equal(winsIn(drawnLevel(picture, 'goal: exit'), FLAWLESS), GAMES);
  });
});

void describe('the recorder', () => {
  void it('gives a run that replays, and puts off the last food for a coin', () => {
    const level = drawnLevel('..1.*...\n........\n.......$', 'stars: coins');
    const replay = replayOf(level, bestRunOf(level).solution, { mode: 'level', query: {} });
    const { state } = new Playback(levelGame, replay).playThrough();
    assert.deepEqual(starsEarned(level, state.outcome, progressOf(state)), [true, true]);
  });

  void it('names a level that it does not know', () => {
    assert.throws(() => timedLevels(['7-1']), /"7-1" is not a timed level/);
  });
});

void describe('the verdict', () => {
  const faultsAt = (rates: readonly number[]): string[] =>
    faultsIn(rates.map((rate, index) => ({ id: `${index + 1}-1`, rate })));

  void it('accepts the targets', () => {
    assert.deepEqual(faultsAt(WORLD_TARGETS), []);
  });

  void it('finds a rise, a cliff, a missed target and a level that is too hard', () => {
    assert.deepEqual(faultsAt([95, 80, 80, 60, 55, 19]), [
      'World 3 is no harder than the one before.',
      'World 4 is a cliff: the rate falls by 20 points.',
      'World 6 is at 19%, far from 45%.',
      'World 6 is a cliff: the rate falls by 36 points.',
      'Level 6-1 is under 20%.',
    ]);
  });
});
