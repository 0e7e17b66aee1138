import { sketch } from '@app/stage/canvas/testing/sketch';
import { range } from '@engine/lists';
import { Brick } from '@games/breaker/bricks';
import { bricksFrom } from '@games/breaker/levels';
import { ARENA, GIFT_KINDS, type BreakerView, type Impact } from '@games/breaker/model';
import { START } from '@games/breaker/testing/positions';
import { paintAction } from './paint-action';
import { paintImpacts, paintWall } from './paint-bricks';

describe('A picture of Breaker', () => {
  function painted(changes: Partial<BreakerView>, motion: 'moving' | 'still' = 'moving') {
    const { brush, pixelAt } = sketch(ARENA, motion);
    const fillText = spyOn(brush.context, 'fillText');
    paintAction(brush, { view: { ...START, ...changes }, phase: 'running' });
    return {
      isPainted: (x: number, y: number) => pixelAt({ x, y })[3] === 255,
      texts: fillText.calls.allArgs().map(([text]) => text),
    };
  }

  it('shows the spare balls below the paddle', () => {
    const shown = (spares: number) => {
      const { isPainted } = painted({ spares });
      return range(6).filter((spare) => isPainted(17 + 16 * spare, 582)).length;
    };
    expect([5, 2, 0].map(shown)).toEqual([5, 2, 0]);
  });

  it('shows the paddle as wide as it is', () => {
    const { isPainted } = painted({ paddle: { x: 100, width: 90, glue: 0 } });
    expect([54, 56, 143, 145].map((x) => isPainted(x, 545))).toEqual([false, true, true, false]);
  });

  it('names the level while a ball waits, and not in play', () => {
    expect(painted({ level: 2 }).texts).toContain('Serpent');
    expect(painted({ level: 2, isServing: false }).texts).toEqual(['Level 2 of 5']);
  });

  it("writes each gift's letter, and says when gifts are off", () => {
    const gifts = GIFT_KINDS.map((kind) => ({ kind, x: 50, y: 300 }));
    expect(painted({ gifts }).texts).toEqual(jasmine.arrayContaining([...GIFT_KINDS]));
    expect(painted({ giftsOn: false }).texts).toContain('Gifts off');
  });

  /** The rows of pixels in which something solid is painted, around the brick at 2, 3. */
  function rowsPainted(impacts: readonly Impact[], motion?: 'still') {
    const { isPainted } = painted({ impacts }, motion);
    return range(160).filter((y) => range(30).some((x) => isPainted(20 + 4 * x, y)));
  }

  it('shatters a broken brick into shards that fall, unless the player wants less motion', () => {
    const at = (age: number) => [{ cell: { x: 2, y: 3 }, brick: Brick.Red, age }];
    expect(rowsPainted(at(0))).toContain(52);
    expect(Math.max(...rowsPainted(at(30)))).toBeGreaterThan(90);
    expect(rowsPainted(at(0), 'still')).toEqual([]);
  });

  it('flashes metal once while a ball rattles against it', () => {
    const opacityAfter = (...ages: number[]) => {
      const { brush, pixelAt } = sketch(ARENA);
      const impacts = ages.map((age) => ({ cell: { x: 2, y: 3 }, brick: Brick.Gold, age }));
      paintImpacts(brush, impacts);
      return pixelAt({ x: 80, y: 52 })[3];
    };
    expect(opacityAfter(0)).toBeGreaterThan(0);
    expect(opacityAfter(20, 0)).toBe(0);
  });

  it('gives every kind of brick a look of its own', () => {
    const { brush, pixelAt } = sketch(ARENA);
    paintWall(brush, [...bricksFrom('w o c g r b m y = #'), [Brick.Cracked]]);
    const looks = [...range(10).map((x) => [x * 32, 52]), [0, 67]].map(([left, y]) =>
      String(range(28).map((x) => pixelAt({ x: left! + 2 + x, y: y! }))),
    );
    expect(new Set(looks).size).toBe(11);
  });
});
