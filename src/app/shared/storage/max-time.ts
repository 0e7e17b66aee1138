/** The last moment that a `Date` can hold, in milliseconds since 1970. */
export const MAX_TIME = 8.64e15;
