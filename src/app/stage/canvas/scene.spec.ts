import { TestBed } from '@angular/core/testing';
import { BehaviorSubject, firstValueFrom, Subject } from 'rxjs';
import { StageContext } from '../stage-context';
import type { Brush } from './brush';
import { Scene } from './scene';

describe('A scene', () => {
  async function setUp() {
    const values = new BehaviorSubject(0);
    const painted = new Subject<number>();
    const context = { isTurned: () => false };
    TestBed.configureTestingModule({ providers: [{ provide: StageContext, useValue: context }] });
    const fixture = TestBed.createComponent(Scene<number>);
    const host: HTMLElement = fixture.nativeElement;
    host.style.cssText = 'display: block; position: relative; width: 200px; height: 100px';
    fixture.componentRef.setInput('size', { width: 20, height: 10 });
    fixture.componentRef.setInput('values', values);
    fixture.componentRef.setInput('painter', (brush: Brush, left: number) => {
      brush.box({ left, top: 0, right: left + 5, bottom: 10 }, 0, 'red');
      painted.next(left);
    });
    fixture.autoDetectChanges();
    await firstValueFrom(painted);

    const canvas = host.querySelector('canvas')!;
    /** Whether each quarter of the canvas has paint on it. */
    const quarters = () =>
      [1, 3, 5, 7].map(
        (eighth) =>
          canvas.getContext('2d')!.getImageData((canvas.width * eighth) / 8, 5, 1, 1).data[3]! > 0,
      );
    return { values, fixture, host, canvas, quarters, nextPaint: () => firstValueFrom(painted) };
  }

  it("paints in the game's units, with one canvas pixel per device pixel", async () => {
    const { canvas, quarters } = await setUp();
    expect(canvas.width).toBe(Math.round(200 * devicePixelRatio));
    expect(quarters()).toEqual([true, false, false, false]);
  });

  it('paints only the latest of the values that come within a frame, on a cleared canvas', async () => {
    const { values, quarters, nextPaint } = await setUp();
    const painting = nextPaint();
    values.next(5);
    values.next(15);
    expect(await painting).toBe(15);
    expect(quarters()).toEqual([false, false, false, true]);
  });

  it('paints again when it is resized, though no value came', async () => {
    const { host, canvas, quarters, nextPaint } = await setUp();
    host.style.width = '400px';
    while (canvas.width < 400 * devicePixelRatio) await nextPaint();
    expect(quarters()).toEqual([true, false, false, false]);
  });

  it('stops listening when it is destroyed', async () => {
    const { values, fixture } = await setUp();
    fixture.destroy();
    expect(values.observed).toBeFalse();
  });
});
