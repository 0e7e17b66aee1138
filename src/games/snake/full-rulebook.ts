/** The latest version of the rules with every mechanic, and the version before with its own. */
import { MECHANICS, MIXABLE_MECHANICS } from './mechanics/all-mechanics';
import { arrows } from './mechanics/arrows';
import { levels } from './mechanics/levels';
import { stopping, stoppingInVersion1 } from './mechanics/stopping';
import type { Rulebook } from './rulebook';
import { VERSION_1 } from './version-1';
import { VERSION_2 } from './version-2';

/** A mechanic that came later has no runs of version 1, so it need not work under it. */
const IN_VERSION_1 = [...MIXABLE_MECHANICS.slice(0, MIXABLE_MECHANICS.indexOf(arrows) + 1), levels];

export const FULL_RULEBOOK: Rulebook = {
  ...VERSION_2,
  mechanics: MECHANICS,
  previous: {
    ...VERSION_1,
    mechanics: IN_VERSION_1.map((mechanic) =>
      mechanic === stopping ? stoppingInVersion1 : mechanic,
    ),
  },
};
