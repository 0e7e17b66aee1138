import { wordFaults } from './support/cut-off';
import { speakLongLanguage } from './support/languages';
import { PHONE } from './support/play';
import { expect, test } from './support/test';
import { tour } from './support/tour';

test.use({ ...PHONE, actionTimeout: 15_000 });

/** Names that are the same in every language, and what players have typed in the samples. */
const KEPT = [
  'Snake Arcade',
  'Zoë',
  'Class 3b',
  'Bot',
  'Viper',
  'Mamba',
  'Boa',
  'cut-off.bin',
  '“seed”',
];

/** The long language has no plain vowel. Single capitals are keys, or the letters of GIF and CSV. */
const ENGLISH = new RegExp(`^(?!(?:${KEPT.join('|')}|[^aeiouy])*$)`);

test('every page is translated, and nothing is cut off in a language of long words', async ({
  page,
}) => {
  test.slow();
  const say = await speakLongLanguage(page);
  await tour(page, say, async (stop) => {
    expect.soft(await wordFaults(page, ENGLISH), stop).toEqual([]);
  });
});
