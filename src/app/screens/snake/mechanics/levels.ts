/** Siege's levels on the page. Its own stage shows the level and the target. */
import { levels } from '@games/snake/mechanics/levels';
import type { MechanicUi } from './mechanic-ui';

const WON = $localize`You reached the target of every level.`;

export const levelsUi: MechanicUi = {
  rules: levels,
  cues: { levelWon: 'level' },
  endings: { targetReached: () => WON },
};
