import { signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import type { CueEvent } from '@app/game/cue';
import { Subject } from 'rxjs';
import { AppearanceService } from '../appearance.service';
import { StageContext } from '../stage-context';
import { Effects } from './effects';

describe('the effects', () => {
  const cues$ = new Subject<CueEvent>();
  const prefersStillness = signal(false);
  let field: HTMLElement;

  const moving = () =>
    field
      .getAnimations({ subtree: true })
      .map(({ effect }) => (effect as KeyframeEffect).target!.className);

  function middleOfRing() {
    const { x, y, width, height } = field.querySelector('.ring')!.getBoundingClientRect();
    const origin = field.getBoundingClientRect();
    return [x + width / 2 - origin.x, y + height / 2 - origin.y].map(Math.round);
  }

  beforeEach(async () => {
    prefersStillness.set(false);
    TestBed.configureTestingModule({
      providers: [
        { provide: StageContext, useValue: { cues$ } },
        { provide: AppearanceService, useValue: { prefersStillness } },
      ],
    });
    const fixture = TestBed.createComponent(Effects);
    field = Object.assign(fixture.nativeElement, { className: 'field' });
    field.style.cssText = '--unit: 20px; --across: 18; --down: 9; --centre: 0.5';
    fixture.componentRef.setInput('field', field);
    await fixture.whenStable();
    jasmine.clock().install();
  });

  afterEach(() => jasmine.clock().uninstall());

  it('rings the cell of a bonus, no more than three times a second', () => {
    cues$.next({ cue: 'bonus', at: { x: 3, y: 2 } });
    jasmine.clock().tick(333);
    cues$.next({ cue: 'bonus', at: { x: 5, y: 5 } });
    expect([moving(), middleOfRing()]).toEqual([['ring'], [70, 50]]);

    jasmine.clock().tick(17);
    cues$.next({ cue: 'bonus', at: { x: 0, y: 1 } });
    expect([moving(), middleOfRing()]).toEqual([['ring'], [10, 30]]);
  });

  it('shakes the board at a crash', () => {
    cues$.next({ cue: 'crash' });
    expect(moving()).toEqual(['field']);
  });

  it('lets a cue pass that comes between its creation and its first render', () => {
    TestBed.createComponent(Effects);
    cues$.next({ cue: 'crash' });
    // RxJS throws a subscriber's error from a timer.
    expect(() => jasmine.clock().tick(1)).not.toThrow();
  });

  it('moves nothing when motion is reduced', () => {
    prefersStillness.set(true);
    for (const cue of ['bonus', 'crash'] as const) cues$.next({ cue, at: { x: 1, y: 1 } });
    expect(moving()).toEqual([]);
  });
});
