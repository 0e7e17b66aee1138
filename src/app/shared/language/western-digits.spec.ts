import { westernDigits } from './western-digits';

describe('western digits', () => {
  it('are read from every script', () => {
    const systems = ['arab', 'arabext', 'beng', 'deva', 'fullwide', 'mathmono', 'thai'];
    for (const numberingSystem of systems) {
      const text = (9876543210).toLocaleString('en', { numberingSystem, useGrouping: false });
      expect(text).not.toBe('9876543210');
      expect(westernDigits(text)).toBe('9876543210');
    }
  });

  it('leave other characters as they are', () => {
    expect(westernDigits('x² ½ 四 ٤2')).toBe('x² ½ 四 42');
  });
});
