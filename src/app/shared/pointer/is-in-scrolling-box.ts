/** Whether a finger on `element` would scroll a box inside `outer` that has more to show. */
export function isInScrollingBox(element: Element | null, outer: Element): boolean {
  if (!element || element === outer) return false;
  const { overflowY, touchAction } = getComputedStyle(element);
  if (touchAction === 'none') return false;
  const hasMore = overflowY === 'auto' && element.scrollHeight > element.clientHeight;
  return hasMore || isInScrollingBox(element.parentElement, outer);
}
