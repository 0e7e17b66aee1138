/** Every achievement, in the order of its page. */
import { icu } from '@app/shared/formatting/icu';
import mdiCalendarCheck from '@mdi/svg/svg/calendar-check.svg';
import mdiCastle from '@mdi/svg/svg/castle.svg';
import mdiCircleMultiple from '@mdi/svg/svg/circle-multiple.svg';
import mdiCompassRose from '@mdi/svg/svg/compass-rose.svg';
import mdiCreation from '@mdi/svg/svg/creation.svg';
import mdiEarth from '@mdi/svg/svg/earth.svg';
import mdiFoodApple from '@mdi/svg/svg/food-apple.svg';
import mdiGamepadSquare from '@mdi/svg/svg/gamepad-square.svg';
import mdiGhost from '@mdi/svg/svg/ghost.svg';
import mdiHammer from '@mdi/svg/svg/hammer.svg';
import mdiPiggyBank from '@mdi/svg/svg/piggy-bank.svg';
import mdiPotMix from '@mdi/svg/svg/pot-mix.svg';
import mdiPotSteam from '@mdi/svg/svg/pot-steam.svg';
import mdiRobotConfused from '@mdi/svg/svg/robot-confused.svg';
import mdiRobotDead from '@mdi/svg/svg/robot-dead.svg';
import mdiRocketLaunch from '@mdi/svg/svg/rocket-launch.svg';
import mdiRotateRight from '@mdi/svg/svg/rotate-right.svg';
import mdiShoePrint from '@mdi/svg/svg/shoe-print.svg';
import mdiSilverwareForkKnife from '@mdi/svg/svg/silverware-fork-knife.svg';
import mdiSnake from '@mdi/svg/svg/snake.svg';
import mdiStarShooting from '@mdi/svg/svg/star-shooting.svg';
import mdiSwordCross from '@mdi/svg/svg/sword-cross.svg';
import mdiViewSequential from '@mdi/svg/svg/view-sequential.svg';
import mdiWaves from '@mdi/svg/svg/waves.svg';
import type { Achievement } from './achievement';
import {
  ALL_STARS,
  countIn,
  countOutsideLevels,
  gamesScoredIn,
  mechanicsScoredWith,
  peakIn,
  stars,
  starsInBestWorld,
  WORLD_STARS,
} from './career';
import { RICH_MIX, WORTHY_GHOST } from './frame-figures';

const TOUR = ['classic', 'retro', 'coins', 'siege', 'glide', 'breaker', 'stacker', 'escape'];

export const ALL_ACHIEVEMENTS: readonly Achievement[] = [
  {
    id: 'peckish',
    name: $localize`:achievement|:Peckish`,
    sentence: $localize`Score 10 in Classic.`,
    icon: mdiFoodApple,
    link: { path: '/play/classic' },
    goal: 10,
    measure: peakIn('classic', 'score'),
  },
  {
    id: 'long-story',
    name: $localize`:achievement|:Long story`,
    sentence: $localize`Score 50 in Classic, at Normal speed or faster.`,
    icon: mdiSnake,
    link: { path: '/play/classic', query: { speed: 'normal' } },
    goal: 50,
    measure: peakIn('classic', 'briskScore'),
  },
  {
    id: 'just-a-blur',
    name: $localize`:achievement|:Just a blur`,
    sentence: $localize`Score 20 in Classic at Insane speed.`,
    icon: mdiRocketLaunch,
    link: { path: '/play/classic', query: { speed: 'insane' } },
    goal: 20,
    measure: peakIn('classic', 'insaneScore'),
  },
  {
    id: 'old-school',
    name: $localize`:achievement|:Old school`,
    sentence: $localize`Score 30 in Retro.`,
    icon: mdiGamepadSquare,
    link: { path: '/play/retro' },
    goal: 30,
    measure: peakIn('retro', 'score'),
  },
  {
    id: 'piggy-bank',
    name: $localize`:achievement|:Piggy bank`,
    sentence: $localize`Collect 25 bonus coins in Coins, over any number of games.`,
    icon: mdiPiggyBank,
    link: { path: '/play/coins' },
    goal: 25,
    measure: countIn('coins', 'bonuses'),
  },
  {
    id: 'boxed-in',
    name: $localize`:achievement|:Boxed in`,
    sentence: $localize`Win a level of Siege.`,
    icon: mdiCastle,
    link: { path: '/play/siege' },
    goal: 1,
    measure: countIn('siege', 'levelsWon'),
  },
  {
    id: 'smooth-operator',
    name: $localize`:achievement|:Smooth operator`,
    sentence: $localize`Score 250 in Glide.`,
    icon: mdiWaves,
    link: { path: '/play/glide' },
    goal: 250,
    measure: peakIn('glide', 'score'),
  },
  {
    id: 'kitchen-sink',
    name: $localize`:achievement|:Kitchen sink`,
    sentence: icu(
      $localize`Score 15 in a mix of {count, plural, one {# mechanic} other {# mechanics}} or more.`,
      { count: RICH_MIX },
    ),
    icon: mdiPotMix,
    link: { path: '/custom' },
    goal: 15,
    measure: peakIn('custom', 'richMixScore'),
  },
  {
    id: 'tasting-menu',
    name: $localize`:achievement|:Tasting menu`,
    sentence: $localize`Score 5 with each of 15 mechanics, alone or mixed.`,
    icon: mdiSilverwareForkKnife,
    link: { path: '/custom' },
    goal: 15,
    measure: mechanicsScoredWith(5),
  },
  {
    id: 'outsmarted',
    name: $localize`:achievement|:Outsmarted`,
    sentence: $localize`Win 3 custom games against the computer.`,
    icon: mdiRobotConfused,
    link: { path: '/play/custom', query: { opponents: '1', strength: 'easy' } },
    goal: 3,
    measure: countOutsideLevels('botWins'),
  },
  {
    id: 'giant-slayer',
    name: $localize`:achievement|:Giant slayer`,
    sentence: $localize`Beat a hard computer snake in a custom game.`,
    icon: mdiSwordCross,
    link: { path: '/play/custom', query: { opponents: '1', strength: 'hard' } },
    goal: 1,
    measure: countOutsideLevels('hardBotWins'),
  },
  {
    id: 'ghost-hunter',
    name: $localize`:achievement|:Ghost hunter`,
    sentence: $localize`Race a replay that scored ${WORTHY_GHOST}:score: or more, and beat it.`,
    icon: mdiGhost,
    link: { path: '/replays' },
    goal: 1,
    measure: countOutsideLevels('ghostsBeaten'),
  },
  {
    id: 'creature-of-habit',
    name: $localize`:achievement|:Creature of habit`,
    sentence: $localize`Score in the daily challenge 5 days in a row.`,
    icon: mdiCalendarCheck,
    link: { path: '/daily' },
    goal: 5,
    measure: ({ streak }) => streak,
  },
  {
    id: 'juggler',
    name: $localize`:achievement|:Juggler`,
    sentence: $localize`Have 4 balls in play at once in Breaker.`,
    icon: mdiCircleMultiple,
    link: { path: '/play/breaker' },
    goal: 4,
    measure: peakIn('breaker', 'balls'),
  },
  {
    id: 'wrecking-ball',
    name: $localize`:achievement|:Wrecking ball`,
    sentence: $localize`Smash 1,000 bricks in Breaker, over any number of games.`,
    icon: mdiHammer,
    link: { path: '/play/breaker' },
    goal: 1000,
    measure: countIn('breaker', 'bricks'),
  },
  {
    id: 'clean-sweep',
    name: $localize`:achievement|:Clean sweep`,
    sentence: $localize`Clear 4 lines with one piece in Stacker.`,
    icon: mdiViewSequential,
    link: { path: '/play/stacker' },
    goal: 4,
    measure: peakIn('stacker', 'linesAtOnce'),
  },
  {
    id: 'spin-doctor',
    name: $localize`:achievement|:Spin doctor`,
    sentence: $localize`Clear a line with a T-spin in Stacker.`,
    icon: mdiRotateRight,
    link: { path: '/play/stacker' },
    goal: 1,
    measure: countIn('stacker', 'tSpinClears'),
  },
  {
    id: 'pile-up',
    name: $localize`:achievement|:Pile-up`,
    sentence: $localize`Wreck 4 robots in one turn of Escape.`,
    icon: mdiRobotDead,
    link: { path: '/play/escape' },
    goal: 4,
    measure: peakIn('escape', 'robotsAtOnce'),
  },
  {
    id: 'on-foot',
    name: $localize`:achievement|:On foot`,
    sentence: $localize`Win a level of Escape without a jump.`,
    icon: mdiShoePrint,
    link: { path: '/play/escape' },
    goal: 1,
    measure: countIn('escape', 'jumplessLevels'),
  },
  {
    id: 'rising-star',
    name: $localize`:achievement|:Rising star`,
    sentence: $localize`Earn 20 stars in the adventure.`,
    icon: mdiStarShooting,
    link: { path: '/adventure' },
    goal: 20,
    measure: stars,
  },
  {
    id: 'world-beater',
    name: $localize`:achievement|:World beater`,
    sentence: $localize`Earn every star of one world in the adventure.`,
    icon: mdiEarth,
    link: { path: '/adventure' },
    goal: WORLD_STARS,
    measure: starsInBestWorld,
  },
  {
    id: 'constellation',
    name: $localize`:achievement|:Constellation`,
    sentence: $localize`Earn every star in the adventure.`,
    icon: mdiCreation,
    link: { path: '/adventure' },
    goal: ALL_STARS,
    measure: stars,
  },
  {
    id: 'grand-tour',
    name: $localize`:achievement|:Grand tour`,
    sentence: $localize`Score in Classic, Retro, Coins, Siege, Glide, Breaker, Stacker and Escape.`,
    icon: mdiCompassRose,
    link: { path: '/menu' },
    goal: TOUR.length,
    measure: gamesScoredIn(TOUR),
  },
  {
    id: 'bottomless',
    name: $localize`:achievement|:Bottomless`,
    sentence: $localize`Eat 1,000 foods, outside the adventure and the editor.`,
    icon: mdiPotSteam,
    link: { path: '/menu' },
    goal: 1000,
    measure: countOutsideLevels('foods'),
  },
];
