import { sizeToFit } from './size-to-fit';

describe('sizeToFit', () => {
  const brush = { widthOf: (text: string, size: number) => (text.length * size) / 2 };

  it('keeps the size of a text that fits, and of an empty one', () => {
    expect(sizeToFit(brush, 'Hold', 10, 20)).toBe(10);
    expect(sizeToFit(brush, '', 10, 20)).toBe(10);
  });

  it('shrinks a longer text until it fills its room', () => {
    expect(sizeToFit(brush, 'Reservar', 10, 20)).toBe(5);
  });
});
