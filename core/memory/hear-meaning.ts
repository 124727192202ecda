import type { Language } from '../schema/vocabulary.ts';
import { gatherEvidence, wishesIn } from '../understand/evidence.ts';
import { isLively } from '../understand/nouns.ts';
import { readWithWorkings } from '../understand/read.ts';
import { is, sensesOf, thingOf } from '../understand/term.ts';
import { BREAKS, type Word } from '../understand/tweak/cue.ts';
import { wordsOfTweak } from '../understand/tweak/read.ts';
import type { Request } from '../understand/tweak/request.ts';
import type { Scene } from '../understand/tweak/scene.ts';
import { isDoubtful } from './fixes.ts';
import { termsOf } from './hear-character.ts';
import { wordOf } from './learnt-words.ts';
import { ME, wordsLike } from './patterns.ts';
import { isNearDuplicate } from './slots.ts';

const NO = '(?:(?:no|nope|sorry|không|không phải|sai rồi)[,.!]* )*';
const WORD = `(?:an? |the |con |cái |quả )?["“]?(?<word>[^,"“”]+?)["”]?`;
const MEANINGS = [
  `^${NO}(?:by ${WORD},? )?i (?:meant|mean) (?<meant>[^,]+?)(?:,? not [^,]+)?[.!]?$`,
  `^${NO}(?:${WORD} )?ý (?:(?:${ME}) )?là (?<meant>[^,]+?)(?:,? (?:chứ )?không phải [^,]+)?[.!]?$`,
  `^${NO}${WORD} (?:means|nghĩa là|tức là) (?<meant>[^,]+?)[.!]?$`,
].map((source) => wordsLike(source));
const IS = wordsLike(`^${NO}${WORD} (?:is|are|là) (?<meant>[^,]+?)(?:,? not [^,]+)?[.!]?$`);
const CONTRAST = wordsLike('^(?:and )?(?:not|chứ|không phải)');

/** "I meant a dragon", "a blorp is a dragon", "ý tôi là game bắn súng": what a word of the game's sentence should have been. */
export function hearMeaning(
  text: string,
  language: Language,
  sentence: string,
  scene: Scene,
): { requests: Request[]; rest: string } {
  // More may be asked after it, but "not a lizard" is part of it.
  for (const joint of termsOf(text, language).filter((term) => is(term, 'and', 'comma', 'stop', 'with'))) {
    const rest = text.slice(joint.end).trim();
    const requests = CONTRAST.test(rest) ? [] : meaningIn(text.slice(0, joint.start).trim(), language, sentence, scene);
    // The crown of "a dragon with a crown", read alone, would go to the hero.
    const isSevered = is(joint, 'with') && requests.some((request) => 'who' in request && request.who?.role !== 'hero');
    if (requests.length > 0 && !isSevered) return { requests, rest: saysAnything(rest, scene) ? rest : '' };
  }
  return { requests: meaningIn(text, language, sentence, scene), rest: '' };
}

/** A "please" that was read alone would get a note. */
function saysAnything(text: string, scene: Scene): boolean {
  const isSaid = (word: Word): boolean => word.is !== 'idle' && !BREAKS.includes(word.is);
  return /[\p{L}\p{N}]/u.test(text) && wordsOfTweak(text, scene).words.some(isSaid);
}

function meaningIn(text: string, language: Language, sentence: string, scene: Scene): Request[] {
  const outright = MEANINGS.map((pattern) => pattern.exec(text)).find(Boolean);
  const { word, meant } = (outright ?? IS.exec(text))?.groups ?? {};
  if (!meant || sentence === '') return [];
  const terms = termsOf(meant, language);
  const kind = terms.flatMap(sensesOf).find((sense) => sense.is === 'kind');
  if (outright && kind && !terms.some(({ negated }) => negated))
    return [{ ask: 'kind', words: text, value: kind.kind }];
  const { nouns, reading } = gatherEvidence(sentence);
  const cast = nouns.filter(
    (noun) => !noun.phrase.givenName && scene.cast.some(({ name }) => name === noun.cast?.wish.name),
  );
  const noun = word
    ? cast.find((each) => isNearDuplicate(wordOf(each, reading.text, reading.language), word))
    : (cast.find(isDoubtful) ??
      cast.find((each) => each.cast?.field === 'hero' && terms.some((term) => isLively(thingOf(term)))));
  const member = scene.cast.find(({ name }) => name === noun?.cast?.wish.name);
  if (!noun || !member) return [];
  const who = { role: member.role, name: member.name, picture: member.art.id };
  const said = terms.filter((term) => !is(term, 'a', 'the', 'classifier', 'filler'));
  const [first] = said;
  if (said.length === 1 && first?.sense.is === 'part') {
    const role = first.sense.part;
    if (role === 'hero' || member.role === 'hero' || role === member.role || (!outright && noun.hold !== 'guessed'))
      return [];
    return [
      { ask: 'remove', words: text, who },
      { ask: 'add', words: text, role, wish: { art: member.art, name: member.name } },
    ];
  }
  if (!(outright || isDoubtful(noun)) || !said.every((term) => is(term, 'thing', 'modifier', 'quality', 'with', 'hat')))
    return [];
  const wish = said.some((term) => is(term, 'thing')) ? wishesIn(readWithWorkings(meant).brief)[0]?.wish : undefined;
  return wish ? [{ ask: 'swap', words: text, who, to: { art: wish.art, name: wish.name }, wasMisread: true }] : [];
}
