import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TestBed, type ComponentFixture } from '@angular/core/testing';
import { SettingsService } from '@app/data/settings/settings.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import type { Direction } from '@engine/geometry';
import type { SnakeSettings } from '@games/snake/settings';
import type { SnakeState } from '@games/snake/core/state';
import { fromPicture, step } from '@games/snake/testing/picture';
import { viewOf } from '@games/snake/core/view';
import { BehaviorSubject, type Observable } from 'rxjs';
import { SnakeBoard } from './snake-board';
import type { SnakePicture } from './snake-figure';

const UNIT = 20;
const TICK_MS = 100;

@Component({
  imports: [SnakeBoard],
  template: '<app-snake-board [settings]="settings()" [frames]="frames()" />',
  host: { style: `position: absolute; --unit: ${UNIT}px` },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class Field {
  readonly settings = input.required<SnakeSettings>();
  readonly frames = input.required<Observable<SnakePicture>>();
}

describe('Snake’s board', () => {
  let fixture: ComponentFixture<Field>;
  let frames: BehaviorSubject<SnakePicture>;
  let state: SnakeState;

  const board = (): HTMLElement => fixture.nativeElement;
  const part = (selector: string) => board().querySelector(selector)!;
  const slides = () => board().getAnimations({ subtree: true });

  async function show(picture: string, changes: Partial<SnakeSettings> = {}) {
    state = fromPicture(picture, changes);
    frames = new BehaviorSubject<SnakePicture>({ view: viewOf(state), tick: 0, interval: TICK_MS });
    fixture = TestBed.createComponent(Field);
    fixture.componentRef.setInput('settings', state.settings);
    fixture.componentRef.setInput('frames', frames);
    await fixture.whenStable();
  }

  function tick(...keys: Direction[]) {
    ({ state } = step(state, ...keys));
    frames.next({ view: viewOf(state), tick: frames.value.tick + 1, interval: TICK_MS });
  }

  /** The cell that a part is drawn on, so many ticks after the last frame. */
  function placeOf(selector: string, ticks: number) {
    for (const slide of slides()) slide.currentTime = ticks * TICK_MS;
    const { x, y, width, height } = part(selector).getBoundingClientRect();
    const origin = board().getBoundingClientRect();
    return [x + width / 2 - origin.x, y + height / 2 - origin.y].map(
      (pixels) => Math.round((10 * pixels) / UNIT - 5) / 10,
    );
  }

  const pathOf = (selector: string) => [0, 0.5, 1].map((ticks) => placeOf(selector, ticks).join());

  /** Clockwise from facing right. */
  function degreesOfFace(ticks: number) {
    for (const slide of slides()) slide.currentTime = ticks * TICK_MS;
    const [outer, inner] = ['.head', '.face'].map(
      (selector) => new DOMMatrix(getComputedStyle(part(selector)).transform),
    );
    const { a, b } = outer!.multiply(inner);
    return Math.round((Math.atan2(b, a) * 180) / Math.PI) + 0;
  }

  beforeEach(() => {
    TestBed.configureTestingModule({ providers: [new FakeStorage().provider()] });
  });

  describe('with smooth motion', () => {
    it('slides the head and the tail one cell in one tick', async () => {
      await show('t o > . .');
      tick();
      expect(pathOf('.face')).toEqual(['2,0', '2.5,0', '3,0']);
      expect(pathOf('.taper')).toEqual(['0,0', '0.5,0', '1,0']);
    });

    it('waits on the engine’s cell when the next frame is late', async () => {
      await show('t o > . .');
      tick();
      expect([2, 10].map((ticks) => placeOf('.face', ticks).join())).toEqual(['3,0', '3,0']);
    });

    for (const [direction, path, degrees] of [
      ['up', ['1,1', '1,0.5', '1,0'], [0, -45, -90]],
      ['down', ['1,1', '1,1.5', '1,2'], [0, 45, 90]],
    ] as const) {
      it(`turns the head ${direction} the short way, without cutting the corner`, async () => {
        await show(`
          . . .
          t > .
          . . .`);
        tick(direction);
        expect(pathOf('.face')).toEqual([...path]);
        expect([0, 0.2, 0.4].map(degreesOfFace)).toEqual([...degrees]);
      });
    }

    it('brings the head in from the far edge, not across the board', async () => {
      await show('. . t >', { edges: 'wrap' });
      tick();
      expect(pathOf('.face')).toEqual(['-1,0', '-0.5,0', '0,0']);
    });

    it('keeps the tail still while the snake grows', async () => {
      await show('t o > * . .');
      tick();
      expect(pathOf('.taper')).toEqual(['0,0', '0,0', '0,0']);
    });

    it('puts the ends of a flipped snake in their places, and slides them when it sets off', async () => {
      await show('. t > * .', { flip: true });
      tick();
      expect([pathOf('.face'), degreesOfFace(0)]).toEqual([['1,0', '1,0', '1,0'], 180]);
      expect(pathOf('.taper')).toEqual(['3,0', '3,0', '3,0']);
      tick();
      tick();
      expect(pathOf('.face')).toEqual(['1,0', '0.5,0', '0,0']);
    });

    it('jumps to a frame that is not the next one', async () => {
      await show('t o > . .');
      tick();
      frames.next({ view: viewOf(step(state).state), tick: 7, interval: TICK_MS });
      expect(pathOf('.face')).toEqual(['4,0', '4,0', '4,0']);
    });

    it('plays the same two animations on every tick', async () => {
      await show('t o > . .');
      tick();
      const first = slides();
      tick();
      expect(slides().map((slide) => first.includes(slide))).toEqual([true, true]);
    });
  });

  describe('without it', () => {
    const isDrawn = (selector: string) =>
      getComputedStyle(part(selector)).backgroundImage !== 'none';
    const shownEnds = () => ['.head', '.tail'].filter((end) => part(end).checkVisibility());

    beforeEach(() => TestBed.inject(SettingsService).change({ smoothMotion: false }));

    it('draws both ends in their cells, and nothing over the table', async () => {
      await show(`
        t o > .
        . . . .`);
      tick('down');
      expect(['[data-look~=head-down]', '[data-look~=tail-right]'].map(isDrawn)).toEqual([
        true,
        true,
      ]);
      expect([shownEnds(), slides()]).toEqual([[], []]);
    });

    it('rounds the back of a head until it has a neck', async () => {
      const clip = () => getComputedStyle(part('[data-cell=head]')).clipPath;
      await show('> * . .');
      expect(clip()).toBe('circle(50%)');
      tick();
      expect(clip()).toBe('none');
    });

    it('shows a crash on the head', async () => {
      await show('t o >');
      tick();
      expect([shownEnds(), part('.burst').checkVisibility()]).toEqual([['.head'], true]);
      expect(placeOf('.face', 0)).toEqual([2, 0]);
    });

    it('turns a stopped head toward what stopped it, until it moves on', async () => {
      await show('t > . . .', { crash: 'stop' });
      tick('right');
      tick('up');
      expect([shownEnds(), degreesOfFace(0)]).toEqual([['.head'], -90]);
      tick('right');
      expect(shownEnds()).toEqual([]);
    });

    it('hands the ends back as soon as smooth motion is turned on', async () => {
      await show('t o > .');
      TestBed.inject(SettingsService).change({ smoothMotion: true });
      await fixture.whenStable();
      expect([shownEnds(), isDrawn('[data-cell=head]')]).toEqual([['.head', '.tail'], false]);
    });
  });
});
