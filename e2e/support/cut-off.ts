/** Finds words that a player cannot read whole, and words that are not translated. */
import type { Page } from '@playwright/test';

/** It is sent to the page as source text, so it can use nothing from outside its own body. */
function findFaults(untranslated: string): string[] {
  const SLACK = 1.5;
  const ancestorsOf = (element: Element | null): Element[] =>
    element ? [element, ...ancestorsOf(element.parentElement)] : [];
  const isWithin = (line: DOMRect, { left, right }: DOMRect) =>
    line.left > left - SLACK && line.right < right + SLACK;
  // A line's box is taller than its letters.
  const isBetween = ({ top, bottom, height }: DOMRect, frame: DOMRect) =>
    top + height / 4 > frame.top && bottom - height / 4 < frame.bottom;

  function cutBy(line: DOMRect, parent: Element): Element | undefined {
    let [scrollsAcross, scrollsDown, isPlaced] = [false, false, false];
    for (const box of ancestorsOf(parent)) {
      const { overflowX, overflowY, display, position } = getComputedStyle(box);
      if (display === 'contents' || display === 'inline') continue;
      const isButton = !isPlaced && box.matches('button, .mdc-button');
      // The page and its panels scroll down, but only a list that is made for it scrolls across.
      scrollsAcross ||= overflowX === 'auto' && !box.matches('main, .panel, mat-dialog-content');
      scrollsDown ||= overflowY === 'auto';
      const frame = box.getBoundingClientRect();
      const holdsAcross = isButton || overflowX !== 'visible' || box === document.body;
      if (holdsAcross && !scrollsAcross && !isWithin(line, frame)) return box;
      const holdsDown = isButton || overflowY !== 'visible';
      if (holdsDown && !scrollsDown && !isBetween(line, frame)) return box;
      if (position === 'fixed') break;
      isPlaced ||= position === 'absolute';
    }
    return undefined;
  }

  const isForEyes = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    ancestorsOf(element).every((box) => {
      const { position, width } = getComputedStyle(box);
      return position !== 'absolute' || width !== '1px';
    });
  const isEnglish = (text: string) => !!untranslated && new RegExp(untranslated, 'u').test(text);

  const faults: string[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [text, parent] = [node.textContent!.trim(), node.parentElement!];
    if (!text || parent.closest('noscript, style, [lang]:not(html)')) continue;
    if (isEnglish(text)) faults.push(`“${text}” is not translated.`);
    if (!isForEyes(parent)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const box = [...range.getClientRects()].map((line) => cutBy(line, parent)).find(Boolean);
    if (box) faults.push(`“${text}” is cut off by ${box.localName}.${box.classList[0] ?? ''}.`);
  }
  for (const name of ['aria-label', 'title', 'alt', 'placeholder']) {
    const texts = [...document.querySelectorAll(`[${name}]`)].map((one) => one.getAttribute(name)!);
    faults.push(
      ...texts.filter(isEnglish).map((text) => `The ${name} “${text}” is not translated.`),
    );
  }
  return [...new Set(faults)];
}

/** One sentence for each fault. A text that matches `untranslated` is one too. */
export const wordFaults = (page: Page, untranslated?: RegExp): Promise<string[]> =>
  page.evaluate(`(${String(findFaults)})(${JSON.stringify(untranslated?.source ?? '')})`);
