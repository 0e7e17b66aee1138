/** Builds a level from a picture in the symbols of its file, and plays it. */
import { DIRECTIONS } from '@engine/geometry';
import type { SnakeEvent, SnakeInput, SnakeState } from '../../core/state';
import { readLevel } from '../formats/read-level';
import { levelGame } from '../level-game';
import type { Level } from '../model/level';
import { settingsOfLevel } from '../model/level-settings';

/** `fields` are lines of a level's file, with `;` between them. */
export function drawnLevel(picture: string, fields = ''): Level {
  const rows = picture.split('\n').map((row) => row.trim());
  const read = readLevel(['snake-level 1', ...fields.split(';'), 'map:', ...rows].join('\n'));
  if (read.problem) throw new Error(JSON.stringify(read.problem));
  return read.level;
}

function inputsFor(key: string): SnakeInput[] {
  const direction = DIRECTIONS['urdl'.indexOf(key)];
  if (direction) return [{ type: 'turn', player: 0, direction }];
  return key === 'z' ? [{ type: 'undo' }] : [];
}

/** One step for each character: `urdl` steer, `z` undoes, and `.` is no key. */
export function played(level: Level, keys: string, seed = 1) {
  let state: SnakeState = levelGame.start(settingsOfLevel(level), seed);
  const events: SnakeEvent[] = [];
  for (const key of keys) {
    const step = levelGame.step(state, inputsFor(key));
    state = step.state;
    events.push(...step.events);
  }
  const names = events.map(({ name }) => name);
  return { state, events, names, head: state.snakes[0]!.body[0]!, view: levelGame.view(state) };
}
