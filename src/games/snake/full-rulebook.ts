/** The latest version of the rules with every mechanic, and the version before with its own. */
import { MECHANICS } from './mechanics/all-mechanics';
import { stopping, stoppingInVersion1 } from './mechanics/stopping';
import type { Rulebook } from './rulebook';
import { VERSION_1 } from './version-1';
import { VERSION_2 } from './version-2';

export const FULL_RULEBOOK: Rulebook = {
  ...VERSION_2,
  mechanics: MECHANICS,
  previous: {
    ...VERSION_1,
    mechanics: MECHANICS.map((mechanic) => (mechanic === stopping ? stoppingInVersion1 : mechanic)),
  },
};
