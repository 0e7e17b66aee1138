/** When a run was played, in the player's own locale and time zone. */
import { LOCALE } from '../language/locale';

const DAY = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium' });
const TIME = new Intl.DateTimeFormat(LOCALE, { timeStyle: 'short' });

export const dayOf = (time: number): string => DAY.format(time);
export const timeOf = (time: number): string => TIME.format(time);
