import { TestBed } from '@angular/core/testing';
import { provideRouter } from '@angular/router';
import { SettingsService } from '@app/data/settings/settings.service';
import { storageKey } from '@app/shared/storage/storage-key';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { LanguageSettings } from './language-settings';
import { PageAddressService } from './page-address.service';

describe('the language setting', () => {
  const KEY = storageKey('settings', 1);
  const at = (search: string) => `https://example.org/snake/${search}#/settings`;
  let storage: FakeStorage;
  let reloads: string[];

  beforeEach(() => {
    storage = new FakeStorage();
    reloads = [];
  });

  async function open(search = '') {
    const page: PageAddressService = {
      read: () => new URL(at(search)),
      reloadAt: ({ href }) => void reloads.push(href),
    };
    TestBed.configureTestingModule({
      providers: [
        storage.provider(),
        provideRouter([]),
        { provide: PageAddressService, useValue: page },
      ],
    });
    const fixture = TestBed.createComponent(LanguageSettings);
    await fixture.whenStable();
    const host = fixture.nativeElement as HTMLElement;
    const button = (name: string) =>
      [...host.querySelectorAll('button')].find((one) => one.textContent.trim() === name)!;
    return {
      button,
      textOf: (selector: string) => host.querySelector(selector)?.textContent.trim(),
      press: async (name: string) => {
        button(name).click();
        await fixture.whenStable();
      },
    };
  }

  it('follows the browser at first, and marks each name with its language', async () => {
    const { textOf, button } = await open();
    expect(textOf('[aria-pressed=true]')).toBe('Same as the browser');
    const names = ['Same as the browser', 'Polski', '简体中文'];
    expect(names.map((name) => button(name).lang)).toEqual(['', 'pl', 'zh-Hans']);
  });

  it('shows the address’s language, and drops it for a choice that is stored', async () => {
    const { textOf, press } = await open('?lang=pt-BR');
    expect(textOf('[aria-pressed=true]')).toBe('Português');
    await press('Deutsch');
    expect(storage.items.get(KEY)).toContain('"language":"de"');
    expect(reloads).toEqual([at('')]);
  });

  it('moves the focus, and chooses nothing, at an arrow key', async () => {
    const { button } = await open();
    const first = button('Same as the browser');
    first.focus();
    first.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'ArrowRight', code: 'ArrowRight', bubbles: true }),
    );
    expect(document.activeElement).toBe(button('English'));
    expect(reloads).toEqual([]);
  });

  it('puts the choice in the address where storage is blocked', async () => {
    storage.blocked = true;
    await (await open()).press('日本語');
    expect(reloads).toEqual([at('?lang=ja')]);
  });

  it('goes back to the browser’s language where storage is blocked', async () => {
    storage.blocked = true;
    await (await open('?lang=ja')).press('Same as the browser');
    expect(reloads).toEqual([at('')]);
  });

  it('asks before a reload that would lose changes', async () => {
    storage.blocked = true;
    const { textOf, press } = await open();
    TestBed.inject(SettingsService).change({ muted: true });
    await press('Français');
    expect(textOf('[role=alert]')).toContain('would be lost');
    expect(reloads).toEqual([]);
    await press('Change it anyway');
    expect(reloads).toEqual([at('?lang=fr')]);
  });
});
