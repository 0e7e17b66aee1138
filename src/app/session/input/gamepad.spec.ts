import { range } from '@engine/lists';
import { aimOf, buttonsDown, seated } from './gamepad';

const [UP, LEFT, RIGHT] = [12, 14, 15];

function pad(axes: number[], ...down: number[]) {
  const buttons = range(16).map((index) => down.includes(index));
  return { axes, buttons: buttons.map((pressed) => ({ pressed, touched: pressed, value: 0 })) };
}

describe("A gamepad's aim", () => {
  it('is nowhere while the stick is near the middle', () => {
    expect(aimOf(pad([0.3, -0.3]))).toEqual({ x: 0, y: 0 });
  });

  it('follows the stick to the nearest of eight directions', () => {
    expect(aimOf(pad([0.95, 0.3]))).toEqual({ x: 1, y: 0 });
    expect(aimOf(pad([-0.85, 0.5]))).toEqual({ x: -1, y: 1 });
  });

  it('follows the cross, diagonally too', () => {
    expect(aimOf(pad([0, 0], RIGHT))).toEqual({ x: 1, y: 0 });
    expect(aimOf(pad([0, 0], UP, LEFT))).toEqual({ x: -1, y: -1 });
  });
});

describe("A gamepad's triggers", () => {
  it('count as one button, except on a pad whose Start may be in their place', () => {
    expect([6, 7].map((index) => buttonsDown(pad([], index)))).toEqual([['trigger'], ['trigger']]);
    expect(buttonsDown({ ...pad([], 7), mapping: '' })).toEqual(['start']);
  });
});

describe("A gamepad's stick", () => {
  /** What it says at each reading. */
  function read(...readings: number[][]) {
    let down: string[] = [];
    return readings.map((axes) => {
      down = buttonsDown(pad(axes), (button) => down.includes(button));
      return down.join();
    });
  }

  it('keeps its direction while it trembles on a diagonal, and changes when it is meant', () => {
    expect(read([0.7, -0.69], [0.69, -0.7], [0.7, -0.69], [0.5, -0.85])).toEqual([
      'right',
      'right',
      'right',
      'up',
    ]);
  });

  it('stays pressed while it trembles at the edge of the dead zone', () => {
    expect(read([0, 0.49], [0, 0.51], [0, 0.49], [0, 0.3])).toEqual(['', 'down', 'down', '']);
  });
});

describe('A gamepad with no standard mapping', () => {
  const unmapped = (axes: number[], ...down: number[]) => ({
    ...pad(axes, ...down),
    mapping: '' as const,
  });
  const withHat = (value: number) => unmapped([...range(9).map(() => 0), value]);

  it('has its D-pad on one axis, which may rest above 1 or at 0', () => {
    const positions = [...range(8).map((eighth) => (2 * eighth) / 7 - 1), 9 / 7, 23 / 7, 0];
    expect(positions.map((value) => buttonsDown(withHat(value)).join('+')).join()).toBe(
      'up,up+right,right,right+down,down,down+left,left,up+left,,,',
    );
  });

  it('has its D-pad on its last two axes, and aims with it', () => {
    const small = { ...unmapped([0, 0, 0, 0, 0, 1]), buttons: [] };
    expect(buttonsDown(small)).toEqual(['down']);
    expect(aimOf(unmapped([0, 0, -1, 0, 0, -1, 1, -1]))).toEqual({ x: 1, y: -1 });
  });

  it('does not steer by triggers at rest, or by its right stick', () => {
    expect(buttonsDown(unmapped([0, 0, 0, 0, -1, -1]))).toEqual([]);
    expect(buttonsDown(unmapped([0, 0, 1, 0]))).toEqual([]);
  });

  it('has Start where the common layouts do, which is not so on a standard pad', () => {
    for (const index of [7, 9, 11]) expect(buttonsDown(unmapped([], index))).toContain('start');
    const standard = { ...pad([0, 0, 0, 0, 0, 0, 1, 0], 7, 11), mapping: 'standard' as const };
    expect(buttonsDown(standard)).toEqual(['trigger']);
  });
});

describe('Gamepads', () => {
  it('take the seats in order, whatever their indexes', () => {
    expect(seated([], [1, 3])).toEqual([1, 3]);
  });

  it('keep their players when one is unplugged, and a new one takes the free seat', () => {
    expect(seated([0, 1], [1])).toEqual([null, 1]);
    expect(seated([null, 1], [1, 2])).toEqual([2, 1]);
  });
});
