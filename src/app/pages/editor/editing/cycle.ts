/** Steps round a list. */
import { itemAt } from '@engine/lists';

export function nextIn<Item>(items: readonly Item[], item: Item, step: 1 | -1 = 1): Item {
  return itemAt(items, (items.indexOf(item) + step + items.length) % items.length);
}
