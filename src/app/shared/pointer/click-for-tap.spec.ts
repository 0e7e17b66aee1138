import { clickForTap } from './click-for-tap';

describe('the click made for a tap', () => {
  it('stands in for the browser’s own, and for no later one', () => {
    const button = document.body.appendChild(document.createElement('button'));
    const clicked = (button.onclick = jasmine.createSpy());
    const browserClick = () => button.dispatchEvent(new MouseEvent('click', { detail: 1 }));
    clickForTap(button);
    browserClick();
    expect(clicked).toHaveBeenCalledTimes(1);
    button.dispatchEvent(new PointerEvent('pointerdown'));
    browserClick();
    expect(clicked).toHaveBeenCalledTimes(2);
    button.remove();
  });
});
