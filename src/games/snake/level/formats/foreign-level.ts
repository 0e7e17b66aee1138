/** The settings that a map from another game gets, since such maps hold only walls and starts. */
import { LEVEL_DEFAULTS, type Level } from '../model/level';

export const FOREIGN_LEVEL: Omit<Level, 'rows'> = {
  ...LEVEL_DEFAULTS,
  goal: { kind: 'eat', count: 20 },
  randomFood: 1,
  options: { edges: 'wrap' },
};
