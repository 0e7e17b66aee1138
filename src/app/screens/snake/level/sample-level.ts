import { LEVEL_DEFAULTS, type Level } from '@games/snake/level/model/level';

/** What an address with no map opens. */
export const SAMPLE_LEVEL: Level = {
  ...LEVEL_DEFAULTS,
  name: 'The yard',
  tick: 175,
  goal: { kind: 'exit', count: 4 },
  starGoals: [{ kind: 'coins', count: 0 }],
  rows: [
    '...............',
    '..*.........*..',
    '....###.###....',
    '....#.....#....',
    '..1....$.....@.',
    '....#.....#....',
    '....###.###....',
    '..*.........*..',
    '...............',
  ],
};
