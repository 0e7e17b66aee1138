import { expectPicture, fromPicture, step, version1, withSnake } from '../testing/picture';

describe('a head that follows a snake that crashes', () => {
  it('takes the tail’s cell from it, and is not harmed', () => {
    const crashed = step(fromPicture('t > y x E #'));
    expectPicture(crashed, '. t > y E #');
    expect(crashed.state.snakes.map(({ body, crash }) => [body.length, crash])).toEqual([
      [2, null],
      [2, 'wall'],
    ]);
  });

  it('may leave it only its head', () => {
    const crashed = step(fromPicture('t > y E #'));
    expectPicture(crashed, '. t > E #');
    expect(crashed.state.snakes[1]!.body).toEqual([{ x: 3, y: 0 }]);
  });

  it('crashes into one that is only a head', () => {
    const crashed = step(fromPicture('t > E #'));
    expectPicture(crashed, 't > E #');
    expect(crashed.state.snakes.map(({ crash }) => crash)).toEqual(['snake', 'wall']);
  });

  it('still follows one that is only a head and moves on', () => {
    expectPicture(step(fromPicture('t > E .')), '. t > E');
  });

  it('takes nothing from a tail that was staying anyway', () => {
    expectPicture(step(withSnake(fromPicture('t > y E #'), { toGrow: 1 }, 1)), 't > y E #');
  });

  it('shared the cell with it in version 1', () => {
    const [follower, crashed] = version1.step(fromPicture('t > y E #'), []).state.snakes;
    expect(crashed!.body).toContain(follower!.body[0]!);
  });
});
