import { escape as rules } from '@games/escape/escape';
import { STEPS } from '@games/escape/steps';
import { fromPicture, play } from '@games/escape/testing/pictures';
import type { Change } from '@games/escape/types';
import { ESCAPE_CONTROLS, ESCAPE_KEYS } from './escape-controls';
import { escapeSkin } from './escape-skin';
import { escapeStatus } from './escape-status';
import { stepForTap } from './tap';

const statusAfter = ({ state, events }: Change) =>
  escapeStatus({ view: rules.view(state), events, phase: 'running' });

function inputsOf(keys: string) {
  return keys.split(' ').map((key) => {
    const control = ESCAPE_CONTROLS.list.find(({ action }) => action?.keys.includes(key));
    return control && 'input' in control ? control.input : undefined;
  });
}

describe("Escape's screen", () => {
  for (const [layout, keys] of Object.entries({
    'the arrows and the keys above them':
      'Home ArrowUp PageUp ArrowLeft Digit5 ArrowRight End ArrowDown PageDown',
    'the number pad': 'Numpad7 Numpad8 Numpad9 Numpad4 Numpad5 Numpad6 Numpad1 Numpad2 Numpad3',
    'the keys around S': 'KeyQ KeyW KeyE KeyA KeyS KeyD KeyZ KeyX KeyC',
  })) {
    it(`steps and waits with ${layout}`, () => {
      expect(inputsOf(keys)).toEqual([...STEPS]);
    });
  }

  it('jumps with * or J', () => {
    expect(inputsOf('* KeyJ')).toEqual(['jump', 'jump']);
  });

  it('gives no key two meanings', () => {
    const all = ESCAPE_KEYS.actions.flatMap(({ keys }) => keys);
    expect(new Set(all).size).toBe(all.length);
  });

  it('reads a tap next to the hero as a step, on the hero as a wait, and further off as nothing', () => {
    const board = new DOMRect(100, 50, 240, 200);
    const tap = (x: number, y: number) => stepForTap({ x, y }, board, { x: 6, y: 5 });
    expect([tap(200, 130), tap(259, 160), tap(230, 160)]).toEqual(['upLeft', 'right', 'wait']);
    expect([tap(199, 130), tap(260, 160)]).toEqual([null, null]);
  });

  it('names every kind of cell, and how a figure came there', () => {
    const { board } = rules.view(play(fromPicture('. R . . @ . *'), 'right').state);
    expect(board[0]!.slice(1).map(escapeSkin)).toEqual([
      { cell: 'empty' },
      { cell: 'robot', look: 'right odd' },
      { cell: 'empty' },
      { cell: 'empty', look: 'near' },
      { cell: 'hero', look: 'right odd' },
      { cell: 'garbage' },
    ]);
  });

  it('shows robots, safe jumps and level in the status bar', () => {
    expect(statusAfter(play(rules.start({}, 1))).figures).toEqual([
      { label: 'Robots', value: 10 },
      { label: 'Safe jumps', value: 3 },
      { label: 'Level', value: 1 },
    ]);
  });

  it('says why a step was refused, and warns when jumps are no longer safe', () => {
    const state = fromPicture('@ R', { safeJumps: 0 });
    const changes = [play(state, 'left'), play(state, 'right'), play(state)];
    expect(changes.map((change) => statusAfter(change).message)).toEqual([
      'The edge is in the way',
      'A robot is in the way',
      'A jump may now land beside a robot',
    ]);
  });
});
