/** A level that somebody has made, held in the address: `#/play/level?map=<code>`. */
import { chosenGame, defineMode, type ChosenGame, type Mode } from '@app/game/mode';
import type { Param, ParamProblem } from '@app/shared/address/param';
import { fatalFlawsOf } from '@games/snake/level/flaws';
import { decodeLevel, encodeLevel } from '@games/snake/level/formats/level-code';
import type { Reading } from '@games/snake/level/formats/reading';
import type { Level } from '@games/snake/level/model/level';
import { LEVEL_SCHEMA } from '@games/snake/level/model/level-schema';
import * as v from 'valibot';
import { STEERING_KEYS } from '../../steering';
import type { SnakeScreen } from '../mechanics/in-play';
import { levelScreen } from './level-screen';
import { flawSentence } from './level-words';
import { levelProblemSentence } from './reading-words';
import { SAMPLE_LEVEL } from './sample-level';

export const LEVEL_MODE_ID = 'level';

/** The value of `map`. As text it has no solution, so a level is one game with or without one. */
class MapValue {
  constructor(readonly reading: Reading) {}

  toString(): string {
    const { level } = this.reading;
    return level ? encodeLevel({ ...level, solution: null }) : '';
  }
}

/** It takes any text, so that `check` can name the cause of a problem. */
const MAP_PARAM: Param<MapValue> = {
  schema: v.pipe(
    v.string(),
    v.transform((code) => new MapValue(decodeLevel(code))),
  ),
  fallback: new MapValue({ level: SAMPLE_LEVEL, omissions: [] }),
  refusal: () => '',
};

function problemsWith({ level, problem }: Reading): ParamProblem[] {
  const causes = level ? fatalFlawsOf(level).map(flawSentence) : [levelProblemSentence(problem)];
  const message = [$localize`This level cannot be played.`, ...causes].join(' ');
  return causes.length > 0 ? [{ name: 'map', message, options: [], isEssential: true }] : [];
}

export const levelMode: Mode = {
  ...defineMode({
    params: { map: MAP_PARAM },
    keys: STEERING_KEYS,
    check: ({ map }) => problemsWith(map.reading),
    screen: ({ map }) => levelScreen(map.reading.level ?? SAMPLE_LEVEL),
  }),
  queryIn(settings) {
    const read = v.safeParse(v.object({ level: LEVEL_SCHEMA }), settings);
    return { map: read.success ? encodeLevel(read.output.level) : '' };
  },
};

/** A level as a page asks a session for it. `own` replaces any part of its screen. */
export function levelGameOf(level: Level, own: Partial<SnakeScreen> = {}): ChosenGame {
  const address = { mode: LEVEL_MODE_ID, query: { map: encodeLevel(level) } };
  return chosenGame(levelMode, address, levelScreen(level, own));
}
