/** Every score board. Each is the top ten of one mode at one speed. */
import { CLASSIC_SPEEDS } from '@app/screens/snake/speeds';
import { CATALOGUE, type CatalogueEntry } from './catalogue';

export interface ScoreBoard {
  /** Stable: it is part of storage keys and of the names of exported files. */
  readonly id: string;
  readonly title: string;
}

export function boardsOf({ id, title, boards }: CatalogueEntry): ScoreBoard[] {
  if (boards === 'none') return [];
  if (boards === 'one') return [{ id, title }];
  return Object.entries(boards).map(([speed, label]) => ({
    id: `${id}-${speed}`,
    title: `${title} · ${label}`,
  }));
}

export const DEFAULT_SCORE_BOARD: ScoreBoard = {
  id: 'classic-normal',
  title: `${$localize`Classic`} · ${CLASSIC_SPEEDS.normal}`,
};

export const SCORE_BOARDS: readonly ScoreBoard[] = CATALOGUE.flatMap(boardsOf);
