import { computed } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { keyName } from './key-names';
import { followKeyboardLayout } from './keyboard-layout';

describe('the name of a key', () => {
  const WASD = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];
  const AZERTY = { KeyW: 'z', KeyA: 'q', KeyS: 's', KeyD: 'd', KeyM: ',', Semicolon: 'm' };
  const answered = () => new Promise((resolve) => setTimeout(resolve));
  const keyboardOf = (keys: Record<string, string>) => ({
    getLayoutMap: () => Promise.resolve(new Map(Object.entries(keys))),
  });

  function plugIn(keyboard: unknown): void {
    Object.defineProperty(navigator, 'keyboard', { value: keyboard, configurable: true });
  }

  async function follow(keyboard: unknown): Promise<void> {
    plugIn(keyboard);
    TestBed.runInInjectionContext(followKeyboardLayout);
    await answered();
  }

  afterEach(() => void Reflect.deleteProperty(navigator, 'keyboard'));

  it('is what the key at that place types, once the browser has told', async () => {
    const hint = computed(() => WASD.map(keyName).join(' '));
    expect(hint()).toBe('W A S D');
    await follow(keyboardOf(AZERTY));
    expect(hint()).toBe('Z Q S D');
    expect(['KeyM', 'Semicolon'].map(keyName)).toEqual([',', 'M']);
  });

  it('stays the same for a sign, a digit and a key that types nothing', async () => {
    await follow(keyboardOf({ ...AZERTY, Digit8: '_', Backslash: '*', Space: ' ' }));
    expect(['*', 'Digit8', 'Space', 'ArrowLeft'].map(keyName)).toEqual(['*', '8', 'Space', '←']);
  });

  it('is one letter where the capital would be two', async () => {
    await follow(keyboardOf({ Minus: 'ß', Semicolon: 'ö' }));
    expect(['Minus', 'Semicolon'].map(keyName)).toEqual(['ß', 'Ö']);
  });

  it('follows a layout that was changed in another window', async () => {
    await follow(keyboardOf(AZERTY));
    plugIn(keyboardOf({ KeyW: ',' }));
    window.dispatchEvent(new Event('focus'));
    await answered();
    expect(keyName('KeyW')).toBe(',');
  });

  it('is the American one where the browser cannot tell, or refuses to', async () => {
    for (const keyboard of [undefined, {}, { getLayoutMap: () => Promise.reject(new Error()) }]) {
      await follow(keyboard);
      expect([...WASD, 'BracketLeft'].map(keyName).join(' ')).toBe('W A S D [');
    }
  });

  it('says which of two like keys it is', () => {
    const codes = ['Numpad8', 'NumpadMultiply', 'NumpadEnter', 'ShiftLeft', 'AltRight'];
    expect(codes.map(keyName)).toEqual(['Num 8', 'Num *', 'Num Enter', 'Shift Left', 'Alt Right']);
  });
});
