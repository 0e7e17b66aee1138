import { provideLocationMocks } from '@angular/common/testing';
import { TestBed } from '@angular/core/testing';
import { provideRouter } from '@angular/router';
import { WIDTH } from '@games/snake/core/settings';
import { MixDraftService } from './mix-draft.service';
import { NumberField } from './number-field';

describe('a number of the mixer', () => {
  async function typeWidth(text: string) {
    TestBed.configureTestingModule({
      providers: [MixDraftService, provideRouter([]), provideLocationMocks()],
    });
    const fixture = TestBed.createComponent(NumberField);
    fixture.componentRef.setInput('words', { setting: WIDTH, label: 'Width' });
    await fixture.whenStable();
    const field = (fixture.nativeElement as HTMLElement).querySelector('input')!;
    field.value = text;
    field.dispatchEvent(new Event('input'));
    await fixture.whenStable();
    return { fixture, field, draft: TestBed.inject(MixDraftService) };
  }

  for (const text of ['42', '٤٢', '４２']) {
    it(`reads ${text} as a number, and leaves it as it was typed`, async () => {
      const { field, draft } = await typeWidth(text);
      expect(draft.rightQuery()).toEqual({ width: '42' });
      expect(field.value).toBe(text);
    });
  }

  it('steps on from digits of another script', async () => {
    const { fixture, field } = await typeWidth('٤٢');
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp' }));
    await fixture.whenStable();
    expect(field.value).toBe('43');
  });
});
