import { describe, expect, test } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { makeGame } from '../../core/make.ts';
import { KindName } from '../../core/schema/brief.ts';
import { boss, CAST_TOPICS, NEWCOMER_TOPICS } from '../../core/suggest/cast-topics.ts';
import { own } from '../../core/suggest/own-topics.ts';
import { LOOK_TOPICS, PLAY_TOPICS } from '../../core/suggest/play-topics.ts';
import { casts, propose } from '../../core/suggest/proposal.ts';
import { suggest, works } from '../../core/suggest/suggestions.ts';
import { surpriseChange, TWIST_TOPICS } from '../../core/suggest/surprise-change.ts';
import { surpriseSentence } from '../../core/suggest/surprise-game.ts';
import { tweakGame } from '../../core/tweak.ts';
import { guessIntent } from '../../core/understand/tweak/intent.ts';
import { sceneOf } from '../../core/understand/tweak/scene.ts';
import { IS_SWEEP, swept, sweptPairs } from '../sweep.ts';
import { ARCADE_KINDS, gameOf, KINDS, LANGUAGES, rolesOf } from './games.ts';

const EVERY_PAIR = KINDS.flatMap((kind) => LANGUAGES.map((language) => [kind, language]));
const numbers = (count) => [...Array(count).keys()];
const wordsFor = async (game, options) =>
  (await suggest(game, { language: 'en', count: 4, round: 0, ...options })).map(({ words }) => words);
const set = (game, field, value) => applyEdits(game, [{ op: 'set', field, value }]).game;

/** Does what pressing does, and returns the changed game. */
function press(game, words) {
  const tweaked = tweakGame(game, words);
  expect([words, guessIntent(words, sceneOf(game)), tweaked.notes]).toEqual([words, 'change', []]);
  expect(tweaked.game, words).not.toEqual(game);
  return tweaked.game;
}

test('these tests have a game of every kind', () => {
  expect(EVERY_PAIR.map((pair) => gameOf(...pair)).map(({ kind, language }) => [kind, language])).toEqual(EVERY_PAIR);
  expect(KINDS).toEqual(KindName.options);
});

describe('suggestions', () => {
  test.each(sweptPairs(KINDS, LANGUAGES))(
    'for a %s in %s all change it, and follow it as it changes',
    async (kind, language) => {
      let game = gameOf(kind, language);
      let taken = '';
      for (const step of numbers(IS_SWEEP ? 12 : ARCADE_KINDS.includes(kind) ? 1 : 2)) {
        // The studio's language need not be the game's.
        const said = await wordsFor(game, {
          language: step % 3 === 2 ? LANGUAGES.find((one) => one !== language) : language,
        });
        expect(new Set(said).size).toBe(4);
        if (step === 1) expect(said).not.toContain(taken);
        const results = said.map((words) => press(game, words));
        [game, taken] = [results[step % 4], said[step % 4]];
      }
    },
  );

  // A topic whose words the phrasebook no longer reads would otherwise only go quiet.
  test.each(LANGUAGES)('every topic has words that work in %s, and a picture', (language) => {
    const games = [
      gameOf('platformer', 'vi'),
      ...['farm', 'shooter', 'survivor', 'tower-defense'].map((kind) => gameOf(kind)),
    ];
    const topics = [{ boss }, NEWCOMER_TOPICS, CAST_TOPICS, LOOK_TOPICS, PLAY_TOPICS, TWIST_TOPICS];
    for (const [name, topic] of topics.flatMap(Object.entries)) {
      const offers = games.flatMap((game) => topic(game).map((proposal) => [game, proposal]));
      expect(offers.filter(([, { art }]) => !findThing(art.id))).toEqual([]);
      const tried = createRandom(1).shuffle(offers).slice(0, 4);
      expect(
        tried.some(([game, proposal]) => works(game, proposal, language)),
        name,
      ).toBe(true);
    }
  });

  test.each(sweptPairs(ARCADE_KINDS, LANGUAGES))('all that only a %s is offered works in %s', (kind, language) => {
    const game = gameOf(kind, language);
    const offers = [...own(game), ...PLAY_TOPICS.form(game), ...NEWCOMER_TOPICS.pickup(game).slice(0, 1)];
    expect(offers).not.toEqual([]);
    expect(offers.filter((offer) => !works(game, offer, language) || !findThing(offer.art.id))).toEqual([]);
  });

  test('a boss is the first, but only where there is none and there can be one', async () => {
    const [bossless, farm] = [gameOf('platformer', 'vi'), gameOf('farm')];
    const [first] = await wordsFor(bossless);
    expect(first).toMatch(/^Add an? .* boss$/);
    const bossed = press(bossless, first);
    expect([bossless, bossed, farm].map((game) => rolesOf(game).includes('boss'))).toEqual([false, true, false]);
    expect([...boss(bossed), ...boss(farm)]).toEqual([]);
  });

  test('winter is offered only when it is not winter, and the cast and place are spoken of', () => {
    const game = set(set(gameOf('platformer'), 'season', 'summer'), 'place', 'beach');
    const said = (topic, of = game) => topic(of).map(({ en }) => en);
    expect(said(LOOK_TOPICS.season)).toContain('Make it winter');
    expect(said(LOOK_TOPICS.season, set(game, 'season', 'winter'))).not.toContain('Make it winter');
    expect(said(CAST_TOPICS.hat)).toContain('Give the fox a crown');
    expect(said(CAST_TOPICS.swap)).toContain('Swap the bats for crabs');
  });

  test('words that do something else, nothing, or need a note are not offered', () => {
    const game = gameOf('platformer');
    const offer = (words, isDone = () => true) => works(game, propose('star', words, words, isDone), 'en');
    expect(offer('Add wolves', casts('enemy', { id: 'wolf' }))).toBe(true);
    expect(offer('Add snakes', casts('pickup', { id: 'snake' }))).toBe(false);
    expect(offer(`Make it ${game.look.season}`)).toBe(false);
    expect(offer('Add wolves and make it multiplayer')).toBe(false);
  });

  test('another round gives others, and a toggle keeps those that are not about the look', async () => {
    const game = gameOf('survivor');
    const [before, toggled] = [await wordsFor(game), await wordsFor(set(game, 'palette', 'candy'))];
    expect(toggled.toSpliced(2, 1)).toEqual(before.toSpliced(2, 1));
    expect(await wordsFor(game, { round: 1 })).not.toEqual(before);
  });
});

describe('a surprise', () => {
  test.each(LANGUAGES)('in %s is a new sentence each time, of each kind in turn, with no note', (language) => {
    const seeds = numbers(IS_SWEEP ? 200 : KINDS.length);
    const sentences = seeds.map((seed) => surpriseSentence(language, seed));
    expect(new Set(sentences).size).toBe(seeds.length);
    const made = sentences.map((sentence) => makeGame(sentence));
    expect(made.map(({ game, notes }) => [game.kind, game.language, notes])).toEqual(
      seeds.map((seed) => [KINDS[seed % KINDS.length], language, []]),
    );
  });

  test.each(swept(sweptPairs(KINDS, LANGUAGES), 4))(
    'changes both the cast and the look of a %s in %s',
    (kind, language) => {
      const game = gameOf(kind, language);
      const said = numbers(IS_SWEEP ? 12 : 2).map((seed) => surpriseChange(game, language, seed));
      expect(new Set(said).size).toBeGreaterThan(1);
      for (const after of said.map((words) => press(game, words))) {
        expect(after.look).not.toEqual(game.look);
        expect(after.cast.map(({ art }) => art)).not.toEqual(game.cast.map(({ art }) => art));
      }
    },
  );
});

test('a surprise leaves the maker’s own drawings alone', () => {
  const picture = { motion: 'hop', colours: ['#ff0000'], frames: [{ action: 'idle', rows: ['00', '00'] }] };
  const game = gameOf('shooter');
  const drawn = { ...game, cast: game.cast.map((member) => ({ ...member, art: { ...member.art, own: picture } })) };
  const twists = (of) => ['hero', 'enemy', 'pickup', 'boss'].filter((topic) => TWIST_TOPICS[topic](of).length > 0);
  expect([twists(game).length, twists(drawn)]).toEqual([4, []]);
});
