/** Wrapping edges on the page: a dashed rim. */
import { wrapping } from '@games/snake/mechanics/wrapping';
import { defineMixableUi } from './mechanic-ui';

export const wrappingUi = defineMixableUi({
  rules: wrapping,
  name: 'No edges',
  noun: 'wrapping edges',
  sentence: 'Leave by one edge and come back by the other.',
  group: 'Board',
  rim: 'dashed',
});
