import { range } from '@engine/lists';
import { paletted } from './palette';

describe('a frame’s palette', () => {
  it('keeps the ground’s colour exact among thousands, and leaves a place free', () => {
    const ground = [253, 217, 235];
    const others = range(3000).map((at) => [(at * 7) % 256, (at * 13) % 251, (at * 29) % 241]);
    const rgba = [...others, ...range(50).map(() => ground)].flatMap((rgb) => [...rgb, 255]);
    const { colours, indexes } = paletted(new Uint32Array(Uint8Array.from(rgba).buffer));
    const errors = others.flatMap((rgb, at) =>
      rgb.map((value, channel) => Math.abs(value - colours[indexes[at]!]![channel]!)),
    );
    expect(colours[indexes.at(-1)!]).toEqual(ground);
    expect(colours.length).toBeLessThan(256);
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(16);
  });
});
