import { formatNumber } from '@app/shared/formatting/numbers';
import { LANGUAGE } from '@app/shared/language/locale';

/** Points as a list shows them. In English they are plain digits, which is a stable hook. */
export function pointsText(points: number): string {
  return LANGUAGE === 'en' ? String(points) : formatNumber(points);
}
