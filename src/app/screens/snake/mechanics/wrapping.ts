/** Wrapping edges on the page: a dashed rim. */
import { wrapping } from '@games/snake/mechanics/wrapping';
import mdiBorderNoneVariant from '@mdi/svg/svg/border-none-variant.svg';
import { defineMixableUi } from './mechanic-ui';

export const wrappingUi = defineMixableUi({
  rules: wrapping,
  name: 'Edges',
  noun: 'wrapping edges',
  sentence: 'Edges wrap.',
  picture: mdiBorderNoneVariant,
  group: 'Board',
  options: { solid: 'Solid', wrap: 'Wrap' },
  rim: 'dashed',
});
