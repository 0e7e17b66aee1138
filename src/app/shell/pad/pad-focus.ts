/** Moves the focus over an ordinary page, as a D-pad asks. */
import { nearest, nearestInNextRow } from '@app/shared/focus/nearest';
import type { Direction } from '@engine/geometry';

/** A text field is left out, because a gamepad cannot type. */
const CONTROLS =
  'a[href], button, summary, input:is([type=radio], [type=checkbox], [type=range]), [role=menuitem], [data-pad-control]';
/** The parts that are crossed before the focus leaves them, since each may scroll by itself. */
const REGIONS = '[data-pad-region], main, nav';
/** Such a part is laid out in rows, of which up and down skip none. */
const ROWS = '[data-pad-region]';
const BAR = '[role=banner]';
const RING = 'pad-focus';

function controlsIn(area: Element): HTMLElement[] {
  return [...area.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) =>
      control.offsetWidth > 0 &&
      !control.matches(':disabled, [aria-disabled=true], [inert] *, details:not([open]) > div *') &&
      getComputedStyle(control).visibility === 'visible',
  );
}

/** A dialog or a menu keeps the focus to itself. */
function frontOf(page: Document): Element {
  const covers = page.querySelectorAll('[role=dialog], [role=alertdialog], [role=menu]');
  return [...covers].at(-1) ?? page.body;
}

export function focusedControl(page: Document): HTMLElement | undefined {
  return controlsIn(frontOf(page)).find((control) => control === page.activeElement);
}

function firstControl(page: Document): HTMLElement | undefined {
  const controls = controlsIn(frontOf(page));
  const isInSight = (control: HTMLElement): boolean => control.getBoundingClientRect().top > 0;
  const inPage = controls.filter((control) => control.closest('main') && isInSight(control));
  return inPage.find((control) => control.matches('[data-pad-start]')) ?? inPage[0] ?? controls[0];
}

function nextControl(from: HTMLElement, direction: Direction): HTMLElement | undefined {
  const front = frontOf(from.ownerDocument);
  const region = from.closest(REGIONS) ?? front;
  const areas = [region, region.closest('main') ?? front, front];
  const nearestIn = (area: Element): HTMLElement | undefined => {
    const controls = controlsIn(area);
    if (direction === 'left' || direction === 'right') {
      // The toolbar is entered and left only by up and down.
      const beside = controls.filter((control) => control.closest(BAR) === from.closest(BAR));
      return nearest(from, beside, direction);
    }
    return (area.matches(ROWS) ? nearestInNextRow : nearest)(from, controls, direction);
  };
  return areas.map(nearestIn).find(Boolean);
}

function slide(slider: HTMLInputElement, direction: 'left' | 'right'): void {
  const onward = getComputedStyle(slider).direction === 'rtl' ? 'left' : 'right';
  slider.stepUp(direction === onward ? 1 : -1);
  for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type, { bubbles: true }));
}

/** A browser does not count a gamepad as a reason to show the focus, so the ring is drawn here. */
function focus(control: HTMLElement): void {
  control.classList.add(RING);
  control.addEventListener('blur', () => control.classList.remove(RING), { once: true });
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function moveFocus(page: Document, direction: Direction): void {
  const from = focusedControl(page);
  const isSlider = from instanceof HTMLInputElement && from.type === 'range';
  if (isSlider && (direction === 'left' || direction === 'right')) {
    slide(from, direction);
    return;
  }
  const next = from ? nextControl(from, direction) : firstControl(page);
  if (next) focus(next);
}
