import type { Random } from '../../assets-gen/random.ts';
import type { Scene } from './scene.ts';
import { writeEnding, writeStory } from './story.ts';
import { writeTitle } from './title.ts';

/** Writes a game's three texts. */
export type Teller = Record<'title' | 'story' | 'ending', (scene: Scene, random: Random) => string>;

export const QUEST_TELLER: Teller = { title: writeTitle, story: writeStory, ending: writeEnding };

export const BATTLE_TELLER: Teller = {
  title: (scene, random) => writeTitle({ ...scene, isBattle: true }, random),
  story: (scene, random) => writeStory({ ...scene, isBattle: true }, random),
  ending: writeEnding,
};
