import { expect, test } from 'vitest';
import { Wish } from '../../core/schema/brief-base.ts';
import { searchGallery } from '../../core/suggest/gallery.ts';

const found = (search, language = 'en') => searchGallery(search, language).map(({ id }) => id);

test.each([
  ['fox', 'en', 'fox'],
  ['  The  FOX\n', 'en', 'fox'],
  ['wolves', 'en', 'wolf'],
  ['dino', 'en', 't-rex'],
  ['ice-cream', 'en', 'ice-cream'],
  ['jack o’ lantern', 'en', 'jack-o-lantern'],
  ['giraf', 'en', 'giraffe'],
  ['elefant', 'en', 'elephant'],
  ['dargon', 'en', 'dragon'],
  ['big pink dragon', 'en', 'dragon'],
  ['🐱', 'en', 'cat'],
  ['❤️', 'en', 'heart'],
  ['cáo', 'en', 'fox'],
  ['cáo'.normalize('NFD'), 'vi', 'fox'],
  ['cà rốt', 'vi', 'carrot'],
  ['ca rot', 'vi', 'carrot'],
  ['con vịt', 'vi', 'duck'],
  ['khungg long', 'vi', 't-rex'],
  ['dưa hấu', 'vi', 'watermelon'],
  ['dừa', 'vi', 'coconut'],
  ['dứa', 'vi', 'pineapple'],
  ['penguin', 'vi', 'penguin'],
])('"%s" (%s) finds %s first', (search, language, id) => {
  expect(found(search, language)[0]).toBe(id);
});

test.each(['zzzzqq', '???', '(.*', '\u0301'])('"%s" finds nothing', (search) => {
  expect(found(search)).toEqual([]);
});

test('with no words it lists everything, and each can be picked in both languages', () => {
  const all = searchGallery('', 'en');
  expect(all.length).toBeGreaterThan(1300);
  const wishes = all.flatMap(({ id, names }) => Object.values(names).map((name) => ({ art: { id }, name })));
  expect(wishes.filter((wish) => !Wish.safeParse(wish).success)).toEqual([]);
});

test.each(['en', 'vi'])('each picture is the first for the name under it, in %s', (language) => {
  const sample = searchGallery('', language).filter((_, index) => index % 9 === 0);
  expect(sample.filter(({ id, names }) => found(names[language], language)[0] !== id)).toEqual([]);
});
