import { DefaultUrlSerializer } from '@angular/router';
import fc from 'fast-check';
import { TolerantUrlSerializer } from './tolerant-url-serializer';

const serializer = new TolerantUrlSerializer();

function read(url: string) {
  const { root, queryParams } = serializer.parse(url);
  const path = root.children['primary']?.segments.map((segment) => segment.path).join('/') ?? '';
  return { path, query: queryParams };
}

describe('reading an address', () => {
  const meant = {
    '/scores%': { path: 'scores', query: {} },
    '/play/custom?width=12?utm_source=x': {
      path: 'play/custom',
      query: { width: '12', utm_source: 'x' },
    },
    '/scores)': { path: 'scores', query: {} },
    '/play/siege%?speed=fast%&seed=7%': { path: 'play/siege', query: { speed: 'fast', seed: '7' } },
    '/wat%0A%3E%20ch?r%3E%3E%20un=1.2': { path: 'watch', query: { run: '1.2' } },
  };
  for (const [url, page] of Object.entries(meant)) {
    it(`finds the page meant by ${url}`, () => expect(read(url)).toEqual(page));
  }

  const unclear = {
    '/%': { path: '%', query: {} },
    '/sco%res': { path: 'sco%res', query: {} },
    '/(scores': { path: '(scores', query: {} },
    '/;a': { path: ';a', query: {} },
    '/play/classic?seed=1%2': { path: 'play/classic', query: { seed: '1%2' } },
    '/watch?run=1.2%E2%80': { path: 'watch', query: { run: '1.2%E2%80' } },
  };
  for (const [url, page] of Object.entries(unclear)) {
    it(`keeps what is wrong with ${url}, for the page to name`, () =>
      expect(read(url)).toEqual(page));
  }

  it('reads back any value that the router writes', () => {
    const property = fc.property(fc.string({ unit: 'grapheme' }), (value) => {
      const tree = new DefaultUrlSerializer().parse('/custom');
      tree.queryParams = { name: `${value} > 5% (a;b)` };
      expect(read(serializer.serialize(tree))).toEqual({ path: 'custom', query: tree.queryParams });
    });
    fc.assert(property, { seed: 1 });
  });

  it('never throws, and never takes a path for the home page', () => {
    const piece = fc.constantFrom(...'%%()/;?&=#:a', '%E2', '%zz', '&hasOwnProperty=1&');
    const property = fc.property(fc.constantFrom(...'%();a'), fc.array(piece), (first, rest) => {
      expect(read(`/${first}${rest.join('')}`).path).not.toBe('');
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
