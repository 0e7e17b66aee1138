import { range } from '@engine/lists';
import { aimOf } from './gamepad';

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
