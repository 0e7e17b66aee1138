import { countCharacters } from './count-characters';

describe('countCharacters without Intl.Segmenter', () => {
  const { Segmenter } = Intl;

  beforeEach(() => Object.assign(Intl, { Segmenter: undefined }));
  afterEach(() => Object.assign(Intl, { Segmenter }));

  for (const text of [
    '',
    'Al B',
    'e\u0301\u0302e',
    'ثعبان',
    '뱀',
    '👨‍👩‍👧‍👦🐍',
    '👍🏽❤️1️⃣',
    '🇵🇱🇯🇵',
    '🏴󠁧󠁢󠁷󠁬󠁳󠁿',
  ]) {
    it(`counts “${text}” as the segmenter does`, () => {
      expect(countCharacters(text)).toBe([...new Segmenter().segment(text)].length);
    });
  }
});
