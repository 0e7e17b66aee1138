import { senderAfterCode } from './replay-file';
import { linkTo } from './replay-link';
import { senderIn } from './sender';

describe('the sender’s name', () => {
  it('may be in any script', () => {
    for (const from of ['Ana', 'ليلى', '蛇 🐍', '<b>&amp;']) expect(senderIn({ from })).toBe(from);
  });

  it('is left out unless a player could have typed it', () => {
    for (const from of [' ', 'a'.repeat(21), 'a\nb', '\u200b']) expect(senderIn({ from })).toBe('');
    expect(senderIn({})).toBe('');
  });

  it('cannot turn the text round it', () => {
    expect(senderIn({ from: '\u2069\u202eAna' })).toBe('Ana');
  });

  it('is read from a file’s own line, or from a saved link', () => {
    const link = linkTo('1.2.3.abc', 'http://localhost/', 'Żmija & (Al)')!;
    expect(senderAfterCode(link.split('run=')[1]!)).toBe('Żmija & (Al)');
    expect(senderAfterCode('1.2.3.abc\r\nFrom: Żmija & Al\r\n')).toBe('Żmija & Al');
    expect(senderAfterCode('1.2.3.abc\n')).toBe('');
  });
});
