import { describe, expect, it } from 'vitest';
import { readSentence } from '../../core/understand/read.ts';
import { read, readsFully } from './reading.ts';

describe('the kind of game', () => {
  readsFully([
    ['a dragon shooting cupcakes', { kind: 'shooter', hero: 'dragon', enemies: ['cupcake'], shot: undefined }],
    ['a spaceship dodges asteroids', { kind: 'shooter', form: 'upward', hazards: ['asteroid'] }],
    ['chicken invaders', { kind: 'shooter', form: 'upward', hero: 'spaceship', enemies: ['chicken'] }],
    ['a top-down shooter with a spaceship', { kind: 'shooter', form: 'upward' }],
    ['a top-down shooter with a cowboy', { kind: 'topdown' }],
    ['a side scroller where a jet shoots tanks', { kind: 'shooter', form: 'sideways' }],
    ['a side scroller where a cowboy shoots snakes', { kind: 'platformer' }],
    ['a dragon jumps between platforms and shoots bats', { kind: 'platformer' }],
    ['a wizard explores a forest and shoots ghosts', { kind: 'topdown', form: undefined }],
    ['a knight fights waves of goblins', { kind: 'topdown', form: 'arena' }],
    ['xe tang ban quai vat', { kind: 'topdown', hero: 'tank', enemies: ['monster'] }],
    ['survive hordes of zombies', { kind: 'survivor', enemies: ['zombie'] }],
    ['top-down horde survival', { kind: 'survivor' }],
    ['a top-down farm with goats', { kind: 'farm' }],
    ['a dragon, but not a shooter', { kind: 'platformer' }],
    ['a shooter with bosses', { kind: 'shooter', boss: true }],
    ['a shooter, no bosses', { kind: 'shooter', boss: false }],
    ['a cat survives the zombies for 10 minutes', { kind: 'survivor', seconds: 600 }],
    ['a cat survives the zombies for a minute', { kind: 'survivor', seconds: 60 }],
  ]);

  it.each([
    ['minecraft with a pig', 'topdown', 'rooms', 'stand-in: minecraft'],
    ['a shmup with ladders', 'shooter', undefined, 'unsupported: ladders'],
    ['mario meets zelda', 'platformer', undefined, 'limited: zelda'],
    ['survive the zombies for 90 minutes', 'survivor', undefined, 'limited: 90 minutes'],
    ['survive the zombies for 2 hours', 'survivor', undefined, 'limited: 2 hours'],
    ['survive the zombies for half an hour', 'survivor', undefined, 'limited: half an hour'],
  ])('of "%s" is %s, with a note', (text, kind, form, note) => {
    const brief = read(text);
    expect([brief.kind, brief.form, brief.notes]).toEqual([kind, form, [note]]);
  });
});

it.each([
  ['a dragon shoots cupcakes at knights', 'cupcake', 'knight'],
  ['a plane blasts ghosts with tomatoes', 'tomato', 'ghost'],
  ['a parrot spits cherries and fights bats', 'cherry', 'bat'],
  ['a dragon breathes fire at bats', 'fireball', 'bat'],
  ['máy bay bắn zombie bằng cà chua', 'tomato', 'zombie'],
  ['a submarine fires torpedoes at sharks', undefined, 'shark'],
])('tells what is fired from whom it is fired at in "%s"', (text, shot, enemy) => {
  const { brief, notes } = readSentence(text);
  expect([brief.shot?.art.id, brief.enemies.map(({ art }) => art.id), notes]).toEqual([shot, [enemy], []]);
});
