import { describe, expect, it } from 'vitest';
import { merged, says } from './merging.ts';

// Made-up words stand for whatever the phrasebook does not know, however much it learns.
const PLAIN = 'a fox collects apples and pears and plums and avoids bees';
const plain = {
  hero: says('fox', 'fox'),
  enemies: [says('bees', 'bee')],
  pickups: [says('apples', 'apple'), says('pears', 'pear'), says('plums', 'plum')],
};
const FRUIT = ['apple Apple', 'pear Pear', 'plum Plum'];
const UNCHANGED = { readBy: 'phrasebook' };

describe('what a model supplies', () => {
  it('changes nothing by agreeing', () => {
    expect(merged(PLAIN, plain)).toMatchObject({ ...UNCHANGED, trust: 'full' });
  });

  it('names a hero who is described, and takes nothing else from the description', () => {
    const reply = { hero: says('the sultan of the jungle', 'lion'), pickups: [says('coins', 'coin')] };
    const read = merged('the sultan of the jungle collects coins', reply);
    expect(read).toMatchObject({ hero: 'lion Lion', pickups: ['coin Coin'], notes: [], readBy: 'model' });
    expect(read.place).toBeUndefined();
  });

  it('names a described hero in Vietnamese', () => {
    const reply = { hero: says('con vật kêu quẹc quẹc', 'goose'), pickups: [says('chuối', 'banana')] };
    expect(merged('con vật kêu quẹc quẹc đi nhặt chuối', reply)).toMatchObject({ hero: 'goose Ngỗng', notes: [] });
  });

  it('draws an unlisted word, keeps its count, and drops its note', () => {
    const reply = { hero: says('cat', 'cat'), enemies: [says('zorbles', 'dog')] };
    expect(merged('a cat avoids 7 zorbles', reply)).toMatchObject({ enemies: ['dog Dog'], notes: [] });
  });

  it('still owns up to a lookalike', () => {
    const reply = { hero: says('cat', 'cat'), enemies: [says('zorbles', 'zorble', { like: 'dog' })] };
    expect(merged('a cat avoids zorbles', reply)).toMatchObject({
      enemies: ['dog Zorble'],
      notes: ['stand-in: zorbles'],
    });
  });

  it.each([
    ['place', 'desert'],
    ['season', 'autumn'],
    ['difficulty', 5],
    ['lives', null],
    ['goal', 'survive'],
    ['feel', 'floaty'],
  ])('fills %s from words that were not understood', (field, value) => {
    const read = merged(`${PLAIN}, zorbly quonk`, { ...plain, [field]: says('zorbly quonk', value) });
    expect(read).toMatchObject({ [field]: value, notes: [], readBy: 'model' });
  });

  it('swaps parts that were only guessed', () => {
    const reply = { hero: says('mouse', 'mouse'), enemies: [says('owl', 'owl')] };
    expect(merged('an owl zorbs. the mouse quonks', reply)).toMatchObject({
      hero: 'mouse Mouse',
      enemies: ['owl Owl'],
    });
  });

  it('takes a name as it was typed', () => {
    const reply = { hero: says('penguin', 'penguin', { name: 'mcflip' }) };
    expect(merged('a penguin, zorbed by all as McFlip', reply).hero).toBe('penguin McFlip');
  });

  it('takes a name that is also a noun', () => {
    const reply = { ...plain, hero: says('fox', 'fox', { name: 'Pepper' }) };
    expect(merged(`${PLAIN}, and zorbs to pepper`, reply).hero).toBe('fox Pepper');
  });

  it('honours a refusal that was passed over', () => {
    const read = merged('a duck, zorbly quonk', {
      hero: says('duck', 'duck'),
      refused: [says('zorbly quonk', 'enemies')],
    });
    expect(read).toMatchObject({ enemies: [], notes: [] });
  });

  it('takes nothing from talk', () => {
    const reply = { hero: says('duck', 'duck'), aside: ['we zorbed a tiger at the beach'] };
    const { enemies, place, ...read } = merged('we zorbed a tiger at the beach. you are a duck', reply);
    expect([enemies, place, read.hero]).toEqual([undefined, undefined, 'duck Duck']);
  });

  it('notes a wish that no game can hold', () => {
    const read = merged('a robot who can zorb time', { hero: says('robot', 'robot'), unsupported: ['zorb time'] });
    expect(read.notes).toEqual(['unsupported: zorb time']);
  });
});

describe('what a thorough reply passes over', () => {
  it('is not cast if it stood in a clause of talk', () => {
    const text = `${PLAIN}. a tiger zorbed`;
    expect(merged(text, {}).enemies).toContain('tiger Tiger');
    expect(merged(text, plain).enemies).toEqual(['bee Bee']);
  });

  it('is still cast if it ends a list', () => {
    const reply = { hero: says('fox', 'fox'), enemies: [says('bees', 'bee')] };
    expect(merged('a fox game with bees and wasps', reply).enemies).toEqual(['bee Bee', 'wasp Wasp']);
  });

  it('gives way as a place in talk, but not as a place alone', () => {
    const reply = { ...plain, place: says('quonkly', 'desert') };
    expect(merged(`we zorbed in a cave. ${PLAIN}. quonkly`, reply)).toMatchObject({ place: 'desert', notes: [] });
    expect(merged(`in a cave. ${PLAIN}. quonkly`, reply).place).toBe('cave');
  });
});

describe('what only grammar says', () => {
  const swapped = { hero: says('dragon', 'dragon'), enemies: [says('knight', 'knight')] };

  it('gives way to a further clause that may change sides', () => {
    expect(merged('a knight fights a dragon, zorbly quonk', swapped).hero).toBe('dragon Dragon');
  });

  it.each(['a knight fights a dragon', 'play as a knight who fights a dragon, zorbly quonk'])(
    'keeps its sides in "%s"',
    (text) => expect(merged(text, swapped).hero).toBe('knight Knight'),
  );

  it('can be taken back later', () => {
    const reply = { ...plain, enemies: [], refused: [says('zorb the bees', 'bee')] };
    const read = merged(`${PLAIN}. zorb the bees`, reply);
    expect([read.enemies, read.without]).toEqual([undefined, ['bee']]);
  });

  it('can turn out to be talk, if the talk has words of its own', () => {
    const text = `${PLAIN}. I zorb and collect coins`;
    const pickups = (aside) => merged(text, { ...plain, aside: [aside] }).pickups;
    expect(pickups('I zorb and collect coins')).toEqual(FRUIT);
    expect(pickups('collect coins')).toEqual([...FRUIT, 'coin Coin']);
  });
});

describe('what the sentence says outright', () => {
  const more = (words, reply) => merged(`${PLAIN}${words}`, { ...plain, ...reply });

  it.each([
    ['a named hero', ' zorbily', { hero: says(`${PLAIN} zorbily`, 'wolf') }, { hero: 'fox Fox' }],
    ['a named pickup', '', { pickups: [says('apples', 'coin'), ...plain.pickups.slice(1)] }, { pickups: FRUIT }],
    ['a role', '', { enemies: [...plain.enemies, says('apples', 'apple')] }, { pickups: FRUIT }],
    ['a place', ' in a cave, zorbily', { place: says('zorbily', 'beach') }, { place: 'cave' }],
    ['a number', ', 3 lives zorbily', { lives: says('3 lives zorbily', 9) }, { lives: 3 }],
    ['a quoted title', ', "Moss and Moonlight"', { title: 'Moonlight' }, { title: 'Moss and Moonlight' }],
    [
      'a refused ability',
      ', no double jump zorbily',
      { abilities: [says('zorbily', 'double-jump')] },
      { abilities: { 'double-jump': false } },
    ],
    [
      'a refused creature',
      ', no spiders, zorbily',
      { enemies: [...plain.enemies, says('zorbily', 'spider')] },
      { without: ['spider'] },
    ],
    ['a refused boss', ', no boss, zorbily', { boss: says('zorbily', 'dragon') }, { boss: false }],
    ['a named enemy', ' zorbily', { refused: [says('bees zorbily', 'enemies')] }, { pickups: FRUIT }],
  ])('%s stands', (_, words, claim, stated) => {
    const brief = ({ notes, trust, readBy, ...rest }) => rest;
    const read = more(words, claim);
    expect(read).toMatchObject(stated);
    // The rest of the reply is sound, and may be believed or not. The claim itself leaves no trace.
    const without = [more(words, {}), merged(`${PLAIN}${words}`, {})];
    expect(without.map(brief)).toContainEqual(brief(read));
  });

  it('keeps a peaceful game peaceful', () => {
    const reply = { ...plain, enemies: [says('zorbily', 'wolf')], boss: says('zorbily', 'dragon') };
    const read = merged('a fox collects apples and pears and plums, no enemies, zorbily', {
      ...reply,
      refused: [says('no enemies', 'enemies')],
    });
    expect([read.enemies, read.boss]).toEqual([[], undefined]);
  });

  it('takes nothing from words that are already accounted for', () => {
    const reply = {
      season: says('fox', 'winter'),
      difficulty: says('avoids bees', 5),
      unsupported: ['collects apples'],
    };
    expect(more('', reply)).toMatchObject({ ...UNCHANGED, notes: [] });
  });

  it.each([
    [', 99 levels', { levels: says('99 levels', 12) }, 'limited: 99 levels'],
    [', can triple jump', { abilities: [says('can triple jump', 'double-jump')] }, 'unsupported: triple jump'],
    ['. add a zorble', {}, 'not-understood: zorble'],
  ])('keeps the note on "%s"', (words, reply, note) => {
    expect(more(words, reply).notes).toEqual([note]);
  });

  it('keeps the notes on words that the model was not shown', () => {
    expect(merged(`${PLAIN}. zorbly quonk`, plain, PLAIN.length).notes).toHaveLength(1);
    expect(merged(`${PLAIN}. zorbly quonk`, plain).notes).toHaveLength(0);
  });
});

describe('a reply that is not to be trusted', () => {
  const text = 'a fox collects apples, zorbly quonk';
  const sound = { hero: says('fox', 'fox'), pickups: [says('apples', 'apple')], place: says('zorbly quonk', 'cave') };

  it('would have been believed without its fault', () => {
    expect(merged(text, sound).place).toBe('cave');
  });

  it.each([
    ['quotes words that are not there', { season: says('in the snow', 'winter'), aside: ['for my niece'] }],
    ['turns the plain facts round', { hero: says('apples', 'apple'), pickups: [says('fox', 'fox')] }],
    ['finds no player', { hero: undefined }],
    ['says that the words it uses are of no use', { aside: ['fox', 'apples'], unsupported: ['zorbly', 'quonk'] }],
    ['misses the plain facts', { hero: undefined, pickups: undefined }],
  ])('is ignored if it %s', (_, fault) => {
    expect(merged(text, { ...sound, ...fault })).toMatchObject({ ...UNCHANGED, trust: 'none' });
  });
});
