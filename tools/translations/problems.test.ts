import assert from 'node:assert/strict';
import { test } from 'node:test';
import { problemsIn } from './problems';

const POINTS = '{name} has {count, plural, one {# point} other {# points}}.';
const LINK = 'See {$START_LINK}{$title}{$CLOSE_LINK}.';

const check = (english: string, text: string, language = 'de'): string =>
  problemsIn(language, { 1: text }, { 1: english }).join('\n');

await test('a translation may move placeholders, and have its own plural forms', () => {
  assert.equal(check(LINK, '{$START_LINK}{$title}{$CLOSE_LINK} ansehen.'), '');
  assert.equal(check(POINTS, '{count, plural, other {{name}は#点}}', 'ja'), '');
  assert.equal(check(POINTS, '{name}: {count}'), '');
});

await test('a missing, an empty and a left-over translation are problems', () => {
  assert.match(problemsIn('de', {}, { 1: 'Play' }).join(), /de.json, 1 “Play”: It is not transl/);
  assert.match(check('Play', ' '), /not translated/);
  assert.match(problemsIn('de', { 2: 'Alt' }, {}).join(), /no such message/);
});

await test('a placeholder that is renamed, dropped or added is a problem', () => {
  assert.match(check('Rank {$rank}', 'Platz {$platz}'), /must have the placeholders/);
  assert.match(check('Rank {$rank}', 'Platz'), /must have the placeholders/);
  assert.match(check('Rank', 'Platz {$rank}'), /must have the placeholders/);
  assert.match(check(POINTS, '{count, plural, one {#} other {#}}'), /must have the placeholders/);
});

await test('a plural must have every form of its language', () => {
  assert.match(check(POINTS, POINTS, 'pl'), /lacks many, few/);
  assert.match(check(POINTS, POINTS, 'ar'), /lacks zero, two, few, many/);
});

await test('broken syntax is a problem', () => {
  assert.match(check(POINTS, '{name} {count, plural, one {#} other {#}'), /brace/);
  assert.match(check(LINK, '{$CLOSE_LINK}{$title}{$START_LINK}'), /not nested/);
  assert.match(check('{$a} {count}', '{$a} {count}', 'en'), /from icu\(\)/);
});
