/** Steering in four directions, for one player or two, which every kind of Snake shares. */
import type { Controls, InputControl, KeyAction, KeyGroup } from '@app/game/control';
import { WAY_ON_TURNED_BOARD } from '@app/game/turning';
import type { Direction } from '@engine/geometry';
import mdiArrowDownBold from '@mdi/svg/svg/arrow-down-bold.svg';
import mdiArrowLeftBold from '@mdi/svg/svg/arrow-left-bold.svg';
import mdiArrowRightBold from '@mdi/svg/svg/arrow-right-bold.svg';
import mdiArrowUpBold from '@mdi/svg/svg/arrow-up-bold.svg';
import { playerName, playerSteerLabel, STEER_LABELS } from './steering-words';

/** In the order in which people name the keys. */
export const WAYS = [
  { direction: 'up', codes: ['KeyW', 'ArrowUp'], icon: mdiArrowUpBold, column: 2, row: 1 },
  { direction: 'left', codes: ['KeyA', 'ArrowLeft'], icon: mdiArrowLeftBold, column: 1, row: 2 },
  { direction: 'down', codes: ['KeyS', 'ArrowDown'], icon: mdiArrowDownBold, column: 2, row: 2 },
  { direction: 'right', codes: ['KeyD', 'ArrowRight'], icon: mdiArrowRightBold, column: 3, row: 2 },
] as const;

type Way = (typeof WAYS)[number];
type Hand = 0 | 1;

function actionFor({ direction, codes }: Way, hand: Hand): KeyAction {
  return {
    id: `steer.${hand + 1}.${direction}`,
    label: playerSteerLabel(hand, direction),
    keys: [codes[hand]],
  };
}

const WASD = WAYS.map((way) => actionFor(way, 0));
const ARROWS = WAYS.map((way) => actionFor(way, 1));

/** A mode with more keys adds them to this group under the same title. */
export const STEERING_KEYS: KeyGroup = {
  title: $localize`:game|:Snake`,
  actions: [...WASD, ...ARROWS],
};

export interface Steering<Input> extends Controls<Input> {
  readonly list: readonly InputControl<Input>[];
}

/** Alone, both sets of keys steer. With two, player one has WASD and player two the arrows. */
export function steering<Input>(
  players: number,
  turn: (player: number, direction: Direction) => Input,
): Steering<Input> {
  const controlFor = (way: Way, hand: Hand): InputControl<Input> => {
    const { direction, icon, column, row } = way;
    const action = actionFor(way, hand);
    const touch = { pad: [direction], swipe: direction };
    const button = { label: STEER_LABELS[direction], icon, column, row };
    const player = players === 1 ? 0 : hand;
    const inputs = {
      input: turn(player, direction),
      whenTurned: turn(player, WAY_ON_TURNED_BOARD[direction]),
    };
    if (players === 1) return { action, ...inputs, ...(hand === 0 && { ...touch, button }) };
    return {
      action,
      ...inputs,
      player,
      ...touch,
      button: { ...button, label: action.label },
    };
  };
  const list = WAYS.flatMap((way) => [controlFor(way, 0), controlFor(way, 1)]);
  return players === 1
    ? {
        list,
        hints: [{ label: $localize`Steer`, sets: [ARROWS, WASD] }],
        lesson: [ARROWS],
        touchHint: $localize`Swipe anywhere to steer.`,
      }
    : {
        list,
        hints: [
          { label: playerName(0), sets: [WASD] },
          { label: playerName(1), sets: [ARROWS] },
        ],
        lesson: [WASD, ARROWS],
        touchHint: $localize`Player 1 swipes on the left half of the screen, and player 2 on the right.`,
      };
}
