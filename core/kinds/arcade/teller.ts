import type { Wish } from '../../schema/brief-base.ts';
import type { Language } from '../../schema/vocabulary.ts';
import { common, plural } from '../../theme/grammar.ts';
import { called, calledInVietnamese, isNamedFoe, PLACE_WORDS, type Scene } from '../../theme/scene.ts';
import { LONGEST_LINE, upperFirst } from '../../theme/story.ts';
import { QUEST_TELLER, type Teller } from '../../theme/teller.ts';
import { LONGEST_TITLE } from '../../theme/title.ts';

/**
 * Patterns for a game's texts, parted by `|`. One is passed over if it is too long, or if a `{slot}` has nobody to
 * fill it. Stories and endings take the first that is left, and titles any.
 * A pickup may be anything, so it never qualifies a noun: "bong bóng cá", fish bubbles, means a fish's bladder.
 */
export type Tale = Record<Language, Record<keyof Teller, string>>;

/** A slot with a capital is written as in a title. */
function slotsOf(scene: Scene): Record<string, string | undefined> {
  const { language, hero, friend, boss } = scene;
  const isEnglish = language === 'en';
  const [noun, where, , viNoun, viWhere] = PLACE_WORDS[scene.place];
  const one = (wish?: Wish): string | undefined => wish && (isEnglish ? called : calledInVietnamese)(wish);
  const titled = (wish?: Wish): string | undefined => wish && (isEnglish ? wish.name : common(wish.name));
  const several = (wish?: Wish): string | undefined => (wish && isEnglish ? plural(wish.name) : titled(wish));
  const group = (wish?: Wish): string | undefined => wish && common(several(wish) ?? '');
  const [pickup, enemy, tower] = [scene.pickups[0], scene.enemies[0], scene.towers?.[0]];
  const mob = (wish?: Wish): string | undefined =>
    wish && (isNamedFoe(wish, language) ? wish.name : `${isEnglish ? 'the' : 'lũ'} ${group(wish)}`);
  return {
    hero: hero.name,
    "hero's": hero.name.endsWith('s') ? `${hero.name}'` : `${hero.name}'s`,
    Place: isEnglish ? noun : viNoun,
    where: isEnglish ? where : viWhere,
    Pickups: several(pickup),
    pickups: group(pickup),
    Enemies: several(enemy),
    enemies: mob(enemy),
    dangers: mob(enemy) ?? (scene.hazards[0] && `${isEnglish ? 'the ' : ''}${group(scene.hazards[0])}`),
    Towers: several(tower),
    towers: group(tower),
    friend: one(friend),
    boss: one(boss),
  };
}

export function tellerOf(taleOf: (scene: Scene) => Tale): Teller {
  const lines = (text: keyof Teller, scene: Scene, longest: number): string[] => {
    const slots = slotsOf(scene);
    const slot = /\{([^}]+)\}/g;
    return taleOf(scene)
      [scene.language][text].split('|')
      .filter((pattern) => [...pattern.matchAll(slot)].every(([, name = '']) => slots[name]))
      .map((pattern) => upperFirst(pattern.trim().replace(slot, (_, name) => slots[name] ?? '')))
      .filter((line) => line.length <= longest);
  };
  return {
    title(scene, random) {
      const titles = lines('title', scene, LONGEST_TITLE);
      return titles.length > 0 ? random.pick(titles) : scene.hero.name;
    },
    story: (scene, random) => lines('story', scene, LONGEST_LINE)[0] ?? QUEST_TELLER.story(scene, random),
    ending: (scene, random) => lines('ending', scene, LONGEST_LINE)[0] ?? QUEST_TELLER.ending(scene, random),
  };
}
