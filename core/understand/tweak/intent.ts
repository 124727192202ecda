import { chooseKind } from '../choose-kind.ts';
import type { Mention } from '../clause.ts';
import { cleanText } from '../clean.ts';
import { isLively } from '../nouns.ts';
import { readTerms, split } from '../read-terms.ts';
import { storyOf } from '../signs.ts';
import { thingOf } from '../term.ts';
import { BREAKS, has, is, type Word } from './cue.ts';
import { takeDictation } from './dictation.ts';
import { pictureOf } from './nouns.ts';
import { asksForOtherKind } from './other-kind.ts';
import { wordsOfTweak } from './read.ts';
import type { Scene } from './scene.ts';

const PLATFORMER = /platform(er| game)|[đd]i c[ảa]nh|(jumps|jumping|hops|leaps) (over|across|on)|nh[ảa]y qua/i;

export type Intent = 'change' | 'new';

/** Whether words typed while a game is open describe another game, or change this one. */
export function guessIntent(typed: string, scene: Scene): Intent {
  const { rest } = takeDictation(cleanText(typed));
  if (rest === '') return 'change';
  const { text, words, language } = wordsOfTweak(rest, scene);
  if (asksForOtherKind(text, words, scene.kind)) return 'change';
  // "Turn it into a shooter" names another kind, and is still about this game.
  const isLikened = has(words, 'direction') && has(words, 'like');
  if (has(words, 'kind') && (has(words, 'swap', 'it') || isLikened) && !has(words, 'anew')) return 'change';
  const isOtherKind = kindIn(text, scene) !== scene.kind;
  return signsOfNew(words, language === 'vi') + (isOtherKind ? 3 : 0) > signsOfChange(words) ? 'new' : 'change';
}

/** The kind that the words show. "Shoot faster" alone would make a shooter, so somebody new must be in them. */
function kindIn(text: string, { kind: open, cast }: Scene): Scene['kind'] {
  const words = split(text);
  const story = storyOf(words, readTerms(words));
  const kind = chooseKind(story);
  if (kind === 'platformer') return PLATFORMER.test(text) ? kind : open;
  const isNamed = story.told.some(({ sense }) => sense.is === 'kind' && sense.kind === kind);
  // The nearest to a kind that cannot be made is not what the words show.
  if (!isNamed && story.told.some(({ sense }) => sense.is === 'other-kind' && !sense.isMade)) return open;
  const isStranger = ({ phrase: { head } }: Mention): boolean =>
    isLively(thingOf(head)) && !cast.some(({ art }) => art.id === thingOf(head));
  const isCast = story.hero !== undefined && !cast.some(({ art }) => art.id === story.hero);
  return kind === 'farm' || isNamed || isCast || (kind !== 'shooter' && story.mentions.some(isStranger)) ? kind : open;
}

function signsOfNew(words: readonly Word[], isVietnamese: boolean): number {
  const lead = words.findIndex(
    (word) => !is(word, 'idle', 'a', 'the', 'quality', 'unknown', 'style', 'number', 'feature', 'me', 'be', 'very'),
  );
  const [opener, before] = [words[lead], words.slice(0, lead)];
  const isIndefinite =
    (has(before, 'a') || (isVietnamese && !opener?.member && /^(một|mot|chú|con|cô)$/i.test(before[0]?.text ?? ''))) &&
    !has(words.slice(lead + 1, lead + 2), 'to');
  const isSubject = opener !== undefined && isLively(pictureOf(opener)) && !opener.role;
  const strangers = words.filter((word) => pictureOf(word) && !word.member).length;
  const acts = words.slice(lead).some((word) => is(word, 'deed') || word.term?.sense.is === 'verb');
  const namesGame = words.some((word, at) => {
    const opens = words.slice(0, at).every((each) => !is(each, 'the', 'swap', 'it'));
    return (
      (is(word, 'game', 'kind') || (at === 0 && word.feature?.ask === 'form')) &&
      opens &&
      (has(words.slice(0, at), 'a') || at < 3) &&
      strangers > 0
    );
  });
  return (
    (has(words, 'anew') ? 4 : 0) +
    (namesGame ? 3 : 0) +
    (isSubject && (!opener.member || isIndefinite) && (acts || words.length > 3) ? 2 : 0) +
    (isSubject && isIndefinite && !isVietnamese ? 1 : 0) +
    (strangers > 1 ? 1 : 0) +
    (strangers > 2 ? 1 : 0)
  );
}

function signsOfChange(words: readonly Word[]): number {
  const pause = words.findIndex((word) => is(word, ...BREAKS));
  const opening = pause > 0 ? words.slice(0, pause) : words;
  const compares = opening.some(
    (word, at) => is(word, 'quality') && (word.compares || is(words[at + 1], 'er', 'too') || is(words[at - 1], 'too')),
  );
  return (
    0.5 +
    (has(words, 'instead', 'instead-of', 'undo') ? 3 : 0) +
    (has(opening, 'trait', 'swap', 'add', 'remove', 'direction', 'keep', 'become') || compares ? 2 : 0) +
    (has(opening, 'it', 'them', 'also') ? 1 : 0) +
    (opening.some((word, at) => (word.member || word.role) && is(words[at - 1], 'the')) ? 1 : 0)
  );
}
