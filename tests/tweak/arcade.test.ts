import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../core/edit/apply.ts';
import { makeGame } from '../../core/make.ts';
import { rereadTweak } from '../../core/reread/tweak/reread.ts';
import { portraitsOf } from '../../core/summary.ts';
import { carryOut, tweakGame } from '../../core/tweak.ts';
import { TO_TRY } from '../../core/understand/tweak/advice.ts';
import { guessIntent } from '../../core/understand/tweak/intent.ts';
import { KIND_TWEAKS } from '../../core/understand/tweak/knobs/lookup.ts';
import { parameterAt } from '../../core/understand/tweak/knobs/table.ts';
import { sceneOf } from '../../core/understand/tweak/scene.ts';
import { replying } from '../../evals/understanding-models.ts';
import { inOneLine } from '../../renderer/text/change-words.ts';
import { en } from '../../renderer/text/en.ts';
import { KIND_GUIDES } from '../../renderer/text/kinds.ts';
import { tweakWords } from '../../renderer/text/tweak-words.ts';
import { ARCADE_KINDS, gameOf, KINDS, LANGUAGES } from '../suggest/games.ts';
import { IS_SWEEP, sweptPairs } from '../sweep.ts';

const artsOf = ({ cast }, role) => cast.filter((member) => member.role === role).map(({ art }) => art.id);

test.each(ARCADE_KINDS)('someone in a %s has each parameter of its table', (kind) => {
  const { topics, roles } = KIND_TWEAKS[kind];
  const games = LANGUAGES.map((language) => gameOf(kind, language));
  const { game: fuller } = applyEdits(games[0], [
    { op: 'add', role: 'hazard' },
    { op: 'ability', ability: 'bomb', has: true },
  ]);
  const had = [...games, fuller]
    .flatMap(({ cast, levels }) => [...cast, ...levels[0].actors])
    .flatMap(({ components = {} }) => Object.keys(components));
  const levers = Object.values({ ...topics, ...roles }).flatMap(Object.values);
  expect(levers.filter((lever) => lever !== 'sorts' && !had.includes(parameterAt(lever).component))).toEqual([]);
});

test.each(sweptPairs(ARCADE_KINDS, LANGUAGES))('all that a %s tells its maker to try works in %s', (kind, language) => {
  const game = gameOf(kind);
  const advised = Array.from(TO_TRY[kind][language].matchAll(/“(.+?)”/g), ([, words]) => words);
  const hinted = KIND_GUIDES[kind][language].placeholder.toLowerCase().replace('…', '').split(', ');
  for (const words of new Set([...advised, ...hinted])) {
    const { changes, notes } = tweakGame(game, words);
    expect([words, guessIntent(words, sceneOf(game)), notes, changes.length > 0]).toEqual([words, 'change', [], true]);
  }
});

test.each([
  ['jump higher', 'maze', /nobody jumps in a maze/],
  ['a longer road', 'tower-defense', /cannot do “a longer road”.* the towers/],
  ['make it floaty', 'snake', /cannot do “make it floaty”/],
  ['make the ball invisible', 'breakout', /cannot do/],
  ['give me a sword', 'bubble', /no place for a sword/],
  ['make the wolves fall slower', 'catch', /not in this game/],
])('"%s" leaves a %s as it is, and says why', (words, kind, message) => {
  expect(tweakGame(gameOf(kind), words)).toMatchObject({
    changes: [],
    notes: [{ message: expect.stringMatching(message) }],
  });
});

test.each(sweptPairs(ARCADE_KINDS, LANGUAGES))(
  'the words of a %s leave the common changes alone in %s',
  (kind, language) => {
    const words = {
      en: 'turn the hero into a frog, move it to the jungle, make it night and give me 7 lives',
      vi: 'biến nhân vật thành con ếch, dời vào rừng rậm, chuyển sang ban đêm và cho 7 mạng',
    };
    const { game, notes } = tweakGame(gameOf(kind), words[language]);
    expect([artsOf(game, 'hero'), notes]).toEqual([['frog'], []]);
    expect(game).toMatchObject({ kind, lives: 7, look: { place: 'jungle', palette: 'night' } });
  },
);

test('a number stops at its limit, with a note in the maker’s units', () => {
  const { changes, notes } = tweakGame(gameOf('maze'), 'power pellets should last 5 minutes');
  expect(changes).toEqual([{ what: 'cast.hero.muncher.frightTicks', from: expect.any(Number), to: 3600 }]);
  expect(notes).toMatchObject([{ code: 'limited', message: expect.stringContaining('60 is as far') }]);
});

test('towers that share a picture are told apart by name or by job', () => {
  const { game } = makeGame('a tower defense where cats stop mice, 1 level');
  const slow = game.cast.find(({ components }) => components.tower?.job === 'slow');
  expect(artsOf(game, 'tower').filter((id) => id === slow.art.id).length).toBeGreaterThan(1);
  for (const name of [slow.name, 'slowing tower']) {
    const { changes } = tweakGame(game, `make the ${name} cheaper`);
    expect(changes.map(({ what }) => what)).toEqual([`cast.${slow.id}.tower.price`]);
  }
});

describe('another kind', () => {
  const kinds = KINDS.filter((kind) => kind !== 'farm');
  const pairs = kinds.flatMap((from, at) =>
    (IS_SWEEP ? kinds : [kinds[(at + 5) % kinds.length]]).filter((to) => to !== from).map((to) => [from, to]),
  );

  test.each(pairs)('a %s becomes a %s with its hero, enemies, place and title', (from, to) => {
    const before = gameOf(from);
    const { game } = tweakGame(before, `make it a ${KIND_GUIDES[to].en.name.replace(/ game$/, '')} game`);
    expect(game).toMatchObject({ kind: to, title: before.title, look: before.look });
    expect(artsOf(game, 'hero')).toEqual(artsOf(before, 'hero'));
    expect(artsOf(game, 'enemy')).toEqual(expect.arrayContaining(artsOf(before, 'enemy')));
  });

  test('has its usual enemies, unless the maker sent them away', () => {
    expect(artsOf(gameOf('snake'), 'enemy')).toEqual([]);
    expect(artsOf(tweakGame(gameOf('snake'), 'make it a maze game').game, 'enemy')).not.toEqual([]);
    const { game: peaceful } = tweakGame(gameOf('maze'), 'no cats');
    expect(artsOf(tweakGame(peaceful, 'make it a runner').game, 'enemy')).toEqual([]);
  });

  test('tells of the towers that it has no place for', () => {
    const { notes } = tweakGame(gameOf('tower-defense'), 'make it a maze game');
    expect(notes).toContainEqual(expect.objectContaining({ about: expect.stringContaining('Archer') }));
  });
});

test.each([
  ['breakout', 'ball 50% faster and make the paddle 4 blocks wide', [/^Ball speed: /, /paddle width: .* → 4 blocks$/]],
  ['breakout', 'two balls', [/balls at once: 1 → 2$/i]],
  ['tower-defense', 'start with 500 gold', [/→ 500 coins$/]],
  ['snake', 'make the food move', [/^Apple: speed: 0 blocks\/s → 1.9 blocks\/s$/]],
])('the studio names the changes to a %s', (kind, words, rows) => {
  const { game, changes } = tweakGame(gameOf(kind), words);
  const cast = { portraits: portraitsOf(game) };
  expect(tweakWords(changes, cast, cast, en, kind).map(inOneLine)).toEqual(
    rows.map((row) => expect.stringMatching(row)),
  );
});

test('a model can answer with one of the kind’s topics', async () => {
  const game = gameOf('breakout');
  const answers = {
    1: { do: 'swap', who: 'hero', to: 'otter' },
    2: { do: 'bigger', who: 'paddle' },
    3: { do: 'jump-lower' },
  };
  const read = await rereadTweak('make it splendiferous', sceneOf(game), replying(answers));
  const { changes, notes } = carryOut(read, game);
  expect([changes.map(({ what }) => what), notes]).toEqual([['cast.hero.racket.widthTiles'], []]);
  expect(changes[0].to).toBeGreaterThan(changes[0].from);
});
