import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TestBed, type ComponentFixture } from '@angular/core/testing';
import { SettingsService } from '@app/data/settings/settings.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { until } from '@app/shared/testing/until';
import type { SnakeState } from '@games/snake/core/state';
import { viewOf } from '@games/snake/core/view';
import type { SnakeSettings } from '@games/snake/settings';
import { fromPicture, step } from '@games/snake/testing/picture';
import { BehaviorSubject, type Observable } from 'rxjs';
import type { SnakePicture } from './layer/messages';
import { SnakeBoard } from './snake-board';
import { LAYER_WORKER } from './snake-layer';

@Component({
  imports: [SnakeBoard],
  template: '<app-snake-board [settings]="settings()" [frames]="frames()" />',
  host: { style: 'position: absolute; width: 200px; height: 20px; --unit: 20px' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class Field {
  readonly settings = input.required<SnakeSettings>();
  readonly frames = input.required<Observable<SnakePicture>>();
}

describe('Snake’s board', () => {
  const SNAKE = 't o o o o o > . . *';
  let fixture: ComponentFixture<Field>;
  let frames: BehaviorSubject<SnakePicture>;
  let state: SnakeState;
  let worker: Worker;

  const part = (selector: string): HTMLElement => fixture.nativeElement.querySelector(selector);
  const isLayered = () => !!part('.layered');
  const drawnCells = () =>
    Array.from(part('tr').children, (cell) =>
      getComputedStyle(cell).backgroundImage === 'none' ? '.' : '#',
    ).join('');

  async function show(picture: string) {
    state = fromPicture(picture);
    const first: SnakePicture = { view: viewOf(state), tick: 0, interval: 100, phase: 'running' };
    frames = new BehaviorSubject(first);
    fixture = TestBed.createComponent(Field);
    fixture.componentRef.setInput('settings', state.settings);
    fixture.componentRef.setInput('frames', frames);
    await fixture.whenStable();
  }

  async function showLayered(picture: string) {
    const post = spyOn(Worker.prototype, 'postMessage').and.callThrough();
    await show(picture);
    await until(isLayered);
    worker = post.calls.mostRecent().object as Worker;
  }

  async function tick(changes: Partial<SnakePicture> = {}) {
    ({ state } = step(state));
    frames.next({ ...frames.value, view: viewOf(state), tick: frames.value.tick + 1, ...changes });
    await fixture.whenStable();
  }

  beforeEach(() => {
    TestBed.configureTestingModule({ providers: [new FakeStorage().provider()] });
  });

  it('draws the body and the food in cells, and leaves the ends to the layer', async () => {
    await showLayered(SNAKE);
    expect(drawnCells()).toBe('...##....#');
    await tick();
    expect(drawnCells()).toBe('....##...#');
  });

  it('draws the whole snake in cells when the layer’s worker fails', async () => {
    await showLayered(SNAKE);
    worker.onerror!(new ErrorEvent('error'));
    await tick();
    expect([isLayered(), drawnCells()]).toEqual([false, '.#######.#']);
  });

  it('does the same where there can be no worker, and rounds a lone head', async () => {
    TestBed.overrideProvider(LAYER_WORKER, {
      useValue: () => {
        throw new Error('No workers');
      },
    });
    await show('> . *');
    expect(drawnCells()).toBe('#.#');
    expect(getComputedStyle(part('[data-cell=head]')).clipPath).toBe('circle(50%)');
  });

  it('does without the layer while a game runs flat out', async () => {
    await showLayered(SNAKE);
    await tick({ tick: 40, interval: null });
    await tick();
    expect([isLayered(), part('canvas').style.opacity]).toEqual([false, '0']);
    await tick({ interval: 100 });
    expect(isLayered()).toBeTrue();
  });

  it('pops food in, unless smooth motion is off', async () => {
    const animation = () => getComputedStyle(part('[data-cell=food]')).animationName;
    await showLayered(SNAKE);
    expect(animation()).toBe('pop-in');
    TestBed.inject(SettingsService).change({ smoothMotion: false });
    await fixture.whenStable();
    expect(animation()).toBe('none');
  });

  it('gives the cells the chosen skin’s colour and the chosen food', async () => {
    TestBed.inject(SettingsService).change({ skin: 'tiger', food: 'banana' });
    await show(SNAKE);
    const styleOf = (cell: string) => getComputedStyle(part(`[data-cell=${cell}]`));
    await until(() => styleOf('food').backgroundImage.includes('ffdc3a'));
    await until(() => styleOf('body').color === 'rgb(255, 171, 46)');
    expect(styleOf('head').color).toBe('rgb(255, 171, 46)');
  });
});
