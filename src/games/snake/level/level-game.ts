/** Snake on a map that somebody has drawn. It is a game of its own, with its own rules version. */
import { canonicalJson } from '@engine/canonical-json';
import type { Game, Pilot } from '@engine/game';
import { range } from '@engine/lists';
import type { RunSetup } from '@engine/runtime/protocol';
import * as v from 'valibot';
import type { Rules } from '../core/rules';
import type { BaseSettings } from '../core/settings';
import { createSnakeGame } from '../create-game';
import { Opponent } from '../opponents/opponent';
import { fatalFlawsOf } from './flaws';
import { LEVEL_SCHEMA } from './model/level-schema';
import { settingsOfLevel, type LevelSettings, type LevelTypes } from './model/level-settings';
import { LEVEL_RULEBOOK } from './rules/level-rulebook';

export interface LevelGame extends Game<LevelTypes> {
  readonly rulesFor: (settings: BaseSettings) => Rules;
}

function areLevelSettings(settings: unknown): boolean {
  const read = v.safeParse(v.object({ level: LEVEL_SCHEMA }), settings);
  if (!read.success || fatalFlawsOf(read.output.level).length > 0) return false;
  return canonicalJson(settings) === canonicalJson(settingsOfLevel(read.output.level));
}

const snake = createSnakeGame(LEVEL_RULEBOOK);

export const levelGame: LevelGame = {
  ...snake,
  id: 'snake-level',
  previous: undefined,
  settingsSchema: v.custom<LevelSettings>(areLevelSettings),
  start: (settings, seed) => snake.start(settings, settings.level.seed ?? seed),
};

/** The computer takes every start that no person has. */
export function levelPilotsFor({
  settings,
}: Pick<RunSetup<LevelTypes>, 'settings'>): Pilot<LevelTypes>[] {
  const { players, opponents, strength } = settings;
  const rules = levelGame.rulesFor(settings);
  return range(opponents).map((index) => new Opponent(rules, players + index, strength));
}
