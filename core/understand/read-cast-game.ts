import { createRandom, type Random, seedFromText } from '../../assets-gen/random.ts';
import type { PlatformerBrief } from '../kinds/platformer/brief.ts';
import { MAX_NAME_LENGTH } from '../schema/vocabulary.ts';
import { fillCast } from '../theme/cast.ts';
import { fillLook } from '../theme/look.ts';
import { castMentions } from './cast.ts';
import { straightenOutside } from './clean.ts';
import { readGoal } from './goal.ts';
import { withoutIncidentals } from './incidentals.ts';
import { noteLeftovers } from './leftovers.ts';
import { noteOtherKind } from './other-kind.ts';
import { type Item, isPhrase } from './phrases.ts';
import { readPlay } from './play.ts';
import type { GameReading } from './reading.ts';
import { avoidRefusedLook, readPeace, readWithout } from './refusals.ts';
import type { Roles } from './roles.ts';
import { readSettings } from './settings.ts';
import { noteStrayWords, noteUnknownDeeds } from './stray-words.ts';
import { is, type Term } from './term.ts';

export type CastGame = Omit<PlatformerBrief, 'kind'>;

/** Reads a game of a hero, enemies and things to collect. `imply` fills what its kind or its words take for granted. */
export function readCastGame(
  terms: readonly Term[],
  items: readonly Item[],
  { mentions: named, foesTerms }: Roles,
  reading: GameReading,
  imply: (game: CastGame) => CastGame = (game) => game,
): CastGame {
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

  const isBlank = Object.keys(asked).length === 0 && reading.kind === 'platformer';
  noteStrayWords(terms, new Set(castWords), isBlank, reading);
  const sentence = straightenOutside(reading.text, settings.title);
  const random = createRandom(seedFromText(sentence.toLowerCase()), 'reading');
  const isNamed = mentions.some(({ phrase }) => phrase.givenName !== undefined && phrase.givenName === cast.hero?.name);
  const name = isNamed ? undefined : loose.find((term) => is(term, 'name'));
  const honoured = avoidRefusedLook(imply({ language: reading.language, ...asked }), terms, random);
  return name ? nameHero(honoured, reading.notebook.shorten(name.text, MAX_NAME_LENGTH), random) : honoured;
}

/** A name that stands by no noun is the hero's: "his name is Gary". If no hero was said, one is chosen to bear it. */
function nameHero(game: CastGame, name: string, random: Random): CastGame {
  const brief = { kind: 'any', ...game };
  const { hero } = fillCast(brief, fillLook(brief, random.fork('look')), random.fork('cast'));
  return { ...game, hero: { ...hero, name } };
}
