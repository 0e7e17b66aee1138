/** Steering for three or four people: two more sets of keys, and a corner of the screen each. */
import type { Bindings, InputControl, KeyAction, KeyGroup } from '@app/game/control';
import { GENERAL_KEYS } from '@app/game/general-controls';
import { WAY_ON_TURNED_BOARD } from '@app/game/turning';
import type { Direction, Point } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';
import { CORNER_PLACES, cornerAt } from '@games/snake/mechanics/shared/corner-setting';
import { STEERING_KEYS, WAYS, type Steering } from './steering';
import { playerName, playerSteerLabel } from './steering-words';

type Cluster = readonly string[];

const FIRST_SETS = [STEERING_KEYS.actions.slice(0, 4), STEERING_KEYS.actions.slice(4)];

/** The usual keys of players 3 and 4. A laptop has both. */
const HOMES: readonly Cluster[] = [
  ['KeyI', 'KeyJ', 'KeyK', 'KeyL'],
  ['KeyT', 'KeyF', 'KeyG', 'KeyH'],
];
const SPARES: readonly Cluster[] = [
  ...FIRST_SETS.map((set) => set.flatMap(({ keys }) => keys)),
  ['Numpad8', 'Numpad4', 'Numpad5', 'Numpad6'],
  ['Digit8', 'Digit7', 'Digit9', 'Digit0'],
];

/** A set whose usual keys have been given to player 1, player 2 or a general action moves aside. */
function clustersUnder(bindings: Bindings): Cluster[] {
  const taken = [...STEERING_KEYS.actions, ...GENERAL_KEYS.actions].flatMap(
    ({ id, keys }) => bindings[id] ?? keys,
  );
  const isFree = (cluster: Cluster): boolean => !cluster.some((key) => taken.includes(key));
  const spares = SPARES.filter(isFree);
  return HOMES.map((home) => (isFree(home) ? home : (spares.shift() ?? home)));
}

const LATER_SETS = HOMES.map((home, set) => {
  const player = FIRST_SETS.length + set;
  return WAYS.map(({ direction }, way): KeyAction => ({
    id: `steer.${player + 1}.${direction}`,
    label: playerSteerLabel(player, direction),
    keys: [itemAt(home, way)],
    keysBeside: (bindings) => [itemAt(itemAt(clustersUnder(bindings), set), way)],
  }));
});

/** The four sets of keys, each in the order of `WAYS`. */
export const KEY_SETS: readonly (readonly KeyAction[])[] = [...FIRST_SETS, ...LATER_SETS];

export const CROWD_KEYS: KeyGroup = {
  title: $localize`Snake for three or four`,
  actions: LATER_SETS.flat(),
  liveWith: STEERING_KEYS.title,
};

/** The corner of the board that is seen at a place on the screen, from 0 to 1 across and down. */
export function boardCornerAt({ x, y }: Point, isTurned: boolean): number {
  return cornerAt(isTurned ? { x: 1 - y, y: x } : { x, y });
}

/** Each player has the set of keys, the gamepad and the board's corner of the same number. */
export function crowdSteering<Input>(
  players: number,
  turn: (player: number, direction: Direction) => Input,
): Steering<Input> {
  const controlsOf = (player: number): InputControl<Input>[] =>
    WAYS.map(({ direction, icon, column, row }, way) => {
      const action = itemAt(itemAt(KEY_SETS, player), way);
      // The on-screen pads of the lower corners lie two rows further down.
      const place = { column, row: row + 2 * itemAt(CORNER_PLACES, player).y };
      return {
        action,
        player,
        input: turn(player, direction),
        whenTurned: turn(player, WAY_ON_TURNED_BOARD[direction]),
        pad: [direction],
        swipe: direction,
        button: { label: action.label, icon, ...place },
      };
    });
  return {
    list: range(players).flatMap(controlsOf),
    hints: KEY_SETS.slice(0, players).map((set, player) => ({
      label: playerName(player),
      sets: [set],
    })),
    touchHint: $localize`Each player swipes in their own corner of the screen.`,
    playerAt: boardCornerAt,
  };
}
