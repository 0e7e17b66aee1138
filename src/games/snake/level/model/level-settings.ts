/** The settings with which a level is played. */
import type { BaseSettings } from '../../core/settings';
import type { SnakeTypes } from '../../core/state';
import { DEFAULT_MIX, settingsOf, type SnakeSettings } from '../../settings';
import { startsOf, tunnelsOf } from './contents';
import { sizeOfLevel, type Level, type LevelGoal } from './level';
import { ARROWS, cellsOf, CHESTS, holdsAny, KEYS, PATROLS, SYMBOLS } from './symbols';

/** Everything else follows from `level`, which has no solution here. */
export type LevelSettings = SnakeSettings & {
  readonly level: Level;
  /** Turns on the rules that judge a level. */
  readonly aim: LevelGoal['kind'];
};

export type LevelTypes = SnakeTypes<LevelSettings>;

/** A mechanic is on if the map holds one of its things. */
export function settingsOfLevel(level: Level): LevelSettings {
  const { rows, goal, options, tick } = level;
  const holds = (symbols: string): boolean => holdsAny(rows, symbols);
  const { players = DEFAULT_MIX.players } = options;
  const settings = settingsOf({
    ...DEFAULT_MIX,
    ...options,
    ...sizeOfLevel(level),
    tick,
    opponents: Math.max(0, startsOf(level).length - players),
    // A board that is restocked could never be cleared.
    food: goal.kind === 'clear' ? 0 : level.randomFood,
    seconds: goal.kind === 'survive' ? goal.count : 0,
    poison: holds(SYMBOLS.poison),
    arrows: holds(ARROWS),
    crates: holds(SYMBOLS.crate + SYMBOLS.target),
    locks: holds(KEYS + CHESTS),
    tunnels: tunnelsOf(rows).length,
    ice: holds(SYMBOLS.ice),
    gates: holds(SYMBOLS.openGate + SYMBOLS.shutGate),
    mines: holds(SYMBOLS.mine),
    patrols: cellsOf(rows, PATROLS).length,
  });
  return { ...settings, aim: goal.kind, level: { ...level, solution: null } };
}

/** For a level's rules, which are handed their settings as those of any game of Snake. */
export function levelIn(settings: BaseSettings): Level {
  return (settings as LevelSettings).level;
}
