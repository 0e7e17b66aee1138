/** A start in the corners on the page: whose snake is whose, and where each player swipes. */
import { corners } from '@games/snake/mechanics/corners';
import { NameTags } from '../overlays/name-tags';
import { SwipeCorners } from '../overlays/swipe-corners';
import type { MechanicUi } from './mechanic-ui';

export const cornersUi: MechanicUi = {
  rules: corners,
  overlays: [SwipeCorners, NameTags],
};
