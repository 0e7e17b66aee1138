import { PadPresses } from './pad-presses';

describe('a gamepad’s button', () => {
  it('is pressed once, repeats after a wait, and is released', () => {
    const presses = new PadPresses();
    const held = [0, 300, 400, 500, 530].map((now) => presses.changes(['down'], now)[0]?.type);
    expect(held).toEqual(['press', undefined, 'repeat', undefined, 'repeat']);
    expect(presses.changes([], 600)).toEqual([{ button: 'down', type: 'release' }]);
  });
});
