import { DEFENDERS } from '../../kinds/tower-defense/read/cast.ts';
import { has, is, type Word } from './cue.ts';
import { pictureOf } from './nouns.ts';
import type { Scene } from './scene.ts';

/** Whether a newcomer is built beside the road, if nothing else is said of it. */
export function isBuilt(picture: string | undefined, { kind }: Scene): boolean {
  return kind === 'tower-defense' && picture !== undefined && (DEFENDERS.test(picture) || picture.endsWith('tower'));
}

/** Makes one word of "wizard towers" and "tháp pháp sư". */
export function joinTowers(words: readonly Word[]): Word[] {
  const isTower = (word: Word | undefined): boolean =>
    is(word, 'noun') && word?.role === 'tower' && !word.phrase && !word.sort;
  const joined: Word[] = [];
  for (const [at, word] of words.entries()) {
    const last = joined.at(-1);
    // "Thêm tháp bắn cung" asks for a tower, and not for what the others fire.
    if (isTower(last) && /^b[aắ]n$/i.test(word.text) && words[at + 1]?.phrase && has(joined, 'add')) continue;
    const thing = last && [last, word].find((each) => pictureOf(each) && !each.role);
    if (!last || !thing || !(isTower(last) || isTower(word))) joined.push(word);
    else {
      const member = thing.member?.role === 'tower' ? thing.member : undefined;
      joined[joined.length - 1] = { ...thing, role: 'tower', member, start: last.start, end: word.end };
    }
  }
  return joined;
}
