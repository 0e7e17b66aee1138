import { TestBed } from '@angular/core/testing';
import { Stepper } from './stepper';

describe('a stepper', () => {
  it('reads digits of any script, within its limits', async () => {
    const fixture = TestBed.createComponent(Stepper);
    const inputs = { label: 'Width', value: 5, limits: [3, 50] };
    for (const [name, value] of Object.entries(inputs)) fixture.componentRef.setInput(name, value);
    const values: number[] = [];
    fixture.componentInstance.changed.subscribe((value) => values.push(value));
    await fixture.whenStable();

    const host = fixture.nativeElement as HTMLElement;
    const field = host.querySelector('input')!;
    for (const text of ['٤٢', '１７', '٩٩']) {
      field.value = text;
      field.dispatchEvent(new Event('change'));
    }
    await fixture.whenStable();

    expect(values).toEqual([42, 17]);
    expect(host.querySelector('[role=alert]')!.textContent).toBe(
      'Use a whole number from 3 to 50.',
    );
  });
});
