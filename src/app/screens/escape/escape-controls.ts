/** Escape's keys, gamepad and buttons. Taps on the board are read by the stage. */
import type { Controls, Hint, InputControl, KeyAction, KeyGroup } from '@app/game/control';
import { afterStep, type Step } from '@games/escape/steps';
import type { EscapeInput } from '@games/escape/types';
import mdiArrowBottomLeftThick from '@mdi/svg/svg/arrow-bottom-left-thick.svg';
import mdiArrowBottomRightThick from '@mdi/svg/svg/arrow-bottom-right-thick.svg';
import mdiArrowDownThick from '@mdi/svg/svg/arrow-down-thick.svg';
import mdiArrowLeftThick from '@mdi/svg/svg/arrow-left-thick.svg';
import mdiArrowRightThick from '@mdi/svg/svg/arrow-right-thick.svg';
import mdiArrowTopLeftThick from '@mdi/svg/svg/arrow-top-left-thick.svg';
import mdiArrowTopRightThick from '@mdi/svg/svg/arrow-top-right-thick.svg';
import mdiArrowUpThick from '@mdi/svg/svg/arrow-up-thick.svg';
import mdiFlash from '@mdi/svg/svg/flash.svg';
import mdiTimerSand from '@mdi/svg/svg/timer-sand.svg';
import { LEFT_HAND_LABELS, STEP_LABELS, type Heading } from './step-words';

type Way = readonly [step: Heading, icon: string, letter: string, ...keys: string[]];

const STRAIGHT: readonly Way[] = [
  ['up', mdiArrowUpThick, 'KeyW', 'ArrowUp', 'Numpad8'],
  ['left', mdiArrowLeftThick, 'KeyA', 'ArrowLeft', 'Numpad4'],
  ['down', mdiArrowDownThick, 'KeyX', 'ArrowDown', 'Numpad2'],
  ['right', mdiArrowRightThick, 'KeyD', 'ArrowRight', 'Numpad6'],
];
const DIAGONAL: readonly Way[] = [
  ['upLeft', mdiArrowTopLeftThick, 'KeyQ', 'Home', 'Numpad7'],
  ['upRight', mdiArrowTopRightThick, 'KeyE', 'PageUp', 'Numpad9'],
  ['downLeft', mdiArrowBottomLeftThick, 'KeyZ', 'End', 'Numpad1'],
  ['downRight', mdiArrowBottomRightThick, 'KeyC', 'PageDown', 'Numpad3'],
];

const WAIT: KeyAction = {
  id: 'escape.wait',
  label: $localize`Wait`,
  keys: ['KeyS', 'Digit5', 'Numpad5'],
};
const JUMP: KeyAction = { id: 'escape.jump', label: $localize`Jump`, keys: ['KeyJ', '*'] };
const NEXT_LEVEL: KeyAction = { id: 'escape.next', label: $localize`Next level`, keys: ['KeyN'] };

export const JUMP_ICON = mdiFlash;

function arrowAction([step, , , ...keys]: Way): KeyAction {
  return { id: `escape.${step}`, label: STEP_LABELS[step], keys };
}

function letterAction([step, , letter]: Way): KeyAction {
  return { id: `escape.letter.${step}`, label: LEFT_HAND_LABELS[step], keys: [letter] };
}

/** On a gamepad a step is aimed and then confirmed, since one slip loses the game. */
function stepControl(step: Step, action: KeyAction, icon: string): InputControl<EscapeInput> {
  const aim = afterStep({ x: 0, y: 0 }, step);
  const button = { label: action.label, icon, column: aim.x + 2, row: aim.y + 2 };
  return { input: step, action, pad: ['a'], aim, button };
}

function controlsOf(way: Way): InputControl<EscapeInput>[] {
  const [step, icon] = way;
  return [stepControl(step, arrowAction(way), icon), { input: step, action: letterAction(way) }];
}

function hintOf(label: string, ways: readonly Way[]): Hint {
  return { label, sets: [ways.map(arrowAction), ways.map(letterAction)] };
}

export const ESCAPE_CONTROLS: Controls<EscapeInput> = {
  list: [
    ...[...STRAIGHT, ...DIAGONAL].flatMap(controlsOf),
    stepControl('wait', WAIT, mdiTimerSand),
    {
      input: 'jump',
      action: JUMP,
      pad: ['y'],
      button: { label: JUMP.label, icon: JUMP_ICON, column: 4, row: 2 },
    },
    { input: 'nextLevel', action: NEXT_LEVEL, pad: ['x'] },
  ],
  hints: [
    hintOf($localize`:verb|:Step`, STRAIGHT),
    hintOf($localize`Diagonally`, DIAGONAL),
    { label: WAIT.label, sets: [[WAIT]] },
    { label: JUMP.label, sets: [[JUMP]] },
  ],
  touchHint: $localize`Tap a dot to step there, or yourself to wait. The lightning button jumps.`,
  needsButtons: true,
};

export const ESCAPE_KEYS: KeyGroup = {
  title: $localize`:game|:Escape`,
  actions: ESCAPE_CONTROLS.list.flatMap(({ action }) => action ?? []),
};
