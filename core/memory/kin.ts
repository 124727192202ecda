import type { Bilingual } from '../understand/sense.ts';
import { bare } from '../understand/tokens.ts';
import { eitherSpelling } from './patterns.ts';

/** The words for each relation, the usual one first. A Vietnamese word may stand under two, as "em" does. */
export const KIN: Record<string, Bilingual> = {
  brother: { en: 'brother,bro', vi: 'anh em trai,anh trai,em trai,anh,em' },
  sister: { en: 'sister,sis', vi: 'chị em gái,chị gái,em gái,chị,em' },
  mother: { en: 'mother,mum,mom,mummy,mommy,mama', vi: 'mẹ,má' },
  father: { en: 'father,dad,daddy,papa', vi: 'bố,cha,ba' },
  son: { en: 'son', vi: 'con trai' },
  daughter: { en: 'daughter', vi: 'con gái' },
  child: { en: 'child,kid,baby', vi: 'em bé' },
  grandmother: { en: 'grandmother,grandma,granny,nana,gran', vi: 'bà,bà nội,bà ngoại' },
  grandfather: { en: 'grandfather,grandpa,grandad,granddad', vi: 'ông,ông nội,ông ngoại' },
  grandchild: { en: 'grandchild,grandson,granddaughter', vi: 'cháu' },
  nephew: { en: 'nephew', vi: 'cháu trai' },
  niece: { en: 'niece', vi: 'cháu gái' },
  uncle: { en: 'uncle', vi: 'bác' },
  aunt: { en: 'aunt,auntie', vi: 'dì' },
  cousin: { en: 'cousin', vi: 'anh em họ,anh họ,chị họ,em họ' },
  twin: { en: 'twin,twin brother,twin sister', vi: 'anh em sinh đôi,em sinh đôi' },
  wife: { en: 'wife', vi: 'vợ' },
  husband: { en: 'husband', vi: 'chồng' },
  friend: { en: 'friend,best friend,buddy,pal,bestie,sidekick', vi: 'bạn thân,người bạn,bạn' },
  enemy: { en: 'enemy,rival,nemesis,arch enemy,archenemy', vi: 'kẻ thù,đối thủ' },
  owner: { en: 'owner', vi: 'chủ' },
  neighbour: { en: 'neighbour,neighbor', vi: 'hàng xóm' },
  teacher: { en: 'teacher', vi: 'giáo viên,cô giáo,thầy giáo' },
  pet: { en: 'pet', vi: 'thú cưng' },
};

/** If Tofu is Miso's brother, then Miso is one of these to Tofu. */
export const MUTUAL: Record<string, readonly string[]> = {
  brother: ['brother', 'sister'],
  sister: ['brother', 'sister'],
  mother: ['son', 'daughter', 'child'],
  father: ['son', 'daughter', 'child'],
  son: ['mother', 'father'],
  daughter: ['mother', 'father'],
  child: ['mother', 'father'],
  cousin: ['cousin'],
  twin: ['twin', 'brother', 'sister'],
  wife: ['husband'],
  husband: ['wife'],
  friend: ['friend'],
  enemy: ['enemy'],
  neighbour: ['neighbour'],
};

/** The picture of one of the maker's family, until they are described. */
export const KIN_PICTURES: Record<string, string> = {
  brother: 'boy',
  son: 'boy',
  nephew: 'boy',
  sister: 'girl',
  daughter: 'girl',
  niece: 'girl',
  mother: 'woman',
  wife: 'woman',
  aunt: 'woman',
  father: 'man',
  husband: 'man',
  uncle: 'man',
  grandmother: 'grandma',
  grandfather: 'grandpa',
};

const PHRASES = Object.entries(KIN).flatMap(([relation, { en, vi }]) =>
  `${en},${vi}`.split(',').map((phrase) => ({ relation, phrase })),
);

/** Any word for kin in a language, as part of a pattern. */
export function kinPattern(language: keyof Bilingual): string {
  const phrases = Object.values(KIN).flatMap((words) => words[language].split(','));
  return eitherSpelling(phrases.toSorted((a, b) => b.length - a.length).join('|'));
}

export function relationsOf(words: string): string[] {
  const typed = words.toLowerCase();
  return PHRASES.filter(({ phrase }) => phrase === typed || bare(phrase) === typed).map(({ relation }) => relation);
}
