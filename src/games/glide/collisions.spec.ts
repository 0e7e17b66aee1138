import { eventNames } from '@engine/testing/pictures';
import { SPEEDS } from './model';
import { lengthOf, play, position, turn } from './testing/positions';

describe('Collisions in Glide', () => {
  const atWalls = [
    { wall: 'top', spine: '100,6 100,96', at: { x: 100, y: -1 } },
    { wall: 'right', spine: '544,100 454,100', at: { x: 551, y: 100 } },
    { wall: 'bottom', spine: '100,399 100,309', at: { x: 100, y: 406 } },
    { wall: 'left', spine: '6,100 96,100', at: { x: -1, y: 100 } },
  ];
  for (const { wall, spine, at } of atWalls) {
    it(`let a snake touch the ${wall} wall, and kill it when it goes on`, () => {
      expect(play(position('slow', spine), 1).outcome).toBeNull();
      const { outcome, events } = play(position('slow', spine), 2);
      expect(outcome).toEqual({ result: 'lost', winner: null, cause: 'wall' });
      expect(events).toEqual([{ name: 'wallCollision', player: 0, at }]);
    });
  }

  it('let a snake slide along a wall', () => {
    expect(play(position('fast', '100,5 100,95'), 50, turn('right')).outcome).toBeNull();
  });

  it('kill a snake that overlaps its own body, and leave all of it in place', () => {
    const { state, outcome, events } = play(
      position('fast', '120,120 120,100 100,100 100,150'),
      9,
      turn('left'),
    );
    expect(outcome?.cause).toBe('self');
    expect(events.at(-1)).toEqual({ name: 'selfCollision', player: 0, at: { x: 104, y: 120 } });
    expect(lengthOf(state.snakes[0]!)).toBe(100);
  });

  it('let a head follow its own tail closely, unless the tail stays to grow', () => {
    const ring = position('fast', '100,120 120,120 120,100 80,100 80,120 90,120');
    const growing = { ...ring, snakes: [{ ...ring.snakes[0]!, toGrow: 10 }] };
    expect(play(ring, 3).outcome).toBeNull();
    expect(play(growing, 3).outcome?.cause).toBe('self');
  });

  it('jump over nothing, not even a tail that is in the way for one unit of a tick', () => {
    const crossing = '100,100 10,100';
    expect(eventNames(play(position('fast', crossing, '110,20 110,92'), 1))).toEqual([
      'snakeCollision',
    ]);
    expect(eventNames(play(position('fast', crossing, '110,20 110,91'), 1))).toEqual([]);
  });

  describe('with two players', () => {
    for (const speed of SPEEDS) {
      it(`make a head-on crash a tie from any distance and offset, when ${speed}`, () => {
        for (let gap = 0; gap < 7; gap++) {
          for (const y of [91, 100, 109]) {
            const rival = `${210 + gap},${y} ${300 + gap},${y}`;
            const { outcome } = play(position(speed, '200,100 110,100', rival), 10);
            expect(outcome).toEqual({ result: 'tie', winner: null, cause: 'headOn' });
          }
        }
      });
    }

    it('let snakes pass side by side, touching', () => {
      expect(play(position('fast', '200,100 110,100', '220,110 310,110'), 50).outcome).toBeNull();
    });

    it('make two deaths in one tick a tie, even a unit apart', () => {
      const { outcome } = play(position('fast', '100,5 100,95', '300,7 300,97'), 1);
      expect(outcome).toEqual({ result: 'tie', winner: null, cause: 'bothCrashed' });
    });

    it('give the win to the survivor of the tick', () => {
      const { outcome } = play(position('fast', '100,5 100,95', '300,8 300,98'), 1);
      expect(outcome).toEqual({ result: 'won', winner: 1, cause: 'wall' });
    });

    it("kill only the snake that runs into the other's side", () => {
      const played = play(position('normal', '200,80 200,170', '188,100 98,100'), 5);
      expect(played.outcome).toEqual({ result: 'won', winner: 0, cause: 'snake' });
      expect(played.events).toEqual([
        { name: 'snakeCollision', player: 1, at: { x: 196, y: 100 } },
      ]);
    });
  });
});
