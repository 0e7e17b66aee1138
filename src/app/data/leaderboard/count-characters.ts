/** Counts characters as a reader does, so that a letter with accents or a joined emoji is one. */

/** A flag, or else any code point with its marks, skin tone, tags and whatever is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:\u200d\p{ExtPict}|[\p{M}\p{EMod}\p{Gr_Ext}]|\u200d)*/gsu;

export function countCharacters(text: string): number {
  // Firefox has no segmenter before version 125.
  const { Segmenter } = Intl as Partial<typeof Intl>;
  return [...(Segmenter ? new Segmenter().segment(text) : text.matchAll(CHARACTER))].length;
}
