import { expect } from 'vitest';
import { buildFont } from '../../assets-gen/font/build-font.ts';
import { SURVIVOR_STYLE } from '../../core/kinds/survivor/style.ts';
import { assign, field, many, played, seconds } from './field.ts';

const CONFIRM = 16;
const WEAPONS = ['gun', 'blade', 'bomb', 'moons', 'aura', 'lightning', 'boomerang', 'wisps', 'frost'];
const OWN_PARTS = { gun: 'autoGun', blade: 'autoBlade', bomb: 'autoBomb' };
const ABILITIES = { gun: 'shoot', blade: 'sword', bomb: 'bomb' };

const game = field();
const toCards = seconds(30, { bot: 'expert', until: 'levelled' });
const afterCards = (...steps) => ({ game, steps: [toCards, ...steps] });
const settle = { ticks: 20 };

played(
  'play stands still while three different cards are shown, and a press that comes at once takes none',
  [afterCards(), afterCards({ ticks: 5, held: CONFIRM }, seconds(3, { x: 1 }))],
  (shown, waited) => {
    expect(new Set(shown.offer).size).toBe(3);
    expect(waited).toMatchObject({ ticks: shown.ticks, x: shown.x, offer: shown.offer, ranks: { gun: 1 } });
  },
);

played(
  'a card is taken by moving to it and confirming, or by its number',
  [
    afterCards(settle, { ticks: 1, held: CONFIRM }),
    afterCards(settle, { ticks: 9, x: 1 }, { ticks: 1, held: CONFIRM }),
    afterCards(settle, { ticks: 1, choice: 0 }),
  ],
  (...runs) => {
    const [{ offer }] = runs[0].all('levelled');
    const taking = (card) => ({ gun: 1, [card]: card === 'gun' ? 2 : 1 });
    expect(runs.map(({ ranks }) => ranks)).toEqual([1, 2, 0].map((index) => taking(offer[index])));
  },
);

played(
  'a weapon of the top rank evolves only with its own boost',
  [{ haste: 1 }, { might: 1 }].map((boost) => ({
    ...afterCards(settle, { ticks: 1, choice: 1 }),
    ranks: { gun: 5, ...boost },
  })),
  (paired, unpaired) => {
    expect([paired.ranks.gun, paired.all('evolved').length]).toEqual([6, 1]);
    expect(unpaired.all('levelled')[0].offer).not.toContain('gun');
  },
);

played(
  'with every slot full and at its top, there are still three cards',
  [{ game: field({}, [assign('hero', 'arsenal', 'slots', 1)]), ranks: { gun: 6, vigour: 3 }, steps: [toCards] }],
  ({ offer, hearts }) => expect([offer.toSorted(), hearts]).toEqual([['blast', 'feast', 'riches'], 10]),
);

const disarmed = field({}, [
  { op: 'ability', ability: 'sword', has: true },
  { op: 'ability', ability: 'shoot', has: false },
]);
played(
  'a weapon that the maker takes away while it is on offer is dealt no more',
  [{ ...afterCards({ ticks: 1, game: disarmed }), ranks: { gun: 5, haste: 1 } }],
  (run) => {
    expect(run.all('levelled')[0].offer).toContain('gun');
    expect([run.offer.length, run.offer.includes('gun')]).toEqual([3, false]);
  },
);

/** Against enemies that outlast it, with the first weapon taken away unless it is the one on trial. */
function trial(weapon, rank) {
  const brief = { seconds: 20, enemies: [many('zombie', 40)], abilities: { [ABILITIES[weapon] ?? 'shoot']: true } };
  const tried = field(brief, [assign('enemy-1', 'health', 'points', 999)]);
  if (!OWN_PARTS[weapon]) delete tried.cast.find(({ id }) => id === 'hero').components.autoGun;
  tried.cast.find(({ id }) => id === 'hero').components.arsenal.magnetTiles = 0;
  return { game: tried, assisted: true, ranks: { [weapon]: rank }, steps: [seconds(14, { circling: true })] };
}

for (const weapon of WEAPONS) {
  played(
    `${weapon} hurts enemies by itself, more at the top rank and more again when evolved`,
    [1, 5, 6].map((rank) => trial(weapon, rank)),
    (first, top, evolved) => {
      expect(Object.keys(first.ranks)).toEqual([weapon]);
      expect(first.dealt).toBeGreaterThan(5);
      expect(top.dealt).toBeGreaterThan(first.dealt * 1.8);
      expect(evolved.dealt).toBeGreaterThan(top.dealt * 1.25);
    },
  );
}

played('every card has an icon, and words in both languages that fit on it', [{ game, steps: [] }], ({ cards }) => {
  const { weapons, boosts, treats } = cards;
  const all = { ...weapons, ...boosts, ...treats };
  expect(Object.keys(weapons).toSorted()).toEqual(WEAPONS.toSorted());
  const partners = Object.values(weapons).map(({ partner }) => partner);
  expect(partners.toSorted()).toEqual(Object.keys(boosts).toSorted());
  expect(SURVIVOR_STYLE.pictures).toEqual(expect.arrayContaining(Object.values(all).map(({ icon }) => icon)));
  const names = [...Object.keys(all).map((id) => `card-${id}`), ...WEAPONS.map((id) => `evolved-${id}`)];
  const abouts = [
    ...Object.keys(all).map((id) => `about-${id}`),
    ...WEAPONS.flatMap((id) => [`about-evolved-${id}`, ...weapons[id].steps.map((step) => `step-${step}`)]),
  ];
  for (const texts of Object.values(SURVIVOR_STYLE.texts)) {
    const { glyphs } = buildFont(Object.values(texts));
    const width = (text) => [...text].reduce((sum, letter) => sum + glyphs[letter].advance, 0);
    const wrap = (lines, word) =>
      width(`${lines.at(-1)} ${word}`) > 124 ? [...lines, word] : lines.with(-1, `${lines.at(-1)} ${word}`.trim());
    const isTooLong = (most) => (key) => texts[key].split(' ').reduce(wrap, ['']).length > most;
    expect([...names.filter(isTooLong(1)), ...abouts.filter(isTooLong(2))].map((key) => texts[key])).toEqual([]);
  }
});
