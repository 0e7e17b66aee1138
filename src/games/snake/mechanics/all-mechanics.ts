/** Every mechanic. Only the games that need them all import this, so Classic loads none. */
import { acceleration } from './acceleration';
import { arrows } from './arrows';
import { bonus } from './bonus';
import { bricks } from './bricks';
import { corners } from './corners';
import { cutting } from './cutting';
import { gaps } from './gaps';
import { lives } from './lives/lives';
import { mirror } from './mirror/mirror';
import { passing } from './passing';
import { shed } from './shed/shed';
import { trail } from './trail';
import { crates } from './crates/crates';
import { dark } from './dark/dark';
import { flip } from './flip';
import { flying } from './flying';
import { gates } from './gates/gates';
import { goal } from './goal';
import { growth } from './growth';
import { ice } from './ice/ice';
import { levels } from './levels';
import { locks } from './locks';
import { magnet } from './magnet';
import { maze } from './maze';
import { mines } from './mines';
import { patrols } from './patrols';
import { poison } from './poison';
import { portals } from './portals';
import { powers } from './powers/powers';
import { severalFoods } from './several-foods';
import { shells } from './shells';
import { shrink } from './shrink/shrink';
import { shy } from './shy';
import { stopping } from './stopping';
import { stopwatch } from './stopwatch';
import { timeLimit } from './time-limit';
import { tunnels } from './tunnels/tunnels';
import { turnBased } from './turn-based/turn-based';
import { wrapping } from './wrapping';

/**
 * The mechanics of a custom game. They act in this order, and it is also their order in the key of
 * a personal best, so a new one goes at the end.
 */
export const MIXABLE_MECHANICS = [
  acceleration,
  wrapping,
  severalFoods,
  growth,
  maze,
  bonus,
  bricks,
  portals,
  poison,
  stopping,
  flip,
  arrows,

  // The food
  crates,
  shells,
  locks,
  powers,
  shy,
  flying,
  magnet,

  // The board
  tunnels,
  ice,
  gates,
  mines,
  patrols,
  shrink,
  dark,

  // The body
  mirror,
  gaps,
  shed,
  trail,
  cutting,
  passing,
  lives,

  // Time
  goal,
  timeLimit,
  turnBased,
] as const;

/** `corners` comes first, so that a mechanic that places the snakes itself takes its place. */
export const MECHANICS = [corners, ...MIXABLE_MECHANICS, levels, stopwatch] as const;
