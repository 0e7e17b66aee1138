/** Numbers as the player's locale writes them. */
import { LOCALE } from '../language/locale';

const PLAIN = new Intl.NumberFormat(LOCALE);

/** "1,024" in English and "1.024" in German. A seed or a year is not a quantity, and stays as it is. */
export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return options ? value.toLocaleString(LOCALE, options) : PLAIN.format(value);
}

/** With exactly this many decimals. */
export function formatDecimal(value: number, decimals: number): string {
  return formatNumber(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}
