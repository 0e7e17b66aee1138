/** Breaker's keys, gamepad buttons and on-screen buttons. The mouse and fingers are `PaddlePointer`'s. */
import type { Controls, InputControl, KeyAction, KeyGroup } from '@app/game/control';
import type { BreakerInput, Side } from '@games/breaker/model';
import mdiArrowLeftBold from '@mdi/svg/svg/arrow-left-bold.svg';
import mdiArrowRightBold from '@mdi/svg/svg/arrow-right-bold.svg';
import mdiRocketLaunch from '@mdi/svg/svg/rocket-launch.svg';

const LEFT: KeyAction = {
  id: 'breaker.left',
  label: $localize`Move left`,
  keys: ['ArrowLeft', 'KeyA'],
};
const RIGHT: KeyAction = {
  id: 'breaker.right',
  label: $localize`Move right`,
  keys: ['ArrowRight', 'KeyD'],
};
const LAUNCH: KeyAction = { id: 'breaker.launch', label: $localize`Launch`, keys: ['Space'] };
const GIFTS: KeyAction = {
  id: 'breaker.gifts',
  label: $localize`Gifts off and on`,
  keys: ['KeyG'],
};
const SOUND: KeyAction = {
  id: 'breaker.sound',
  label: $localize`Sound off and on`,
  keys: ['KeyS'],
};

export const BREAKER_KEYS: KeyGroup = {
  title: $localize`Breaker`,
  actions: [LEFT, RIGHT, LAUNCH, GIFTS, SOUND],
};

function holding(side: Side): InputControl<BreakerInput> {
  return { input: { type: 'press', side }, release: { type: 'release', side }, pad: [side] };
}

export const BREAKER_CONTROLS: Controls<BreakerInput> = {
  list: [
    {
      ...holding('left'),
      action: LEFT,
      button: { label: LEFT.label, icon: mdiArrowLeftBold, column: 1, row: 1 },
    },
    {
      ...holding('right'),
      action: RIGHT,
      button: { label: RIGHT.label, icon: mdiArrowRightBold, column: 3, row: 1 },
    },
    {
      input: { type: 'launch' },
      action: LAUNCH,
      pad: ['a'],
      button: { label: LAUNCH.label, icon: mdiRocketLaunch, column: 2, row: 1 },
    },
    { input: { type: 'toggleGifts' }, action: GIFTS, pad: ['y'] },
    { command: 'mute', action: SOUND },
  ],
  hints: [
    { label: $localize`Move (or use the mouse)`, sets: [[LEFT, RIGHT]] },
    { label: $localize`Launch (or click)`, sets: [[LAUNCH]] },
    { label: $localize`Gifts`, sets: [[GIFTS]] },
    { label: $localize`Mute`, sets: [[SOUND]] },
  ],
  touchHint: $localize`Drag anywhere to move, and tap to launch.`,
};
