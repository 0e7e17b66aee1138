import { namesInWords } from './names';

const SPANISH = new Map([
  ['Fox', 'Zorro'],
  ['Cat', 'Gato'],
]);
const given = (name: string) => ({ name, isTyped: false });
const typed = (name: string) => ({ name, isTyped: true });

describe('the names of a party’s players', () => {
  it('are translated where the app gave them, and not where they were typed', () => {
    const names = [given('Fox'), typed('Cat'), given('Al')];
    expect(namesInWords(names, SPANISH)).toEqual(['Zorro', 'Cat', 'Al']);
  });

  it('stay apart where one player has typed the translation of another’s', () => {
    expect(namesInWords([given('Fox'), typed('Zorro')], SPANISH)).toEqual(['Fox', 'Zorro']);
  });
});
