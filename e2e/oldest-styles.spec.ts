/** The style sheets must work in Safari 16.4, Firefox 115 and Chrome 111. */
import { builtSheets } from './support/built-styles';
import { expect, test } from './support/test';

/** All three have these. Look a new one up in MDN's compatibility data before adding it. */
const KNOWN_FUNCTIONS = new Set(
  `calc circle clamp color-mix conic-gradient cubic-bezier drop-shadow format grayscale hsl inset is lang linear-gradient max
  min minmax not nth-child nth-last-child polygon radial-gradient rect repeat repeating-conic-gradient
  repeating-linear-gradient rgb rgba rotate scale scale3d scaleX scaleY translate translate3d
  translateX translateY translateZ var where`.split(/\s+/),
);
const KNOWN_AT_RULES = new Set(['container', 'font-face', 'keyframes', 'layer', 'media']);

const TOO_NEW: Readonly<Record<string, RegExp>> = {
  'native nesting': /&|(^|[{}])\s*[^@\s{}][^{}]*\{[^{}]*\{/,
  'a relative colour': /(rgb|hsl)a?\(from /,
  'a unit of line height': /\dr?lh\b/,
  subgrid: /\bsubgrid\b/,
  'a newer selector': /:(popover-open|user-(in)?valid|open)\b/,
  'a newer property':
    /[{;]\s*(anchor-name|content-visibility|field-sizing|transition-behavior|view-transition-name|zoom):/,
};
const NEED_A_PREFIX = ['backdrop-filter', 'mask', 'mask-image', 'user-select'];

/** Material uses `:has()` only to adjust the room for an icon, and the like. */
const MATERIALS_HAS = /(\.mat-mdc-[^{}:,]*)(:not\()?:has\((?![^)]*app-)/g;
const GUARDED = /@supports[^{]*\{([^{}]*\{[^{}]*\})*\s*\}/g;
const KEYFRAMES = /@keyframes[^{]*\{([^{}]*\{[^{}]*\})*\s*\}/g;
const TEXTS = /\/\*.*?\*\/|url\("[^"]*"\)|url\([^)]*\)/gs;

function tooNewIn(sheet: string): string[] {
  const css = sheet.replace(TEXTS, '').replace(GUARDED, '').replace(MATERIALS_HAS, '$1$2:is(');
  const names = (pattern: RegExp) => Array.from(css.matchAll(pattern), ([, name]) => name!);
  const lacksPrefix = (property: string) =>
    names(new RegExp(`[{;]\\s*(${property}):`, 'g')).length >
    names(new RegExp(`(-webkit-${property}):`, 'g')).length;
  const rules = css.replace(KEYFRAMES, '');
  return [
    ...names(/(?<![@\w-])([\w-]+)\(/g).filter((name) => !KNOWN_FUNCTIONS.has(name)),
    ...names(/@([\w-]+)/g).filter((name) => !KNOWN_AT_RULES.has(name)),
    ...Object.keys(TOO_NEW).filter((feature) => TOO_NEW[feature]!.test(rules)),
    ...NEED_A_PREFIX.filter(lacksPrefix),
  ];
}

test('the built styles use nothing that the oldest browsers lack, outside of @supports', () => {
  const sheets = builtSheets();
  expect(sheets.join()).toContain('--board-pattern:');
  expect(sheets.join()).toContain('app-stacker-stage');
  const found = sheets.flatMap((css) => tooNewIn(css).map((use) => `${use}: ${css.slice(0, 60)}`));
  expect([...new Set(found)]).toEqual([]);
});

test('the check finds each kind of feature that is too new', () => {
  const samples = {
    'a{color:light-dark(red,blue)}': 'light-dark',
    'a:has(b){top:0}': 'has',
    'a{--side:round(down,1em,1px)}': 'round',
    'a{top:0;b{top:0}}': 'native nesting',
    '@starting-style{a{top:0}}': 'starting-style',
    'a{user-select:none}': 'user-select',
  };
  for (const [css, feature] of Object.entries(samples)) expect(tooNewIn(css)).toEqual([feature]);
});
