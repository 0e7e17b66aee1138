import { ChangeDetectionStrategy, Component } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { ArrowKeys } from './arrow-keys';

@Component({
  imports: [ArrowKeys],
  template: '<div appArrowKeys><button>1</button><button>2</button><button>3</button></div>',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class Row {}

describe('the arrow keys in a row of buttons', () => {
  for (const direction of ['ltr', 'rtl']) {
    it(`move the way that they point, on an ${direction} page`, async () => {
      const fixture = TestBed.createComponent(Row);
      const host: HTMLElement = fixture.nativeElement;
      host.dir = direction;
      await fixture.whenStable();
      const middle = host.querySelectorAll('button').item(1);
      const sideAfter = (key: string) => {
        middle.focus();
        middle.dispatchEvent(new FocusEvent('focusin', { bubbles: true }));
        middle.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        const { left } = document.activeElement!.getBoundingClientRect();
        return Math.sign(left - middle.getBoundingClientRect().left);
      };
      expect(['ArrowLeft', 'ArrowRight'].map(sideAfter)).toEqual([-1, 1]);
    });
  }
});
