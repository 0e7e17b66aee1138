import { TestBed, type ComponentFixture } from '@angular/core/testing';
import { GameEngineService } from '@app/game/game-engine.service';
import { StageContext } from '@app/stage/stage-context';
import type { Phase } from '@engine/runtime/protocol';
import { stacker } from '@games/stacker/stacker';
import { fromPicture, play } from '@games/stacker/testing/pictures';
import { Subject } from 'rxjs';
import { LineFlash } from './line-flash';

describe('LineFlash', () => {
  const frames$ = new Subject<object>();
  const { state, events } = play(fromPicture('I I I I # # # # # #'), 'drop');
  const view = stacker.view(state);
  let fixture: ComponentFixture<LineFlash>;

  /** The rows that flash after a frame. */
  function rowsAfter(phase: Phase, frame: object = {}) {
    frames$.next({ phase, view, events: [], ...frame });
    fixture.detectChanges();
    const rows = (fixture.nativeElement as Element).querySelectorAll<HTMLElement>('.row');
    return Array.from(rows, ({ style }) => Number(style.getPropertyValue('--row')));
  }

  beforeEach(() => {
    jasmine.clock().install();
    TestBed.configureTestingModule({
      providers: [
        { provide: GameEngineService, useValue: { frames$ } },
        { provide: StageContext, useValue: { screen: () => null, commands: {} } },
      ],
    });
    fixture = TestBed.createComponent(LineFlash);
  });
  afterEach(() => jasmine.clock().uninstall());

  it('lights a row as it clears, until a pause or a seek', () => {
    expect(rowsAfter('running', { events })).toEqual([19]);
    expect(rowsAfter('running')).toEqual([19]);
    expect(rowsAfter('paused')).toEqual([]);
  });

  it('does not flash for a clear that a seek has passed over', () => {
    expect(rowsAfter('paused')).toEqual([]);
    expect(rowsAfter('running')).toEqual([]);
  });

  it('flashes at most three times a second', () => {
    const next = { events, view: { ...view, feat: { ...view.feat, tick: 99, rows: [18] } } };
    rowsAfter('running', { events });
    jasmine.clock().tick(333);
    expect(rowsAfter('running', next)).toEqual([19]);
    jasmine.clock().tick(10);
    expect(rowsAfter('running', next)).toEqual([18]);
  });
});
