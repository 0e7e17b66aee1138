import { range } from '@engine/lists';
import { barSeconds, composeBar, VERSE_BARS } from './compose';
import { STYLES } from './moods';

for (const [mood, style] of Object.entries(STYLES)) {
  describe(`The ${mood} music`, () => {
    const verse = (seed: number, index: number) =>
      range(VERSE_BARS).map((bar) => composeBar(style, seed, index * VERSE_BARS + bar));
    const voices = range(20).flatMap((index) => verse(7, index).flat());

    it('is the same for a seed, and differs from verse to verse', () => {
      expect(verse(7, 3)).toEqual(verse(7, 3));
      expect(verse(8, 3)).not.toEqual(verse(7, 3));
      const verses = range(10).map((index) => JSON.stringify(verse(7, index)));
      expect(new Set(verses).size).toBe(10);
    });

    it('opens both phrases of a verse alike', () => {
      const bars = verse(7, 0);
      expect(bars.slice(4, 6)).toEqual(bars.slice(0, 2));
    });

    it('keeps to the white keys, within four octaves', () => {
      const notes = voices.map(({ hertz }) => Math.round(12 * Math.log2(hertz / 261.63)));
      expect(new Set(notes.map((note) => (note + 24) % 12))).toEqual(
        new Set([0, 2, 4, 5, 7, 9, 11]),
      );
      expect(Math.max(...notes.map(Math.abs))).toBeLessThanOrEqual(24);
    });

    it('starts each note inside its bar', () => {
      expect(Math.max(...voices.map(({ delay = 0 }) => delay))).toBeLessThan(barSeconds(style));
    });
  });
}
