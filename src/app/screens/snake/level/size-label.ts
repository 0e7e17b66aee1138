import { isolate } from '@app/shared/language/isolate';
import type { Size } from '@engine/geometry';

/** Such as "25×16", with the width first in a line that runs from right to left too. */
export function sizeLabel({ width, height }: Size): string {
  return isolate(`${width}×${height}`);
}
