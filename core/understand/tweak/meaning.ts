import type { Language } from '../../schema/vocabulary.ts';
import type { Candidate, Match } from '../lookup.ts';
import { isLively } from '../nouns.ts';
import type { Sense } from '../sense.ts';
import { type Cue, type Feature, is, type Word } from './cue.ts';
import { memberShowing } from './members.ts';
import type { Scene } from './scene.ts';

/** What stands round a word. */
export interface Neighbours {
  language: Language;
  scene: Scene;
  before: readonly Word[];
  nextCue: Cue | undefined;
  next: Match | undefined;
}

const DEEDS = { collect: 'pickup', avoid: 'enemy', fight: 'enemy', rescue: 'friend' } as const;
const CLASSIFIER = /^(con|ch[uú]|l[uũ]|[dđ][aá]m|b[oọ]n|[dđ][aà]n|b[aầ]y|m[aấ]y|qu[aả]|tr[aá]i)$/i;

export function followsClassifier(before: readonly Word[]): boolean {
  return CLASSIFIER.test(before.at(-1)?.text ?? '') && is(before.at(-1), 'the', 'me');
}

/** Of all that the phrasebook says a word may mean, what it means in a tweak. Undefined if it asks for nothing. */
export function chooseMeaning(match: Match, around: Neighbours): (Cue & { candidate: Candidate }) | undefined {
  let best: (Cue & { candidate: Candidate }) | undefined;
  let most = 0;
  for (const candidate of match.candidates) {
    for (const sense of candidate.sense.is === 'verb' ? [candidate.implies, candidate.sense] : [candidate.sense]) {
      const cue = sense && cueOf(sense, around.scene);
      const fit = cue ? fitness(sense, candidate, around) : 0;
      if (cue && fit > most) [best, most] = [{ ...cue, candidate }, fit];
    }
  }
  return best;
}

function cueOf(sense: Sense, { kind }: Scene): Cue | undefined {
  const feature = featureOf(sense);
  if (feature) return { is: 'feature', feature, standIn: 'standIn' in sense && sense.standIn === true };
  switch (sense.is) {
    case 'thing':
      return { is: 'noun' };
    case 'part':
      return { is: 'noun', role: sense.part };
    case 'modifier':
      return { is: 'style', art: sense.art };
    case 'hat':
      return { is: 'style', art: { hat: sense.hat } };
    case 'number':
      return { is: 'number', value: sense.value };
    case 'difficulty':
      return { is: 'measure', scale: 'difficulty', value: sense.level };
    case 'lack':
      return { is: 'beyond' };
    case 'other-kind':
    case 'famous':
      return { is: 'kind' };
    case 'kind':
      return { is: sense.kind === kind ? 'game' : 'kind' };
    case 'given':
      return { is: 'given' };
    case 'peaceful':
      return { is: 'trouble', scale: 'count', sign: 0, role: 'enemy' };
    case 'verb':
      return sense.frame in DEEDS ? { is: 'deed', role: DEEDS[sense.frame as keyof typeof DEEDS] } : undefined;
    default:
      return undefined;
  }
}

function featureOf(sense: Sense): Feature | undefined {
  const wanted = !('refuses' in sense && sense.refuses);
  switch (sense.is) {
    case 'place':
      return { ask: 'place', value: sense.place, wanted };
    case 'season':
      return { ask: 'season', value: sense.season, wanted };
    case 'palette':
      return { ask: 'palette', value: sense.palette, wanted };
    case 'ability':
      return { ask: 'ability', value: sense.ability, wanted };
    case 'idea':
      return { ask: 'idea', value: sense.idea, wanted };
    case 'feel':
      return { ask: 'feel', value: sense.feel, wanted };
    case 'goal':
      return { ask: 'goal', value: sense.goal, wanted };
    case 'assist':
    case 'endless-lives':
      return { ask: sense.is, wanted };
    default:
      return undefined;
  }
}

/** Higher is likelier, and 0 rules a meaning out. */
function fitness(sense: Sense, candidate: Candidate, around: Neighbours): number {
  const { language, scene, before, nextCue, next } = around;
  const previous = before.findLast((word) => !is(word, 'a', 'the', 'all', 'very', 'direction'));
  const isFaint = 'faint' in sense && sense.faint;
  const nounNext =
    !nextCue &&
    /\p{L}/u.test(next?.text ?? '') &&
    next?.candidates.some((each) => each.sense.is === 'thing' || each.sense.is === 'part');
  const isCounted = followsClassifier(before) || (is(before.at(-1), 'a') && !nounNext && !nextCue?.field);
  switch (sense.is) {
    case 'thing': {
      const lively = isLively(sense.id) ? 0.1 : 0;
      if (memberShowing(candidate, scene.cast)) return followsClassifier(before) ? 12 : 9;
      return (followsClassifier(before) ? 11 : 5) + lively - (sense.standIn ? 0.3 : 0);
    }
    case 'part':
      return isFaint ? (isCounted && language === 'en' ? 2 : 6) : 8;
    case 'palette': {
      const isOfCast = before.slice(-3).some((word) => is(word, 'noun', 'he', 'them'));
      if (nextCue?.field === 'palette' || before.slice(-3).some((word) => word.field === 'palette'))
        return isFaint && isOfCast ? 1 : 13;
      return isFaint ? 0 : 7.5;
    }
    case 'place': {
      const isThere = is(previous, 'in') || (is(previous, 'to') && !before.slice(-5).some((word) => is(word, 'noun')));
      if (isThere || nextCue?.field === 'place' || nextCue?.scale === 'levels') return isFaint && nounNext ? 0 : 10;
      return isFaint ? 0 : 7;
    }
    case 'modifier': {
      const describes = language === 'vi' ? is(before.at(-1), 'noun') : nounNext;
      return describes ? 10.5 : sense.art.variant ? 3 : isCounted || candidate.plural ? 4 : 6;
    }
    case 'hat':
      return 7;
    case 'ability':
    case 'idea': {
      // "Collect swords" names a pickup, but "take his sword away" a move.
      const isCollected = previous?.role === 'pickup' && !/^tak/i.test(previous.text);
      return isFaint ? 0 : isCollected ? 4 : candidate.plural && sense.is === 'idea' ? 8 : 7.2;
    }
    case 'season':
      return candidate.plural ? 1 : 7.4;
    case 'number':
      return language === 'vi' ? (nextCue?.scale || nextCue?.is === 'percent' || nounNext ? 11.5 : 4) : 8;
    case 'verb':
      return language === 'vi' && is(before.at(-1), 'noun', 'he', 'me') ? 5.5 : 1;
    case 'lack':
      return 5.6;
    case 'other-kind':
    case 'famous':
      return 6.5;
    default:
      return 7;
  }
}
