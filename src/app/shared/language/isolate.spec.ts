import { isolate } from './isolate';

describe('isolating a player’s text in an English sentence', () => {
  it('wraps a name that runs from right to left, and no other', () => {
    expect(isolate('علي')).toBe('\u2068علي\u2069');
    expect(isolate('Zoë 山田')).toBe('Zoë 山田');
  });

  it('drops controls that would reach beyond the name', () => {
    expect(isolate('\u2069\u202eAnn')).toBe('Ann');
  });
});
