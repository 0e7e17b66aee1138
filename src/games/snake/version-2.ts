/** Version 2 of Snake's rules, without mechanics: what it changes in version 1. */
import { placeOnRunways } from './core/runways';
import type { Rulebook } from './rulebook';
import { fairSteering } from './tick-stages/fair-steering';
import { moveWithoutOverlap } from './tick-stages/following';
import { VERSION_1 } from './version-1';

export const VERSION_2: Rulebook = {
  version: 2,
  stages: { ...VERSION_1.stages, placeSnakes: placeOnRunways, move: moveWithoutOverlap },
  amend: fairSteering,
  mechanics: [],
  previous: VERSION_1,
};
