/** `npm run soak`: plays seeded random mixes with every check of the pair test, and reports failures. */
import { drawBelow, drawFrom, stream, type Seed } from '@engine/random';
import { activeIn } from '@games/snake/core/mechanic';
import { MIXABLE_MECHANICS } from '@games/snake/mechanics/all-mechanics';
import { settingsOf } from '@games/snake/settings';
import { playChecked, type CheckedGame } from '@games/snake/testing/checked-game';
import { withRandomMechanics } from '@games/snake/testing/random-mix';
import { readOptions } from '../bench-autopilot/options';

const SHOWN_FAILURES = 10;
const GAMES_PER_LINE = 5000;
const LEAST_SIDE = 8;

/** Most boards are small, where things crowd each other. One in a hundred may be of any size. */
function sideFor(seed: Seed, axis: number): number {
  const spread = seed % 100 === 0 ? 57 : 9;
  return LEAST_SIDE + drawBelow(stream(seed, 2, axis), spread)[0];
}

/** Half of the mixes have a few mechanics, and half have any number. */
function gameFor(seed: Seed): CheckedGame {
  const [opponents] = drawFrom(stream(seed, 3), [0, 0, 0, 1, 2, 3]);
  const board = { width: sideFor(seed, 0), height: sideFor(seed, 1), opponents };
  const most = seed % 2 === 0 ? 6 : MIXABLE_MECHANICS.length;
  const [carefulTurns] = drawFrom(stream(seed, 4), [20, 40, 60, 150]);
  const settings = settingsOf(withRandomMechanics(board, seed, most));
  return { settings, seed, carefulTurns, carelessTurns: 20 };
}

const { games, firstSeed } = readOptions({ games: 2000 });
const totals = { games: 0, ticks: 0, meals: 0, mostMechanics: 0, failures: 0 };

for (let seed = firstSeed; seed < firstSeed + games; seed++) {
  const game = gameFor(seed);
  const mechanics = activeIn(game.settings, MIXABLE_MECHANICS).length;
  totals.mostMechanics = Math.max(totals.mostMechanics, mechanics);
  try {
    const { state, ticks } = playChecked(game);
    totals.ticks += ticks;
    totals.meals += state.eaten;
  } catch (error) {
    if (totals.failures++ < SHOWN_FAILURES) console.error(String(error));
  }
  if (++totals.games % GAMES_PER_LINE === 0) console.error(`${totals.games} of ${games} games`);
}

console.table([totals]);
process.exitCode = totals.failures > 0 ? 1 : 0;
