import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { memoise } from '../../assets-gen/memoise.ts';
import { createRandom, type Random } from '../../assets-gen/random.ts';
import { playHash } from '../hash.ts';
import type { Game } from '../schema/game.ts';
import type { Art, Language } from '../schema/vocabulary.ts';
import { heroAbilities } from '../summary.ts';
import { tweakGame } from '../tweak.ts';
import { guessIntent } from '../understand/tweak/intent.ts';
import { sceneOf } from '../understand/tweak/scene.ts';
import { boss, CAST_TOPICS, NEWCOMER_TOPICS } from './cast-topics.ts';
import { own } from './own-topics.ts';
import { LOOK_TOPICS, PLAY_TOPICS } from './play-topics.ts';
import type { Proposal, Topic } from './proposal.ts';

export interface Suggestion {
  /** To be sent as a change in words. */
  words: string;
  art: Art;
}

export interface SuggestOptions {
  language: Language;
  count: number;
  /** Each number gives another choice. */
  round: number;
}

const TRIES_PER_TOPIC = 2;

/** What the maker would call a change. It leaves out the toggles and the tuner's numbers, so neither reshuffles the list. */
function outline(game: Game): string {
  const { kind, look, goal, form, difficulty, levels, cast } = game;
  const members = cast.map(({ name, art }) => [name, art]);
  return hash(
    'sha256',
    JSON.stringify([kind, look.place, goal, form, difficulty, levels.length, members, heroAbilities(game)]),
  );
}

function tryOut(game: Game, proposal: Proposal, language: Language): boolean {
  const words = proposal[language];
  if (guessIntent(words, sceneOf(game)) !== 'change') return false;
  const { game: after, changes, notes } = tweakGame(game, words);
  return changes.length > 0 && notes.length === 0 && proposal.isDone(after, changes);
}

/** Carries the words out on a copy. Remembered, so that after a toggle only what is new is tried. */
export const works: typeof tryOut = memoise(
  200,
  tryOut,
  (game, proposal, language) => `${outline(game)} ${playHash(game)} ${proposal[language]}`,
);

/** One from each family in turn, so that a few suggestions show how many sorts of thing can be said. */
function* topicsInTurn(game: Game, random: Random): Generator<Proposal[]> {
  const fitting = (topics: Record<string, Topic>): Proposal[][] =>
    random
      .fork(Object.keys(topics).join())
      .shuffle(Object.entries(topics))
      .map(([name, topic]) => random.fork(name).shuffle(topic(game)))
      .filter((proposals) => proposals.length > 0);
  const families = [
    [...fitting({ boss }), ...fitting(NEWCOMER_TOPICS)],
    fitting(CAST_TOPICS),
    fitting(LOOK_TOPICS),
    [...fitting({ own }), ...fitting(PLAY_TOPICS)],
  ];
  while (families.some((family) => family.length > 0)) for (const family of families) yield* family.splice(0, 1);
}

/** Changes that fit the game, each of which has been seen to do what it says and to need no note. */
export async function suggest(game: Game, { language, count, round }: SuggestOptions): Promise<Suggestion[]> {
  const found: Suggestion[] = [];
  for (const proposals of topicsInTurn(game, createRandom(game.seed, `suggest/${round}/${outline(game)}`))) {
    if (found.length === count) break;
    const fresh = proposals.filter(({ art }) => !found.some((other) => other.art.id === art.id));
    for (const proposal of fresh.slice(0, TRIES_PER_TOPIC)) {
      // The same thread makes the maker's changes, which go first.
      await setImmediate();
      if (!works(game, proposal, language)) continue;
      found.push({ words: proposal[language], art: proposal.art });
      break;
    }
  }
  return found;
}
