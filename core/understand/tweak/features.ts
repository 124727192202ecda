import type { Clause } from './clauses.ts';
import { COMMANDS, type Feature, has, is, isBoredom, SLIGHT, type Word } from './cue.ts';
import { isKnown, whoIs } from './nouns.ts';
import type { Talk } from './talk.ts';

const LOOKS = ['place', 'season', 'palette'];
const REFUSALS = ['not', 'remove', 'dislike', 'instead-of', 'from'] as const;

/**
 * Hears what a clause asks for or refuses of looks, abilities, level ideas and rules.
 * Returns the words that are left for other requests.
 */
export function hearFeatures(clause: Clause, talk: Talk): Word[] {
  const { words } = clause;
  const used = new Set<Word>();
  for (const [at, word] of words.entries()) {
    const { feature } = word;
    if (!feature || !isAsked(words, at, feature)) continue;
    used.add(word);
    const wanted = isWanted(words, at, feature, talk) === feature.wanted;
    const shooter = feature.ask === 'ability' && feature.value !== 'stomp' ? foeBefore(words, at, talk) : undefined;
    if (shooter)
      talk.hear(
        clause,
        feature.ask === 'ability' && feature.value === 'shoot'
          ? { ask: 'shoots', who: shooter, wanted }
          : { ask: 'unsupported' },
      );
    else {
      if (word.standIn && wanted)
        feature.ask === 'place' ? talk.reading.notebook.noPlace(word.text) : talk.reading.notebook.noFlight(word.text);
      const isRemark = has(words, 'dislike', 'too') && !wanted;
      talk.hear(clause, { ...feature, wanted }, isRemark ? 'complaint' : 'command');
      const implied = word.term?.implies;
      if (wanted && implied?.is === 'season')
        talk.hear(clause, { ask: 'season', value: implied.season, wanted }, 'complaint');
      if (wanted && implied?.is === 'palette')
        talk.hear(clause, { ask: 'palette', value: implied.palette, wanted }, 'complaint');
    }
  }
  if (used.size === 0) return words;
  // What is left is a request of its own only if it has a subject or a measure that the features do not explain.
  const rest = words.filter(
    (word, at) => !used.has(word) && !is(word, 'field', 'trouble', 'dislike') && !belongsToFeature(words, at, used),
  );
  const isAboutCast =
    rest.some((word) => is(word, 'noun') && !word.member && !word.role) || has(rest, 'style', 'label');
  const isAboutNumber =
    rest.some(
      (word) =>
        is(word, 'quality') &&
        word.scale !== 'count' &&
        !/often$/i.test(word.text) &&
        (word.compares || has(rest, 'er')),
    ) ||
    (has(rest, 'measure') && has(rest, 'number', 'factor', 'direction'));
  return isAboutCast || isAboutNumber ? rest : [];
}

/** "More" in "more springs", and "level" in "a water level". */
function belongsToFeature(words: readonly Word[], at: number, used: ReadonlySet<Word>): boolean {
  const [previous, word, next] = [words[at - 1], words[at], words[at + 1]];
  if (word?.scale === 'levels' && !words.slice(Math.max(0, at - 2), at).some((each) => is(each, 'number'))) return true;
  if (is(word, 'direction', 'not', 'remove') && next && used.has(next)) return true;
  // "Shoot lasers" and "throw snowballs" name no pickup.
  return is(word, 'noun') && previous?.feature?.ask === 'ability';
}

/** A look may be only where something else happens: "the bats in the cave are too fast". */
function isAsked(words: readonly Word[], at: number, feature: Feature): boolean {
  const before = words.slice(0, at);
  const previous = before.findLast((word) => !is(word, ...SLIGHT));
  if (has(words, 'story') && !has(before, 'wish', 'dislike', 'swap', 'add', 'remove')) return false;
  // "I always land in the water."
  if (
    feature.ask === 'idea' &&
    is(words[0], 'me', 'he') &&
    is(previous, 'in') &&
    !has(before, ...COMMANDS, ...REFUSALS)
  )
    return false;
  if (feature.ask === 'idea' && has(words, 'trouble') && !has(words, 'dislike'))
    return feature.value !== 'heights' && feature.value !== 'leaps' && !has(words, 'noun');
  if (feature.ask === 'ability' && has(words, 'trouble') && !has(before, ...COMMANDS)) return false;
  // "The mice dash about too fast" is about their speed.
  if (
    feature.ask === 'ability' &&
    previous?.member?.role === 'enemy' &&
    has(words, 'quality') &&
    !has(words, ...COMMANDS)
  )
    return false;
  // In "add bats that glide", it is the newcomers who do it.
  if (
    feature.ask === 'ability' &&
    has(before, 'add') &&
    previous?.phrase &&
    !isKnown(previous) &&
    feature.value !== 'shoot'
  )
    return false;
  // "The dash makes it too easy" is no wish for a dash.
  if (feature.ask === 'ability' && has(words.slice(at), 'too') && has(words.slice(at), 'quality') && !previous)
    return false;
  // "He jumps like it's on the moon" tells how it is, and asks for nothing.
  if (feature.ask === 'feel' && has(before, 'noun', 'he') && !has(before, ...COMMANDS, ...REFUSALS)) return false;
  if (
    feature.ask === 'ability' &&
    words.some((word) => is(word, 'quality') && ['length', 'power'].includes(word.scale ?? ''))
  )
    return has(before, 'add', 'wish', 'remove') && !has(before, 'the');
  if (!LOOKS.includes(feature.ask)) return true;
  const describes = is(previous, 'in') && has(before, 'noun') && has(words.slice(at), 'be', 'quality');
  // A place that is the object of some other verb is not where the game is to be.
  const verb = before.findLastIndex((word) => !is(word, ...SLIGHT));
  const isObject =
    feature.ask === 'place' &&
    is(previous, 'unknown') &&
    verb > 0 &&
    !is(before[verb - 1], 'a', 'the', 'in', 'to', 'unknown');
  const isOrigin = is(previous, 'from') && is(words[at - 2], 'noun') && !words[at - 2]?.member;
  const isLikeness = has(before, 'like') && has(before, 'measure') && !has(before, ...COMMANDS);
  const isPassing =
    isObject ||
    isLikeness ||
    isOrigin ||
    (is(previous, 'unknown') && is(words[at - 1], 'the')) ||
    (words.filter((word) => is(word, 'unknown')).length > 2 && !has(before, ...COMMANDS, ...REFUSALS));
  return !describes && !isPassing && !(is(words[at + 1], 'noun') && words[at + 1]?.member && is(words[at - 1], 'the'));
}

function isWanted(words: readonly Word[], at: number, feature: Feature, talk: Talk): boolean {
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  const turn = before.findLast((word) => is(word, ...REFUSALS, 'cant', 'add', 'instead'));
  const lastFeature = before.findLastIndex((word) => is(word, 'feature'));
  // "From winter to summer", "swap the dash for a sword".
  if (lastFeature >= 0 && has(before.slice(lastFeature), 'to', 'for', 'with', 'only') && !is(turn, 'instead-of'))
    return true;
  const next = after.findIndex((word) => is(word, 'feature'));
  if (next >= 0 && has(before, 'swap') && has(after.slice(0, next), 'to', 'for', 'with')) return false;
  if (has(words, 'why')) return has(before, 'not', 'cant') || words.some((word) => /^(where|đâu)/i.test(word.text));
  if (is(turn, 'cant') || (is(turn, 'not') && has(before, 'be') && !has(before, 'wish'))) {
    // "I can't dash" is a complaint where that is true, and an order where it is not.
    return feature.ask === 'ability'
      ? !talk.scene.abilities.includes(feature.value) && !has(before, 'wish')
      : is(turn, 'not') && !LOOKS.includes(feature.ask);
  }
  if (is(turn, ...REFUSALS)) return false;
  const own = next < 0 ? after : after.slice(0, next);
  if (
    has(own, 'off', 'dislike') ||
    (is(own.at(-1), 'remove') && !has(before, 'add')) ||
    (feature.ask === 'idea' && has(words, 'trouble')) ||
    (LOOKS.includes(feature.ask) && own.some(isBoredom))
  )
    return false;
  if (has(before, 'off') || before.some((word) => is(word, 'direction') && word.sign === -1)) return false;
  const isExcess =
    is(
      before.findLast((word) => !is(word, 'much', 'quality')),
      'too',
    ) ||
    (has(own, 'too') && (has(own, 'quality') || talk.reading.language === 'vi'));
  return !isExcess || (has(words, 'quality') && !words.some((word) => word.sign === 1 && is(word, 'quality')));
}

/** The enemy or boss that would do the deed, as in "make the bats shoot". */
export function foeBefore(words: readonly Word[], at: number, talk: Talk): ReturnType<typeof whoIs> | undefined {
  const doer = words.slice(0, at).findLast((word) => is(word, 'noun', 'them', 'he', 'me'));
  const isAsker = is(doer, 'me') || (!doer && has(words, 'noun'));
  const who = !doer || isAsker ? undefined : is(doer, 'noun') ? whoIs(doer) : talk.whoIsMeant(doer);
  if (is(doer, 'he') && who?.role !== 'boss') return undefined;
  return who &&
    (who.role === 'enemy' || who.role === 'boss' || (!who.role && doer?.phrase?.plural)) &&
    !has(words.slice(0, at), 'deed')
    ? who
    : undefined;
}
