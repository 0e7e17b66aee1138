/** Stacker's keys, gamepad and buttons. On screen, the left thumb moves a piece and the right rotates it. */
import type {
  Bindings,
  Controls,
  InputControl,
  KeyAction,
  KeyGroup,
  PadButton,
} from '@app/game/control';
import { GENERAL_KEYS } from '@app/game/general-controls';
import type { StackerInput } from '@games/stacker/types';
import mdiArrowCollapseDown from '@mdi/svg/svg/arrow-collapse-down.svg';
import mdiArrowDownBold from '@mdi/svg/svg/arrow-down-bold.svg';
import mdiArrowLeftBold from '@mdi/svg/svg/arrow-left-bold.svg';
import mdiArrowRightBold from '@mdi/svg/svg/arrow-right-bold.svg';
import mdiUTurn from '@mdi/svg/svg/arrow-u-down-left-bold.svg';
import mdiRotateLeft from '@mdi/svg/svg/rotate-left.svg';
import mdiRotateRight from '@mdi/svg/svg/rotate-right.svg';
import mdiSwapHorizontal from '@mdi/svg/svg/swap-horizontal.svg';

/** None is another action's default, and they are more than the others can take up between them. */
const HALF_TURN_KEYS = [...Array.from('VBNFGHQETYUIOJKL', (letter) => `Key${letter}`), 'Comma'];

interface Binding extends Pick<KeyAction, 'label' | 'keys' | 'keysBeside'> {
  readonly input: StackerInput;
  readonly release?: StackerInput;
  readonly startsFirst?: boolean;
  readonly pad: readonly PadButton[];
  readonly icon: string;
  readonly place: readonly [column: number, row: number];
}

const BINDINGS: readonly Binding[] = [
  {
    input: 'left',
    release: 'releaseLeft',
    label: $localize`Move left`,
    keys: ['ArrowLeft', 'KeyA'],
    pad: ['left'],
    icon: mdiArrowLeftBold,
    place: [1, 2],
  },
  {
    input: 'right',
    release: 'releaseRight',
    label: $localize`Move right`,
    keys: ['ArrowRight', 'KeyD'],
    pad: ['right'],
    icon: mdiArrowRightBold,
    place: [3, 2],
  },
  {
    input: 'down',
    release: 'releaseDown',
    label: $localize`Soft drop`,
    keys: ['ArrowDown', 'KeyS'],
    pad: ['down'],
    icon: mdiArrowDownBold,
    place: [2, 2],
  },
  {
    input: 'drop',
    // A drop cannot be taken back, and Space is what people press to start.
    startsFirst: true,
    label: $localize`Hard drop`,
    keys: ['Space'],
    pad: ['up', 'y'],
    icon: mdiArrowCollapseDown,
    place: [2, 1],
  },
  {
    input: 'turnRight',
    label: $localize`:rotate|:Turn right`,
    keys: ['ArrowUp', 'KeyX', 'KeyW'],
    pad: ['a'],
    icon: mdiRotateRight,
    place: [4, 2],
  },
  {
    input: 'turnLeft',
    label: $localize`:rotate|:Turn left`,
    keys: ['KeyZ'],
    pad: ['b', 'x'],
    icon: mdiRotateLeft,
    place: [4, 1],
  },
  {
    input: 'halfTurn',
    label: $localize`Half turn`,
    keys: ['KeyV'],
    keysBeside: freeHalfTurnKey,
    pad: ['trigger'],
    icon: mdiUTurn,
    place: [3, 1],
  },
  {
    input: 'hold',
    label: $localize`:keep a piece|:Hold`,
    keys: ['KeyC'],
    pad: ['leftBumper', 'rightBumper'],
    icon: mdiSwapHorizontal,
    place: [1, 1],
  },
];

/** A player may have put V to another use before there was a half turn. */
function freeHalfTurnKey(bindings: Bindings): string[] {
  const live = [...GENERAL_KEYS.actions, ...STACKER_KEYS.actions];
  const taken = live.flatMap(({ id }) => bindings[id] ?? []);
  return HALF_TURN_KEYS.filter((key) => !taken.includes(key)).slice(0, 1);
}

function actionOf({ input, label, keys, keysBeside }: Binding): KeyAction {
  return { id: `stacker.${input}`, label, keys, keysBeside };
}

function controlOf(binding: Binding): InputControl<StackerInput> {
  const { input, release, startsFirst, label, pad, icon } = binding;
  const [column, row] = binding.place;
  const button = { label, icon, column, row };
  return {
    input,
    ...(release && { release }),
    startsFirst,
    action: actionOf(binding),
    pad,
    button,
  };
}

export const STACKER_KEYS: KeyGroup = {
  title: $localize`Stacker`,
  actions: BINDINGS.map(actionOf),
};

export const STACKER_CONTROLS: Controls<StackerInput> = {
  list: BINDINGS.map(controlOf),
  hints: STACKER_KEYS.actions.map((action) => ({ label: action.label, sets: [[action]] })),
  touchHint: $localize`Drag to move, tap to turn, flick down to drop and up to hold. Or use the buttons.`,
  needsButtons: true,
};
