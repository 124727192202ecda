import type { KindName } from '../../schema/brief.ts';
import { categoryOf } from '../nouns.ts';
import { bare } from '../tokens.ts';
import type { Clause } from './clauses.ts';
import { COMMANDS, type Feature, has, is, type Word } from './cue.ts';
import { cueFinder } from './cue-lookup.ts';
import { KIND_TWEAKS } from './knobs/lookup.ts';
import { pictureOf } from './nouns.ts';
import type { Talk } from './talk.ts';
import { splitTweak } from './tokens.ts';

const FARM = 'farm(ing)?|nong trai|trang trai';
const OTHERS = 'platform(er| game)|di canh|shooter|ban sung|top.?down|survivors?|sinh ton';
const TURNS = '(make|turn|change|switch|convert) (it|this|the game|this game)|(it|this) (to )?be|thanh|sang|lam';

/** Whether the words ask to become a farm, or to stop being one: "make it a farm", but not "set it on a farm". */
export function asksForOtherKind(text: string, words: readonly Word[], kind: KindName): boolean {
  const said = words.reduce((left, word) => (word.label ? left.replace(word.text, '') : left), text);
  const other = kind === 'farm' ? OTHERS : FARM;
  const asked = `\\b(${TURNS}) ((in)?to )?(an? |mot )?(game |tro choi )?(${other})\\b(?! (animal|theme|colou?r))`;
  return new RegExp(asked).test(bare(said.toLowerCase()));
}

/** Hears a clause that asks for a kind of game and nothing else. Returns whether it was one. */
export function hearKind(clause: Clause, talk: Talk): boolean {
  const { words } = clause;
  const named = words.filter((word) => is(word, 'kind') && word.term?.sense.is !== 'famous');
  const isRefused = (at: number): boolean => has(words.slice(0, at), 'not', 'instead-of', 'dislike', 'remove');
  const word = named.find((each) => !isRefused(words.indexOf(each)));
  // "A sword like in Zelda" and "more platforms" ask for no kind.
  const isOfPart =
    words.some(
      (each, at) =>
        (is(each, 'noun') && !each.member && !isRaced(words, at)) || is(each, 'measure', 'quality', 'beyond'),
    ) ||
    (has(words, 'like') && has(words, 'feature', 'field', 'noun')) ||
    has(words, 'add');
  const isAsked =
    has(words, ...COMMANDS, 'instead', 'direction', 'anew') || !has(words, 'unknown', 'story', 'be', 'me');
  const sense = word?.term?.sense;
  if (!sense || sense.is === 'verb' || isOfPart || !isAsked) return false;
  if (sense.is !== 'kind') talk.hear(clause, { ask: 'other-kind' });
  else {
    talk.hear(clause, { ask: 'kind', value: sense.kind });
    const form = formNamed(word.text, sense.kind, talk);
    if (form) talk.hear(clause, form);
  }
  return true;
}

/** The vehicle of "đua xe" and "car racing" is part of the kind's name. */
function isRaced(words: readonly Word[], at: number): boolean {
  const [previous, word, next] = [words[at - 1], words[at], words[at + 1]];
  return word !== undefined && (is(previous, 'kind') || is(next, 'kind')) && categoryOf(pictureOf(word)) === 'vehicle';
}

/** "Pong" names a kind, and one of its forms. */
function formNamed(name: string, kind: KindName, { reading }: Talk): Feature | undefined {
  const { tokens } = splitTweak(name);
  const cueAt = cueFinder(tokens, reading.language, kind);
  const cues = KIND_TWEAKS[kind] ? tokens.flatMap((_, at) => cueAt(at)?.cues ?? []) : [];
  return cues.find(({ feature }) => feature?.ask === 'form')?.feature;
}
