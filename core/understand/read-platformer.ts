import { createRandom, type Random, seedFromText } from '../../assets-gen/random.ts';
import type { PlatformerBrief } from '../kinds/platformer/brief.ts';
import { MAX_NAME_LENGTH } from '../schema/vocabulary.ts';
import { fillCast } from '../theme/cast.ts';
import { fillLook } from '../theme/look.ts';
import { castMentions } from './cast.ts';
import { straightenOutside } from './clean.ts';
import { attachDescriptions } from './describe.ts';
import { readGoal } from './goal.ts';
import { withoutIncidentals } from './incidentals.ts';
import { noteLeftovers } from './leftovers.ts';
import { groupPhrases, isPhrase } from './phrases.ts';
import { readPlay } from './play.ts';
import type { KindReading, Reading } from './reading.ts';
import { avoidRefusedLook, readPeace, readWithout } from './refusals.ts';
import { assignRoles } from './roles.ts';
import { noteOtherKind, readSettings } from './settings.ts';
import { noteStrayWords, noteUnknownDeeds } from './stray-words.ts';
import { is, type Term } from './term.ts';

export function readPlatformer(terms: readonly Term[], reading: Reading): KindReading {
  const { tongue, language } = reading;
  const items = attachDescriptions(groupPhrases(terms, tongue));
  const { mentions: named, foesTerms } = assignRoles(items);
  const mentions = withoutIncidentals(named, reading);
  const loose = items.filter((item): item is Term => !isPhrase(item));
  const { cast, uncast } = castMentions(mentions, readPeace(terms), reading);
  const settings = readSettings(loose, reading);
  noteOtherKind(loose, reading);
  const play = readPlay(terms, foesTerms, { ...settings, ...cast }, reading);
  const asked = {
    ...settings,
    ...play,
    ...cast,
    ...readGoal(terms, mentions, cast, reading),
    ...readWithout(terms, mentions),
  };

  noteUnknownDeeds(terms, mentions, uncast, reading);
  noteLeftovers(uncast, settings.place !== undefined, reading);
  const castWords = mentions.filter((mention) => !uncast.includes(mention)).flatMap(({ phrase }) => phrase.words);

  const brief: PlatformerBrief = { kind: 'platformer', language, ...asked };
  const isBlank = Object.keys(asked).length === 0;
  noteStrayWords(terms, new Set(castWords), isBlank, reading);
  const sentence = straightenOutside(reading.text, settings.title);
  const random = createRandom(seedFromText(sentence.toLowerCase()), 'reading');
  const isNamed = mentions.some(({ phrase }) => phrase.givenName !== undefined && phrase.givenName === cast.hero?.name);
  const name = isNamed ? undefined : loose.find((term) => is(term, 'name'));
  const honoured = avoidRefusedLook(brief, terms, random);
  return {
    brief: name ? nameHero(honoured, reading.notebook.shorten(name.text, MAX_NAME_LENGTH), random) : honoured,
    mentions: named,
  };
}

/** A name that stands by no noun is the hero's: "his name is Gary". If no hero was said, one is chosen to bear it. */
function nameHero(brief: PlatformerBrief, name: string, random: Random): PlatformerBrief {
  const { hero } = fillCast(brief, fillLook(brief, random.fork('look')), random.fork('cast'));
  return { ...brief, hero: { ...hero, name } };
}
