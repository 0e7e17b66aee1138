import { Component, signal } from '@angular/core';
import { TestBed, type ComponentFixture } from '@angular/core/testing';
import { CoverService } from '../cover/cover.service';
import { FocusHome } from './focus-home';
import { OfferFocus } from './offer-focus';

@Component({
  imports: [FocusHome, OfferFocus],
  template: `
    <div id="board" appFocusHome [exceptWithin]="result"></div>
    <button id="mute">Mute</button>
    <form #result>
      <input id="name" aria-label="Name" />
      <button id="again" type="button" [appOfferFocus]="isOffered()">Play again</button>
    </form>
  `,
})
class Page {
  readonly isOffered = signal(false);
}

describe('the focus', () => {
  let fixture: ComponentFixture<Page>;

  const focused = () => document.activeElement!.id;
  const focus = (id: string) => document.getElementById(id)!.focus();

  function click(id: string, clicks = 1) {
    focus(id);
    document.activeElement!.dispatchEvent(
      new MouseEvent('click', { bubbles: true, detail: clicks }),
    );
    return focused();
  }

  async function offer() {
    fixture.componentInstance.isOffered.set(true);
    await fixture.whenStable();
    return focused();
  }

  beforeEach(async () => {
    fixture = TestBed.createComponent(Page);
    await fixture.whenStable();
  });

  it('goes home after a pointer clicks a button', () => {
    expect(click('mute')).toBe('board');
  });

  it('stays on a button that a key pressed, and on one in the excepted part', () => {
    expect([click('mute', 0), click('again')]).toEqual(['mute', 'again']);
  });

  it('is not taken from whatever covers the page', () => {
    TestBed.inject(CoverService).add();
    expect(click('mute')).toBe('mute');
  });

  it('goes from its home to a button that it is offered to', async () => {
    focus('board');
    expect(await offer()).toBe('again');
  });

  it('comes back to the button on offer after a click elsewhere, until the offer ends', async () => {
    await offer();
    expect([click('mute'), click('board')]).toEqual(['again', 'again']);
    fixture.componentInstance.isOffered.set(false);
    await fixture.whenStable();
    expect(click('mute')).toBe('board');
  });

  it('stays where the player has put it when it is offered', async () => {
    focus('name');
    expect(await offer()).toBe('name');
  });
});
