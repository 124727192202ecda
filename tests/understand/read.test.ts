import { describe, expect, it } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { completeBrief } from '../../core/theme/complete.ts';
import { readSentence } from '../../core/understand/read.ts';
import { ENTRIES } from '../../core/understand/words/index.ts';
import { read, readsFully } from './reading.ts';

describe('roles', () => {
  readsFully([
    [
      'a giraffe collects pizzas in a snowy forest, watch out for crabs',
      { language: 'en', hero: 'giraffe', pickups: ['pizza'], enemies: ['crab'], place: 'forest', season: 'winter' },
    ],
    [
      'chú mèo nhảy qua hang động, nhặt cá và tránh dơi',
      { language: 'vi', hero: 'cat', pickups: ['fish'], enemies: ['bat'], place: 'cave' },
    ],
    ['the crabs stole the pearls, you are an otter', { hero: 'otter', enemies: ['crab'], pickups: ['pearl'] }],
    ['chased by wolves, a deer runs home', { hero: 'deer', enemies: ['wolf'] }],
    ['a knight saves the queen from a troll', { hero: 'knight', friend: 'queen', enemies: ['troll'] }],
    ['a cat avoids dogs, rats and spikes', { enemies: ['dog', 'rat'], hazards: ['spikes'] }],
    ['the enemies are carrots and the hero is a cookie', { hero: 'cookie', enemies: ['carrot'] }],
    ['a bat flies in a cave and avoids flies', { hero: 'bat', enemies: ['housefly'] }],
    ['a cat collects fish and dogs try to catch him', { pickups: ['fish'], enemies: ['dog'] }],
    ['my daughter wants a game about a koala', { hero: 'koala', enemies: undefined }],
    ['công chúa bị rồng bắt cóc, hiệp sĩ đi cứu', { hero: 'knight', friend: 'princess', enemies: ['dragon'] }],
  ]);
});

describe('a hazard or a piece of scenery as the hero', () => {
  readsFully([
    ['vampire survivors with a cactus', { kind: 'survivor', hero: 'cactus', hazards: undefined }],
    ['vampire survivors nhưng là cây xương rồng', { hero: 'cactus' }],
    ['a game about a cloud', { hero: 'cloud' }],
    ['a tree', { hero: 'tree' }],
    ['vampire survivors with cactuses', { hero: undefined, hazards: ['cactus'] }],
    ['vampire survivors with a cactus and a cat', { hero: 'cat', hazards: ['cactus'] }],
    ['a shooter with an asteroid', { hero: 'spaceship', hazards: ['asteroid'] }],
  ]);
});

describe('spelling and languages', () => {
  readsFully([
    ['a jiraf collects lolipops in a volcaino', { hero: 'giraffe', pickups: ['lollipop'], place: 'volcano' }],
    ['ếch nhảy thật cao', { hero: 'frog', enemies: undefined, pickups: undefined }],
    ['con cao nhay cao', { language: 'vi', hero: 'fox', name: 'Cáo', enemies: undefined }],
    ['khi an chuoi va tranh ran', { hero: 'monkey', pickups: ['banana'], enemies: ['snake'] }],
    ['rùa nhặt chìa khoá', { pickups: ['key'] }],
    ['🦊 collects 🧀, avoid 🐝🐝', { hero: 'fox', name: 'Fox', pickups: ['cheese'], enemies: ['bee'] }],
    ['un zorro recoge manzanas en el bosque', { language: 'en', hero: 'fox', pickups: ['apple'], place: 'forest' }],
  ]);
});

describe('names', () => {
  readsFully([
    ['my cat Miso', { hero: 'cat', name: 'Miso' }],
    ['my horse Pepper eats apples', { name: 'Pepper', pickups: ['apple'] }],
    ['Hazel the badger', { hero: 'badger', name: 'Hazel' }],
    ['a pigeon collects bread. his name is Gary', { name: 'Gary' }],
    ['bạn thỏ tên là Bông đi nhặt cà rốt', { hero: 'rabbit', name: 'Bông' }],
    ['puppies collect bones', { hero: 'dog', name: 'Puppy' }],
    ['a little pink dragon', { name: 'Pink Dragon' }],
  ]);
});

describe('modifiers', () => {
  it.each([
    ['a giant zombie chicken', { id: 'chicken', build: 'giant', variant: 'zombie' }],
    ['a cat farmer', { id: 'cat', outfit: 'farmer' }],
    ['ninja cat', { id: 'cat', outfit: 'ninja' }],
    ['mèo nông dân', { id: 'cat', outfit: 'farmer' }],
    ['a frog dressed as a knight', { id: 'frog', outfit: 'knight' }],
    ['a duck in a top hat', { id: 'duck', hat: 'top-hat' }],
    ['a fox collects coins and the fox is tiny', { id: 'fox', build: 'tiny' }],
    ['rồng hồng đội vương miện', { id: 'dragon', tint: 'pink', hat: 'crown' }],
    ['a polar bear', { id: 'polar-bear' }],
    ['a fire truck', { id: 'fire-truck' }],
    ['cá vàng', { id: 'goldfish' }],
  ])('%s', (text, art) => {
    expect(readSentence(text).brief.hero.art).toEqual(art);
  });
});

describe('settings and negation', () => {
  readsFully([
    ['a fox, twenty five lives, levels: 6, really hard', { lives: 25, levels: 6, difficulty: 5 }],
    ['rùa có ba mạng, mười hai màn, dễ thôi', { lives: 3, levels: 12, difficulty: 1 }],
    ['a cow in space, not too hard, infinite lives', { place: 'space', difficulty: 2, lives: null }],
    ['a fox in candy colours', { palette: 'candy', pickups: undefined }],
    ['a wizard who shoots bats and cannot stomp', { abilities: { shoot: true, stomp: false } }],
    ['no enemies and lots of coins', { enemies: [], pickups: ['coin'] }],
    ['a bear, and nothing can hurt him', { enemies: [], hazards: [] }],
    ['thỏ, đừng có quái vật', { enemies: [] }],
    ["a fox, don't eat the mushrooms", { hazards: ['mushroom'], pickups: undefined }],
  ]);

  it('counts', () => {
    expect(readSentence('a fox collects 30 coins').brief.pickups[0].count).toBe(30);
  });

  it('never lets the theme choose what was refused', () => {
    const { brief } = readSentence('a penguin in a cave, no snow, no bats, spiders or fish');
    expect(brief.without).toEqual(['bat', 'spider', 'fish']);
    expect(brief.enemies).toBeUndefined();
    for (let seed = 0; seed < 30; seed++) {
      const { enemies, pickups, season } = completeBrief(brief, createRandom(seed));
      const ids = [...enemies, ...pickups].map((wish) => wish.art.id);
      expect(ids.filter((id) => ['bat', 'spider', 'fish'].includes(id))).toEqual([]);
      expect(season).not.toBe('winter');
    }
  });
});

describe('notes', () => {
  it.each([
    ['a fox collects wibbles', ['stand-in: wibbles'], { pickups: ['present'] }],
    ['a snorfblat collects coins', ['stand-in: snorfblat'], { name: 'Snorfblat' }],
    ['Mario collects cheese', ['stand-in: Mario'], { name: 'Mario' }],
    ['sokoban where a mouse eats cheese', ['stand-in: sokoban'], { hero: 'mouse', pickups: ['cheese'] }],
    ['a cat in a library', ['stand-in: library'], { place: 'house' }],
    ['a ninja with a grappling hook', ['unsupported: grappling hook'], { pickups: undefined }],
    ['a pig who can fly', ['stand-in: can fly'], { abilities: { glide: true } }],
    ['a cat fights skeletons with swords', ['unsupported: swords'], { enemies: ['skeleton'] }],
    ['a fox, no checkpoints', ['unsupported: checkpoints'], {}],
    ['a fox, 3 bosses', ['limited: 3 bosses'], { boss: true }],
    ['a cat beats the dog boss and the rat boss', ['limited: rat boss'], { boss: 'dog', enemies: ['rat'] }],
    ['a fox collects apples, add a zorblax', ['not-understood: zorblax'], { pickups: ['apple'] }],
    ['I want a fox and zorblaxes', ['not-understood: zorblaxes'], { hero: 'fox' }],
    ['a fox in a forest on a zorblax', ['not-understood: zorblax'], { place: 'forest' }],
    ['a girl riding a horse', ['unsupported: horse'], { enemies: undefined }],
    ['a fox avoids crabs that shoot', ['unsupported: shoot'], { enemies: ['crab'] }],
    ['a fox, 2 players', ['unsupported: 2 players'], {}],
    ['a fox, 50 levels, 0 lives', ['limited: 50 levels', 'limited: 0 lives'], { levels: 12, lives: 1 }],
    ['a fox eats apples, pears, grapes, eggs and cheese', ['limited: cheese'], {}],
    ['asdfgh qwerty', ['not-understood: asdfgh qwerty'], { hero: undefined }],
    ['a fox collects coins. quantum entanglement', ['not-understood: quantum entanglement'], { hero: 'fox' }],
  ])('%s', (text, notes, expected) => {
    expect(read(text)).toMatchObject({ ...expected, notes });
  });

  it('stands in only with pictures that exist', () => {
    const ids = ENTRIES.flatMap(({ sense }) => (sense.is === 'famous' ? sense.standIn : (sense.id ?? [])));
    expect(ids.length).toBeGreaterThan(0);
    expect(ids.filter((id) => !findThing(id))).toEqual([]);
  });
});
