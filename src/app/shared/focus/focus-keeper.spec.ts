import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { TestBed, type ComponentFixture } from '@angular/core/testing';
import { FocusKeeper } from './focus-keeper';

@Component({
  imports: [FocusKeeper],
  template: `
    <section appFocusKeeper>
      @if (isShown()) {
        <p><button>Delete</button></p>
      }
    </section>
    <input aria-label="Elsewhere" />
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class Page {
  readonly isShown = signal(true);
}

describe('the focus keeper', () => {
  let fixture: ComponentFixture<Page>;

  const find = (selector: string): HTMLElement => fixture.nativeElement.querySelector(selector);

  async function removeButton() {
    fixture.componentInstance.isShown.set(false);
    await fixture.whenStable();
  }

  beforeEach(async () => {
    fixture = TestBed.createComponent(Page);
    await fixture.whenStable();
    find('button').focus();
  });

  it('lends the focus to the nearest thing that is left', async () => {
    await removeButton();
    expect(document.activeElement).toBe(find('section'));
    find('input').focus();
    expect(find('section').hasAttribute('tabindex')).toBeFalse();
  });

  it('leaves alone a focus that has gone elsewhere', async () => {
    find('input').focus();
    await removeButton();
    expect(document.activeElement).toBe(find('input'));
  });
});
