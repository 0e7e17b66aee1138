import { builtInWordsOf } from './built-in-words';
import { goalSentence, hintOf, nameOf } from './level-words';
import { SAMPLE_LEVEL } from './sample-level';

describe('the words of a level', () => {
  it('are messages for the sample, with the same English', () => {
    const { name, hint } = SAMPLE_LEVEL;
    expect(builtInWordsOf(SAMPLE_LEVEL)).toEqual(jasmine.objectContaining({ name, hint }));
  });

  it('stay as a player wrote them, even under the name of a built-in level', () => {
    for (const name of ['First bite', 'constructor']) {
      const level = { name, hint: 'Mine.' };
      expect(builtInWordsOf(level)).toBeUndefined();
      expect([nameOf(level), hintOf(level)]).toEqual([name, 'Mine.']);
    }
  });

  it('name a nameless level, and keep the number of its copy', () => {
    const names = ['', 'Untitled level (2)'].map((name) => nameOf({ name, hint: '' }));
    expect(names).toEqual(['Untitled level', 'Untitled level (2)']);
  });

  it('count the foods of its goal', () => {
    const goals = [1, 2].map((count) => goalSentence({ goal: { kind: 'eat', count } }));
    expect(goals).toEqual(['Eat one food.', 'Eat 2 foods.']);
  });
});
