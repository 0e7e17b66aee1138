/** When a run was played, in the player's own locale and time zone. */

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

export const dayOf = (time: number): string => DAY.format(time);
export const timeOf = (time: number): string => TIME.format(time);
