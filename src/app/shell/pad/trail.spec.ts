import { withVisit } from './trail';

describe('the trail of pages', () => {
  it('has each page once, at its latest address, and shortens on the way back', () => {
    const visits = ['/menu', '/custom', '/custom?ice=1', '/play/custom?ice=1'];
    const trail = visits.reduce(withVisit, []);
    expect(trail).toEqual(['/menu', '/custom?ice=1', '/play/custom?ice=1']);
    expect(withVisit(trail, '/menu')).toEqual(['/menu']);
  });
});
