import { TestBed } from '@angular/core/testing';
import mdiPause from '@mdi/svg/svg/pause.svg';
import { Icon } from './icon';

describe('an icon', () => {
  it('draws the path of its file, and not its id', async () => {
    const fixture = TestBed.createComponent(Icon);
    fixture.componentRef.setInput('svg', mdiPause);
    await fixture.whenStable();
    const { x, y, width, height } = fixture.nativeElement.querySelector('path').getBBox();
    expect([x, y, width, height]).toEqual([6, 5, 12, 14]);
  });
});
