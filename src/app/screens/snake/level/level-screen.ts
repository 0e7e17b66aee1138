/** A level on the play page. */
import { snakeCount } from '@games/snake/core/settings';
import { encodeLevel, levelDigest } from '@games/snake/level/formats/level-code';
import type { Level } from '@games/snake/level/model/level';
import { settingsOfLevel } from '@games/snake/level/model/level-settings';
import type { SnakeScreen } from '../mechanics/in-play';
import { snakeScreen } from '../snake-screen';
import { LevelBriefing } from './level-briefing';
import { LevelDebriefing } from './level-debriefing';
import { mechanicsOfLevel } from './level-mechanics';
import { goalSentence, nameOf } from './level-words';
import { createLevelWorker } from './level-worker';
import { WORLD_LOOKS } from './level-worlds';
import type { WithLevel } from './with-level';

/** The level must have no fatal flaw. `own` replaces any part of the screen. */
export function levelScreen(level: Level, own: Partial<SnakeScreen> = {}): SnakeScreen & WithLevel {
  const settings = settingsOfLevel(level);
  const hasRivals = snakeCount(settings) > 1;
  const screen = snakeScreen(settings, {
    title: nameOf(level),
    goal: goalSentence(level, hasRivals),
    world: WORLD_LOOKS[level.world],
    briefing: LevelBriefing,
    debriefing: level.starGoals.length > 0 ? LevelDebriefing : undefined,
    mechanics: mechanicsOfLevel(settings),
    createWorker: createLevelWorker,
    scoring: { kind: hasRivals ? 'tally' : 'personalBest', key: `level?${levelDigest(level)}` },
    autopilot: undefined,
    // The settings hold the map already.
    replayQuery: {},
    links: [
      { label: $localize`Open in the editor`, path: '/editor', query: { map: encodeLevel(level) } },
    ],
    ...own,
  });
  return { ...screen, level };
}
