import { appLink } from './app-link';

describe('a link to the app', () => {
  it('keeps the host and the folder, and takes the place of the route', () => {
    expect(appLink('http://example.org:8080/snake/index.html#/menu?a=1', '/watch?run=1.2')).toBe(
      'http://example.org:8080/snake/index.html#/watch?run=1.2',
    );
  });

  it('is the same in every language', () => {
    for (const search of ['', '?lang=ar', '?from=mail&lang=ja'])
      expect(appLink(`https://example.org/snake/${search}#/menu`, '/daily')).toBe(
        'https://example.org/snake/#/daily',
      );
  });
});
