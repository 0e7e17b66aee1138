import { TestBed } from '@angular/core/testing';
import type { CueEvent } from '@app/game/cue';
import { Subject } from 'rxjs';
import { StageContext } from '../stage-context';
import { BestBanner } from './best-banner';

describe('the banner for a new best', () => {
  it('fades in for that cue and for no other', () => {
    const cues$ = new Subject<CueEvent>();
    TestBed.configureTestingModule({ providers: [{ provide: StageContext, useValue: { cues$ } }] });
    const banner: HTMLElement = TestBed.createComponent(BestBanner).nativeElement;
    cues$.next({ cue: 'eat' });
    expect(banner.getAnimations().length).toBe(0);
    cues$.next({ cue: 'best' });
    expect(banner.getAnimations().length).toBe(1);
  });
});
