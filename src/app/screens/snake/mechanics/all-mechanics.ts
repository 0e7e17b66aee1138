/** Every mechanic of a custom game. A named mode lists its own, so that it loads no others. */
import { accelerationUi } from './acceleration';
import { arrowsUi } from './arrows';
import { bonusUi } from './bonus';
import { bricksUi } from './bricks';
import { cratesUi } from './crates';
import { cuttingUi } from './cutting';
import { darkUi } from './dark';
import { flipUi } from './flip';
import { flyingUi } from './flying';
import { gapsUi } from './gaps';
import { gatesUi } from './gates';
import { goalUi } from './goal';
import { growthUi } from './growth';
import { iceUi } from './ice';
import { livesUi } from './lives';
import { locksUi } from './locks';
import { magnetUi } from './magnet';
import { mazeUi } from './maze';
import type { MixableUi } from './mechanic-ui';
import { minesUi } from './mines';
import { mirrorUi } from './mirror';
import { passingUi } from './passing';
import { patrolsUi } from './patrols';
import { poisonUi } from './poison';
import { portalsUi } from './portals';
import { powersUi } from './powers';
import { severalFoodsUi } from './several-foods';
import { shedUi } from './shed';
import { shellsUi } from './shells';
import { shrinkUi } from './shrink';
import { shyUi } from './shy';
import { stoppingUi } from './stopping';
import { timeLimitUi } from './time-limit';
import { trailUi } from './trail';
import { tunnelsUi } from './tunnels';
import { turnBasedUi } from './turn-based';
import { wrappingUi } from './wrapping';

/** In the order of the tiles in each group of the mixer, and in a briefing. */
export const MIXABLE_UIS: readonly MixableUi[] = [
  wrappingUi,
  severalFoodsUi,
  growthUi,
  mazeUi,
  accelerationUi,
  bonusUi,
  bricksUi,
  portalsUi,
  poisonUi,
  stoppingUi,
  flipUi,
  arrowsUi,

  // The food
  flyingUi,
  shyUi,
  magnetUi,
  shellsUi,
  locksUi,
  cratesUi,
  powersUi,

  // The board
  tunnelsUi,
  iceUi,
  gatesUi,
  minesUi,
  patrolsUi,
  shrinkUi,
  darkUi,

  // The body
  mirrorUi,
  gapsUi,
  shedUi,
  trailUi,
  cuttingUi,
  passingUi,
  livesUi,

  // Time
  goalUi,
  timeLimitUi,
  turnBasedUi,
];
