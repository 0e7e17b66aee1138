import { range } from '@engine/lists';
import { dragged, landed, lifted, type Gesture } from './gesture';

/** Cells to the right, cells down, and the milliseconds that it takes. */
type Stroke = [right: number, down: number, ms: number];

const FRAME_MS = 10;

/** What a finger gives that lands, makes these strokes and lifts. At rest it reports nothing. */
function inputsOf(strokes: Stroke[], change: Partial<Gesture> = {}) {
  let at = { x: 5, y: 5, ms: 1000 };
  let gesture = { ...landed(at), ...change };
  const inputs = strokes.flatMap(([right, down, ms]) =>
    range(ms / FRAME_MS).flatMap(() => {
      const share = FRAME_MS / ms;
      at = { x: at.x + right * share, y: at.y + down * share, ms: at.ms + FRAME_MS };
      if (!right && !down) return [];
      const reading = dragged(gesture, at);
      gesture = reading.gesture;
      return reading.inputs;
    }),
  );
  return [...inputs, lifted(gesture, at)].filter(Boolean).join(' ');
}

const times = (count: number, input: string) =>
  range(count)
    .map(() => input)
    .join(' ');

describe('A finger on Stacker', () => {
  it('turns at a tap, even one that slips, and not after a long rest', () => {
    expect(inputsOf([[0, 0, 80]])).toBe('turnRight');
    expect(inputsOf([[0.3, 0.2, 80]])).toBe('turnRight');
    expect(inputsOf([[0, 0, 900]])).toBe('');
  });

  it('takes the piece along column by column, at any speed, and back', () => {
    for (const ms of [20, 300, 3000]) expect(inputsOf([[3, 0, ms]])).toBe(times(3, 'nudgeRight'));
    expect(
      inputsOf([
        [-2, 0, 200],
        [2, 0, 200],
      ]),
    ).toBe('nudgeLeft nudgeLeft nudgeRight nudgeRight');
  });

  it('does not jitter on the edge between two columns', () => {
    const tremble: Stroke[] = [
      [-0.2, 0, 50],
      [0.2, 0, 50],
    ];
    expect(inputsOf([[0.75, 0, 100], ...tremble, ...tremble])).toBe('nudgeRight');
  });

  it('does not lower the piece by sagging as it goes across', () => {
    expect(inputsOf([[4, 2, 400]])).toBe(times(4, 'nudgeRight'));
  });

  it('lowers the piece row by row in a slow drag, and does not drop it', () => {
    expect(inputsOf([[0.9, 5.2, 600]])).toBe(times(5, 'nudgeDown'));
  });

  it('drops at a flick down, in its column even if the flick slants', () => {
    expect(inputsOf([[0, 5, 80]])).toBe('drop');
    expect(inputsOf([[2, 6, 100]])).toBe('drop');
  });

  it('drags and then flicks without lifting, with or without a rest between', () => {
    for (const rest of [0, 600]) {
      const inputs = inputsOf([
        [2, 0, 200],
        [0, 0, rest],
        [0.5, 6, 80],
      ]);
      expect(inputs.replaceAll(' nudgeDown', '')).toBe('nudgeRight nudgeRight drop');
    }
  });

  it('does not drop if it stops before it lifts', () => {
    expect(
      inputsOf([
        [0, 5, 80],
        [0, 0, 200],
      ]),
    ).toBe('');
  });

  it('holds at a flick up, and does nothing in a slow drag up', () => {
    expect(inputsOf([[0, -4, 80]])).toBe('hold');
    expect(inputsOf([[0, -4, 800]])).toBe('');
  });

  it('only shifts the next piece once its own has locked', () => {
    const strokes: Stroke[] = [
      [1, 0, 100],
      [0, 3, 400],
      [0, 5, 80],
    ];
    expect(inputsOf(strokes, { isSpent: true })).toBe('nudgeRight');
  });
});
