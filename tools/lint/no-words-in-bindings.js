/**
 * Refuses words in a template's expressions, as in `{{ isPaused ? 'Resume' : 'Pause' }}`. They cannot
 * be marked there, and the rule for unmarked text does not see them.
 */

/** A capitalised word, or a word beside a space. Ids, paths and class names have neither. */
const WORDS = /(^|\s)\p{Lu}\p{Ll}|\p{L}{2}\s|\s\p{L}{2}/u;

/**
 * @typedef {{ start: number, end: number }} Span
 * @typedef {{ value?: unknown, text?: string, sourceSpan: Span }} Literal
 */

/** @type {import('eslint').Rule.RuleModule} */
export const noWordsInBindings = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      words: '“{{text}}” cannot be translated here. Use i18n, or $localize in the class.',
    },
  },
  create(context) {
    /** @param {unknown} node */
    const check = (node) => {
      const { value, text = value, sourceSpan } = /** @type {Literal} */ (node);
      if (typeof text !== 'string' || !WORDS.test(text)) return;
      const loc = context.sourceCode.getLocFromIndex(sourceSpan.start);
      context.report({ loc, messageId: 'words', data: { text } });
    };
    return { 'LiteralPrimitive, TemplateLiteralElement': check };
  },
};
