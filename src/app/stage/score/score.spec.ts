import { TestBed } from '@angular/core/testing';
import { GameEngineService } from '@app/game/game-engine.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { BehaviorSubject } from 'rxjs';
import { Score } from './score';

describe('the score', () => {
  let scores$: BehaviorSubject<number[]>;

  async function show(inputs: Record<string, unknown> = {}) {
    const fixture = TestBed.createComponent(Score);
    Object.assign(fixture.nativeElement.style, { width: '200px', height: '40px' });
    for (const [name, value] of Object.entries(inputs)) fixture.componentRef.setInput(name, value);
    await fixture.whenStable();
    const canvas: HTMLCanvasElement = fixture.nativeElement.querySelector('canvas');
    const isBlank = () =>
      !canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    while (isBlank()) await new Promise(requestAnimationFrame);
    return { fixture, canvas };
  }

  beforeEach(() => {
    scores$ = new BehaviorSubject([0, 5]);
    const engine = { provide: GameEngineService, useValue: { scores$ } };
    TestBed.configureTestingModule({ providers: [engine, new FakeStorage().provider()] });
  });

  it('paints each new score, and names it for a screen reader', async () => {
    const { fixture, canvas } = await show();
    const fillText = spyOn(CanvasRenderingContext2D.prototype, 'fillText');
    scores$.next([12, 5]);
    await fixture.whenStable();
    expect(fillText.calls.mostRecent().args[0]).toBe('12');
    expect(canvas.getAttribute('aria-label')).toBe('Score 12');
  });

  it('gives a large score as a plain number, in its label and in data-score', async () => {
    scores$.next([1234]);
    const { canvas } = await show();
    expect(canvas.getAttribute('aria-label')).toBe('Score 1234');
    expect(canvas.dataset['score']).toBe('1234');
  });

  it('names its player where there are several', async () => {
    const { canvas } = await show({ player: 1, name: 'Player 2' });
    expect(canvas.getAttribute('aria-label')).toBe('Score 5, Player 2');
  });

  it('has one canvas pixel for each pixel of the screen', async () => {
    spyOnProperty(window, 'devicePixelRatio').and.returnValue(2.5);
    const { canvas } = await show();
    expect([canvas.width, canvas.height]).toEqual([500, 100]);
  });
});
