import { signal, type Type } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import type { SnakeView } from '@games/snake/core/state';
import { ICE } from '@games/snake/mechanics/ice/ice-floor';
import { BehaviorSubject } from 'rxjs';
import { Blasts } from './blasts';
import { BoardSource, type BoardFrame } from './board-source';
import { Darkness } from './darkness';
import { outlineOf } from './outline';
import { Ponds } from './ponds';
import { Warnings } from './warnings';

const frameOf = (view: Partial<SnakeView>): BoardFrame => ({
  view: { board: [[0, 0]], snakes: [], foods: [], elapsedMs: 0, ...view },
  interval: 100,
});

/** Gives a function that shows a view, and returns the overlay's elements that match a selector. */
function overlay(component: Type<unknown>, selector: string) {
  const frames$ = new BehaviorSubject(frameOf({}));
  const source: BoardSource = {
    settings: signal({ width: 2, height: 1 }),
    frames: signal(frames$),
  };
  TestBed.configureTestingModule({ providers: [{ provide: BoardSource, useValue: source }] });
  const fixture = TestBed.createComponent(component);
  return async (view: Partial<SnakeView>) => {
    frames$.next(frameOf(view));
    await fixture.whenStable();
    return Array.from(
      (fixture.nativeElement as HTMLElement).querySelectorAll<HTMLElement>(selector),
    );
  };
}

const [LEFT, RIGHT] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
];
const shapesOf = (paths: readonly Element[]) => paths.map((path) => path.getAttribute('d'));

describe('the overlays of a board', () => {
  it('tell urgent warnings from early ones, and clear them', async () => {
    const show = overlay(Warnings, '.outline .paint');
    const warnings = [
      { at: LEFT, firstMove: 4, lastMove: 4 },
      { at: RIGHT, firstMove: 3, lastMove: 3 },
    ];
    expect(shapesOf(await show({ warnings }))).toEqual([
      outlineOf([LEFT], 0.125),
      outlineOf([RIGHT], 0.125),
    ]);
    expect(shapesOf(await show({}))).toEqual(['', '']);
  });

  it('follow the ice as it melts', async () => {
    const show = overlay(Ponds, 'defs > path');
    await show({ board: [[ICE.cell, ICE.cell]] });
    expect(shapesOf(await show({ board: [[0, ICE.cell]] }))).toEqual([outlineOf([RIGHT], 0.375)]);
  });

  it('keep one fireball for as long as a blast shows', async () => {
    const show = overlay(Blasts, 'div');
    const [fireball] = await show({ blasts: [{ at: LEFT, ticksLeft: 3 }] });
    expect((await show({ blasts: [{ at: LEFT, ticksLeft: 2 }] }))[0]).toBe(fireball!);
    expect(await show({})).toEqual([]);
  });

  it('let a fireball fade while a turn-based game waits', async () => {
    const show = overlay(Blasts, 'div');
    const turnBased = { canUndo: true, isStuck: false };
    const [fireball] = await show({ blasts: [{ at: LEFT, ticksLeft: 3 }], turnBased });
    fireball!.getAnimations().forEach((animation) => animation.finish());
    expect(getComputedStyle(fireball!).opacity).toBe('0');
  });

  it('centre a disc on each light, and lift the dark when there is none', async () => {
    const show = overlay(Darkness, '.sheet div');
    const discs = await show({ lights: [{ at: RIGHT, radius: 1.1 }] });
    expect(discs.map(({ style }) => style.transform)).toEqual([
      'translate(-12.5%, -37.5%) scale(1)',
    ]);
    expect(await show({})).toEqual([]);
  });
});
