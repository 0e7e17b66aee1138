/** Wrapping edges on the page: a dashed rim. */
import { wrapping } from '@games/snake/mechanics/wrapping';
import { defineMixableUi } from './mechanic-ui';

export const wrappingUi = defineMixableUi({
  rules: wrapping,
  name: $localize`No edges`,
  sentence: $localize`Leave by one edge and come back by the other.`,
  group: 'board',
  rim: 'dashed',
});
