import type { Entry } from '../sense.ts';

const character = (id: string, names: string): Entry => ({
  sense: { is: 'thing', id, standIn: true },
  en: names,
  vi: names,
});

/** Other people's characters, which are never drawn. Something of our own stands in, under the maker's word. */
export const CHARACTERS: readonly Entry[] = [
  character('superhero', 'spiderman, spider man, batman, superman, iron man, ironman, wonder woman, captain america'),
  character('princess', 'elsa, cinderella, rapunzel, snow white, moana, barbie'),
  character('wizard', 'harry potter, gandalf'),
  character('ogre', 'shrek, hulk'),
  character('mouse', 'pikachu, mickey, mickey mouse'),
  character('cat', 'hello kitty, garfield, doraemon'),
  character('dog', 'bluey, snoopy, scooby doo, paw patrol'),
  character('pig', 'peppa, peppa pig'),
  character('sponge', 'spongebob'),
  character('walking-mushroom', 'goomba'),
  character('dragon', 'bowser'),
];
