import { chooseLanguage, chooseLocale } from './choose-language';

describe('choosing a language', () => {
  const nothing = { address: null, setting: undefined, browser: [] };

  it('takes the first of the browser’s that the app speaks, or else English', () => {
    expect(chooseLanguage({ ...nothing, browser: ['fi', 'pt-BR', 'en'] })).toBe('pt');
    expect(chooseLanguage({ ...nothing, browser: ['fi'] })).toBe('en');
  });

  it('puts the setting before the browser, and the address before both', () => {
    const sources = { address: null, setting: 'en', browser: ['de'] };
    expect(chooseLanguage(sources)).toBe('en');
    expect(chooseLanguage({ ...sources, address: 'ZH-cn' })).toBe('zh');
  });

  it('passes over values that name no language of the app', () => {
    for (const setting of ['browser', 7, { code: 'fr' }]) {
      expect(chooseLanguage({ address: '../x', setting, browser: ['de'] })).toBe('de');
    }
  });

  it('keeps the browser’s region for the chosen language only', () => {
    expect(chooseLocale('de', ['en-US', 'de', 'de-CH'])).toBe('de-CH');
    expect(chooseLocale('de', ['en-US'])).toBe('de');
    expect(chooseLocale('de', ['de-!'])).toBe('de');
    expect(chooseLocale('zh', ['zh-TW'])).toBe('zh-Hans');
  });
});
