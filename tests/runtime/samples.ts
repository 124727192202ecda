import { assemble } from '../../core/assemble/assemble.ts';
import { Brief, KindName } from '../../core/schema/brief.ts';
import { SHOOTER_SAMPLE } from './sample-shooter.ts';
import { SURVIVOR_SAMPLE } from './sample-survivor.ts';
import { TOPDOWN_SAMPLE } from './sample-topdown.ts';
import { wish } from './wish.ts';

const BRIEFS = {
  platformer: {
    place: 'forest',
    levels: 3,
    hero: wish('fox'),
    pickups: [wish('apple')],
    enemies: ['bat', 'frog', 'snail', 'ghost'].map(wish),
    boss: wish('dragon'),
    abilities: { dash: true, sword: true },
    ideas: { water: true, keys: true, ladders: true, chase: true },
  },
  farm: {
    levels: 2,
    coins: 250,
    hero: wish('cat'),
    enemies: ['crow', 'fox'].map(wish),
    abilities: { sword: true },
  },
  shooter: SHOOTER_SAMPLE,
  topdown: TOPDOWN_SAMPLE,
  survivor: SURVIVOR_SAMPLE,
};

/** One game of each kind, using many of its features. A kind with no brief here fails every suite that runs over them. */
export const EVERY_KIND = KindName.options.map((kind) => ({
  kind,
  lasts: kind === 'farm',
  game: assemble(Brief.parse({ kind, language: 'en', ...BRIEFS[kind] }), 7).game,
}));
