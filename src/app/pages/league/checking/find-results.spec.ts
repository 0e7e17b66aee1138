import { canonicalCode, seal } from '@engine/replay/codec/envelope';
import { linkTo } from '../../common/sharing/replay-link';
import { findResults } from './find-results';

const codeOf = (seed: number) =>
  seal(Uint8Array.from({ length: 200 }, (_, index) => (index * 37 + seed * index * index) % 251));
const [ONE, TWO] = [codeOf(1), codeOf(2)];
const link = (code: string, name = '') => linkTo(code, 'https://example.org/snake/', name)!;
const found = (text: string) =>
  findResults(text).map(({ text, name }) => [canonicalCode(text), name]);
const wrapped = (text: string, width: number, gap: string) =>
  text.match(new RegExp(`.{1,${width}}`, 'g'))!.join(gap);

describe('the results in a text', () => {
  const NAME = 'Zoë (3b) & 李_*';
  const LINK = link(ONE, NAME);

  it('are found among the words of a chat, with their names and lines', () => {
    const chat = `[9:01] Zoë: mine! ${LINK}, yay\r\n\r\n[9:02] Al: "${link(TWO)}". Sent from=me`;
    expect(found(chat)).toEqual([
      [ONE, NAME],
      [TWO, ''],
    ]);
    expect(findResults(chat).map(({ line }) => line)).toEqual([1, 3]);
  });

  it('are found wherever a quote has broken the line', () => {
    for (let width = 5; width < 90; width++)
      expect(found(`Al wrote:\n> > ${wrapped(LINK, width, '\r\n> > ')}\n> Thanks`))
        .withContext(`at ${width}`)
        .toEqual([[ONE, NAME]]);
  });

  const FORMS = {
    HTML: `<a href="${LINK.replaceAll('&', '&amp;')}">here</a>`,
    JSON: JSON.stringify({ text: `<${wrapped(LINK, 70, '\n')}>` })
      .replaceAll('&', '\\u0026amp;')
      .replaceAll('/', '\\/'),
    Markdown: `[**my run**](${LINK})`,
    'a saved mail': `Content-Transfer-Encoding: quoted-printable\r\n\r\n${wrapped(LINK, 60, '\n').replaceAll('=', '=3D').replaceAll('\n', '=\r\n')}`,
    'a link scanner': `https://example.com/?url=${encodeURIComponent(LINK)}&data=05`,
    'an address bar': `https://example.org/#/race?run=${ONE}&from=${encodeURIComponent(NAME)}&end=`,
    'a replay file': `Snake Arcade replay\r\n${ONE}\r\nFrom: ${NAME}\r\n`,
  };
  for (const [form, text] of Object.entries(FORMS)) {
    it(`are found in ${form}`, () => expect(found(text)).toEqual([[ONE, NAME]]));
  }

  it('keep their name when the code or the end is cut short', () => {
    const damaged = [link(ONE, 'Al').replace(ONE, ONE.slice(0, 50)), link(ONE, 'Bo').slice(0, -4)];
    expect(findResults(`${damaged.join('\n')} ok`).map(({ name }) => name)).toEqual(['Al', 'Bo']);
  });

  it('do not include an invitation, or talk of a replay', () => {
    expect(findResults('My Snake Arcade replay is at #/league/play/classic?seed=1')).toEqual([]);
  });
});
