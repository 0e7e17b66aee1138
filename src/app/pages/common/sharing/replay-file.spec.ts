import { describeFileError } from '@app/data/files/file-problem';
import { fixture } from '@app/data/leaderboard/testing/scores';
import { decodeReplay } from '@engine/replay/codec/codec';
import { codeIn, fileNameOf } from './replay-file';

const utf16 = (text: string) => Uint16Array.from(text.split(''), (unit) => unit.charCodeAt(0));

describe('the name of a run’s file', () => {
  const nameOf = (board: string | null, address: string, title: string) =>
    fileNameOf({ board, address, title, score: 1234 }, '.png');

  it('has the top ten, or else the mode, or else the stored title', () => {
    expect(nameOf('classic-slow', 'classic?speed=slow', 'classic')).toBe(
      'snake-classic-slow-1234.png',
    );
    expect(nameOf(null, 'level?map=abc', 'Łąka')).toBe('snake-level-1234.png');
    expect(nameOf(null, '', 'Daily challenge')).toBe('snake-daily-challenge-1234.png');
  });
});

describe('a replay file', () => {
  let sample: string;

  beforeAll(async () => {
    sample = new TextDecoder().decode(await fixture('replays/classic-v1.snakereplay'));
  });

  const savedAs = {
    'as version 1 wrote it': () => sample,
    'with a byte-order mark, wrapped lines and CRLF': () =>
      `\ufeff${sample.replace(/.{72}/g, '$&\n').replaceAll('\n', '\r\n')}`,
    'quoted in a mail': () => `Look at this.\n\n${sample.replace(/.{1,72}/g, '> $&')}\nAl`,
    'with a note, and no-break spaces': () =>
      sample.replace('\n', ' by Żmija\n').replaceAll(' ', '\u00a0'),
    'as a saved link': () => `URL=https://example.org/#/watch?run=${sample.split('\n')[1]}`,
    'as its code alone': () => sample.split('\n')[1]!,
    'in UTF-16': () => utf16(`\ufeff${sample}`),
  };
  for (const [how, content] of Object.entries(savedAs)) {
    it(`opens ${how}`, async () => {
      const { replay } = await decodeReplay(await codeIn(new Blob([content()])));
      expect(replay?.ticks).toBe(417);
    });
  }

  const refused = {
    'is empty': '',
    'is not a Snake Arcade replay': new Uint8Array([0x89, 0x50, 0x4e, 0x47]),
    'is larger than the limit of 12 MiB': new Uint8Array(12 * 2 ** 20 + 1),
  };
  for (const [cause, content] of Object.entries(refused)) {
    it(`is refused if it ${cause}`, async () => {
      const file = new File([content], 'run');
      const message = await codeIn(file).catch((error) => describeFileError(file, error));
      expect(message).toBe(`“run” ${cause}. Nothing was changed.`);
    });
  }
});
