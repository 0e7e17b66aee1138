/** `npm run soak`: plays seeded random mixes with every check of the pair test, and reports failures. */
import { drawBelow, drawFrom, stream, type Seed } from '@engine/random';
import { activeIn } from '@games/snake/core/mechanic';
import { MIXABLE_MECHANICS } from '@games/snake/mechanics/all-mechanics';
import { settingsOf } from '@games/snake/settings';
import { playChecked, type CheckedGame } from '@games/snake/testing/checked-game';
import { withRandomMechanics } from '@games/snake/testing/random-mix';
import { readOptions } from '../bench-autopilot/options';

const SHOWN_FAILURES = 50;
const GAMES_PER_LINE = 5000;
const LEAST_SIDE = 8;

/** Most boards are small, where things crowd each other. One in 200 may be of any size. */
function sideFor(seed: Seed, axis: number): number {
  const spread = seed % 200 === 0 ? 57 : 7;
  return LEAST_SIDE + drawBelow(stream(seed, 2, axis), spread)[0];
}

/** Most mixes have a few mechanics, as players' do. One in eight has any number. */
function gameFor(seed: Seed): CheckedGame {
  const [opponents] = drawFrom(stream(seed, 3), [0, 0, 0, 1, 2, 3]);
  const board = { width: sideFor(seed, 0), height: sideFor(seed, 1), opponents };
  const most = seed % 8 === 1 ? MIXABLE_MECHANICS.length : 6;
  const [carefulTurns] = drawFrom(stream(seed, 4), [10, 20, 30, 100]);
  const settings = settingsOf(withRandomMechanics(board, seed, most));
  return { settings, seed, carefulTurns, carelessTurns: 15 };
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
