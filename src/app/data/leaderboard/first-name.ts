/** The name of a player who has given none. It is stored so in every language: see `shownName`. */
export const FIRST_NAME = 'Player';
