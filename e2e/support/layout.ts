/** Finds what a finger cannot see or reach. */
import type { Page } from '@playwright/test';

/** It is sent to the page as source text, so it can use nothing from outside its own body. */
function findFaults(): string[] {
  const all = (selector: string) =>
    [...document.querySelectorAll(`main :is(${selector})`)].filter((one) => one.checkVisibility());
  const fits = (element: Element, frame: Element) => {
    const [inner, outer] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
    const margins = [inner.left - outer.left, outer.right - inner.right];
    return Math.min(...margins, inner.top - outer.top, outer.bottom - inner.bottom) > -1;
  };
  const scrollerOf = ({ parentElement: parent }: Element): Element | null => {
    if (!parent) return null;
    return getComputedStyle(parent).overflowY === 'auto' ? parent : scrollerOf(parent);
  };
  const isWhole = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    const isUncovered = element.contains(onTop) || !!onTop?.contains(element);
    return isUncovered && fits(element, scrollerOf(element)!) && fits(element, document.body);
  };
  // A swipe on the game steers, so only a box within it that lets a finger pan can be scrolled.
  const canBeReached = (element: Element) => {
    const scroller = scrollerOf(element)!;
    if (scroller.matches('main') || getComputedStyle(scroller).touchAction === 'none')
      return isWhole(element);
    element.scrollIntoView({ block: 'center' });
    const isReached = isWhole(element);
    scroller.scrollTop = 0;
    return isReached;
  };
  const gapBefore = (element: Element) =>
    element.getBoundingClientRect().left -
    element.previousElementSibling!.getBoundingClientRect().right;
  const main = document.querySelector('main')!;
  const name = (element: Element) => element.ariaLabel ?? element.textContent.trim();
  return [
    ...(main.scrollHeight > main.clientHeight ? ['The page scrolls.'] : []),
    ...all('app-arena .frame')
      .filter((board) => !fits(board, main))
      .map(() => 'The board is not whole.'),
    ...all('app-arena .field')
      .filter(({ clientHeight }) => clientHeight < 100)
      .map(({ clientHeight }) => `The board is only ${clientHeight} px high.`),
    ...all('app-status-bar dl')
      .filter((figures) => !fits(figures, figures.closest('app-arena')!))
      .map(() => 'The figures spill out.'),
    ...all('app-status-bar div + div')
      .filter((figure) => gapBefore(figure) < 4)
      .map((figure) => `${name(figure)} touches the figure before it.`),
    ...all('[data-phase="ready"] .panel')
      .filter((panel) => !isWhole(panel.querySelector('.touch')!))
      .map(() => 'The touch instructions are hidden.'),
    ...all('button, a, input')
      .filter((control) => !canBeReached(control))
      .map((control) => `${name(control)} is out of reach.`),
    ...all('.mdc-button__label')
      .filter((label) => !fits(label, label.parentElement!))
      .map((label) => `${name(label)} spills out of its button.`),
  ];
}

/** A function in the page that gives one sentence for each fault of the layout. */
export const faultFinder = (page: Page) =>
  page.evaluateHandle<typeof findFaults>(`(${String(findFaults)})`);
