/** How the hard opponent does with each mechanic by itself: alone, and against the easy one. */
import { range } from '@engine/lists';
import { idOf, type Mechanic } from '@games/snake/core/mechanic';
import { MIXABLE_MECHANICS } from '@games/snake/mechanics/all-mechanics';
import { Opponent } from '@games/snake/opponents/opponent';
import { DEFAULT_MIX, settingsOf, withMechanic, type SnakeSettings } from '@games/snake/settings';
import { snakeGame } from '@games/snake/snake-game';
import { playOut } from '@games/snake/testing/play-out';
import { playDuel } from './duel';
import { BAD_USAGE, type Options } from './options';
import { percentile } from '../bench/percentile';

/** A lone game is stopped here, since with some mechanics it would never end. */
const LONE_TICKS = 1000;
const DUEL_TICKS = 5000;
const LEAST_SCORE = 10;
const LEAST_WINS = 0.75;

export interface MechanicReport {
  readonly mechanic: string;
  readonly medianScore: number;
  /** Null where the mechanic allows no rival. */
  readonly winsAgainstEasy: number | null;
  readonly games: number;
  readonly meetsTargets: boolean;
}

function loneScore(settings: SnakeSettings, seed: number): number {
  const pilot = new Opponent(snakeGame.rulesFor(settings), 0, 'hard');
  return playOut(settings, seed, [pilot], LONE_TICKS).status.scores[0] ?? 0;
}

function reportOn(mechanic: Mechanic, options: Options): MechanicReport {
  const { games, firstSeed } = options;
  const { width, height } = options.settings;
  const settings = settingsOf(withMechanic({ ...DEFAULT_MIX, width, height }, mechanic));
  const scores = range(games).map((index) => loneScore(settings, firstSeed + index));
  const medianScore = percentile(scores, 0.5);
  const duel = { settings, strengths: ['hard', 'easy'], firstSeed, maxTicks: DUEL_TICKS } as const;
  const wins = mechanic.needsLoneSnake
    ? null
    : range(games).filter((index) => playDuel(duel, index) === 'win').length;
  const meetsTargets = medianScore >= LEAST_SCORE && (wins ?? games) >= LEAST_WINS * games;
  console.error(`${idOf(mechanic)} is done`);
  return { mechanic: idOf(mechanic), medianScore, winsAgainstEasy: wins, games, meetsTargets };
}

export function reportOnMechanics(options: Options): MechanicReport[] {
  const chosen = MIXABLE_MECHANICS.filter(
    (mechanic) => options.all || idOf(mechanic) === options.only,
  );
  if (chosen.length === 0) {
    console.error(`--only takes one of ${MIXABLE_MECHANICS.map(idOf).join(', ')}.`);
    process.exit(BAD_USAGE);
  }
  return chosen.map((mechanic) => reportOn(mechanic, options));
}
