import { TestBed } from '@angular/core/testing';
import { NameForm } from './name-form';

describe('the Name field in another language', () => {
  const { translate } = $localize;

  beforeEach(() => {
    $localize.translate = (parts, values) => {
      const translated = parts.map((part) => part.replace(/Player$/, 'Jugador'));
      return [Object.assign(translated, { raw: translated }), values];
    };
  });
  afterEach(() => ($localize.translate = translate));

  async function open(name: string) {
    const fixture = TestBed.createComponent(NameForm);
    const names: string[] = [];
    fixture.componentRef.setInput('name', name);
    fixture.componentInstance.typed.subscribe((typed) => names.push(typed));
    fixture.componentInstance.save.subscribe((saved) => names.push(saved));
    await fixture.whenStable();
    const field = (fixture.nativeElement as HTMLElement).querySelector('input')!;
    const type = (text: string) => {
      field.value = text;
      field.dispatchEvent(new Event('input'));
    };
    return { field, names, type, save: () => field.form!.dispatchEvent(new Event('submit')) };
  }

  it('shows the default name translated, and saves it as it is stored', async () => {
    const { field, names, type, save } = await open('Player');
    expect(field.value).toBe('Jugador');
    save();
    type('Jugadora');
    type('Jugador');
    expect(names).toEqual(['Player', 'Jugadora', 'Player']);
  });

  it('keeps that word when a player types it in place of another name', async () => {
    const { names, type } = await open('Al');
    type('Jugador');
    expect(names).toEqual(['Jugador']);
  });
});
