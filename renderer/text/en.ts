import type { Ability, MAX_SENTENCE_LENGTH, Palette, Place, Role, Season } from '../../core/schema/vocabulary.ts';
import type { Problem } from '../api/client.ts';

/** Only the type is imported, to keep zod out of the page. It fails to compile if the limit moves. */
export const SENTENCE_LIMIT: typeof MAX_SENTENCE_LENGTH = 2000;

const tooLong = `That is more than ${SENTENCE_LIMIT.toLocaleString('en')} characters. A sentence or two is plenty.`;

/** Any other code shows the studio's own message. */
const problems: Partial<Record<Problem['code'], string>> = {
  'empty-sentence': 'Type a few words first: who is the hero, and what do they do?',
  'sentence-too-long': tooLong,
  'too-large': tooLong,
  'wrong-token': 'This page is not connected. Open the address that Playseed printed when it started.',
  unreachable: 'Playseed has stopped. Your games are safe: start it again to carry on.',
};

export const en = {
  prompt: {
    label: 'Describe your game',
    placeholder: 'A fox collects cookies in a snowy forest…',
    make: 'Grow it!',
    ideas: 'Ideas',
  },
  welcome: {
    heading: 'Plant a sentence. Play a game.',
    lead: 'Say who jumps, what they collect and what to dodge. Or try one of these:',
    growing: 'Growing your game…',
    warming: 'Warming up…',
    ready: 'Ready when you are',
  },
  console: { game: 'Your game', season: 'Season', palette: 'Colours', fullScreen: 'Full screen' },
  keys: { move: 'Move', jump: 'Jump', space: 'Space', leave: 'Leave' },
  check: {
    checking: 'A bot is checking…',
    won: 'A bot beat this',
    failed: 'The bot could not beat this',
    'not-run': 'The bot could not run',
    cancelled: 'Not checked yet',
    stop: 'Stop checking',
    again: 'Check again',
  },
  export: {
    button: 'Export',
    hint: 'One file that plays in any browser',
    starting: 'Starting…',
    packing: 'Packing…',
    writing: 'Saving…',
    cancel: 'Cancel the export',
    done: 'Your game is ready to share',
    reveal: 'Show in folder',
  },
  shelf: {
    title: 'My games',
    search: 'Search by title, hero or words',
    empty: 'Nothing planted yet',
    emptyHint: 'Every game you make is kept here by itself.',
    noMatch: 'No game matches that',
    noMatchHint: 'Try fewer words.',
    play: 'Play',
    resume: 'Continue',
    more: 'Show more',
  },
  understood: {
    label: 'What is in your game',
    notes: 'Notes',
    place: 'Place',
    levels: (count: number): string => (count === 1 ? '1 level' : `${count} levels`),
    lives: (count: number | null): string => (count === 1 ? '1 life' : `${count ?? 'endless'} lives`),
    difficulties: ['Gentle', 'Easy', 'Medium', 'Hard', 'Fierce'],
    abilities: 'Moves',
  },
  roles: {
    hero: 'You are',
    enemy: 'Watch out',
    boss: 'Boss',
    pickup: 'Collect',
    hazard: 'Avoid',
    friend: 'Rescue',
    fixture: 'Scenery',
  } satisfies Record<Role, string>,
  abilities: {
    'double-jump': 'Double jump',
    'wall-jump': 'Wall jump',
    dash: 'Dash',
    glide: 'Glide',
    stomp: 'Stomp',
    sword: 'Sword',
    shoot: 'Shoot',
    shield: 'Shield',
    bomb: 'Bomb',
  } satisfies Record<Ability, string>,
  seasons: { spring: 'Spring', summer: 'Summer', autumn: 'Autumn', winter: 'Winter' } satisfies Record<Season, string>,
  palettes: {
    natural: 'Natural',
    night: 'Night',
    sunset: 'Sunset',
    neon: 'Neon',
    candy: 'Candy',
    pastel: 'Pastel',
    spooky: 'Spooky',
    ocean: 'Ocean',
    lava: 'Lava',
    handheld: 'Handheld',
    retro: 'Retro',
    mono: 'Black & white',
  } satisfies Record<Palette, string>,
  places: {
    meadow: 'Meadow',
    forest: 'Forest',
    jungle: 'Jungle',
    desert: 'Desert',
    beach: 'Beach',
    underwater: 'Underwater',
    mountain: 'Mountain',
    cave: 'Cave',
    volcano: 'Volcano',
    castle: 'Castle',
    graveyard: 'Graveyard',
    city: 'City',
    sky: 'Sky',
    space: 'Space',
    sweets: 'Land of sweets',
    house: 'House',
  } satisfies Record<Place, string>,
  language: 'Language',
  close: 'Close',
  trouble: 'That did not work',
  problems,
};

export type Text = typeof en;
