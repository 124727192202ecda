import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { Art } from '../schema/vocabulary.ts';
import type { Sense } from '../understand/sense.ts';
import { FAMILIES, sortsOf } from './families.ts';
import { familyOf } from './words.ts';

export const WEAK = 0.5;
/** A named thing counts most as the hero, and a member of its family less than itself. */
const STRENGTH = { whole: 1, inCast: 0.8, relatedHero: 0.7, related: WEAK, faint: WEAK };

/** Any one of these traits bears a word out this strongly. */
export interface Clue {
  traits: string[];
  strength: number;
}

/** One token of the index. Its last character keeps the stemmer off it. Stored, so changing it needs a migration. */
export function trait(field: string, value: string | number): string {
  return `${field}_${value}_`.replace(/[^a-z0-9]/g, '_');
}

export function traitsOfArt({ id, outfit, own, ...looks }: Art, isHero: boolean): string[] {
  const pictures = outfit ? [id, outfit] : [id];
  return [
    ...pictures.flatMap((each) => [trait('cast', each), ...(isHero ? [trait('hero', each)] : [])]),
    ...Object.entries(looks).flatMap(([field, value]) => (value ? trait(field, value) : [])),
  ];
}

function cluesOfPictures(pictures: readonly string[], asHero: number, inCast: number): Clue[] {
  if (pictures.length === 0) return [];
  return [
    { traits: pictures.map((id) => trait('hero', id)), strength: asHero },
    { traits: pictures.map((id) => trait('cast', id)), strength: inCast },
  ];
}

/** Worked out for each search and never stored, so a larger catalogue needs no new index. */
export function cluesOf(sense: Sense): Clue[] {
  const strength = 'faint' in sense && sense.faint ? STRENGTH.faint : STRENGTH.whole;
  const one = (field: string, value: string): Clue[] => [{ traits: [trait(field, value)], strength }];
  switch (sense.is) {
    case 'thing': {
      const related = FAMILIES[familyOf(sense.id)]?.members ?? sortsOf(sense.id);
      return [
        ...cluesOfPictures(findThing(sense.id) ? [sense.id] : [], STRENGTH.whole, STRENGTH.inCast),
        ...cluesOfPictures(related, STRENGTH.relatedHero, STRENGTH.related),
      ];
    }
    case 'place':
      return one('place', sense.place);
    case 'season':
      return one('season', sense.season);
    case 'palette':
      return one('palette', sense.palette);
    case 'kind':
      return one('kind', sense.kind);
    case 'hat':
      return one('hat', sense.hat);
    case 'modifier':
      return Object.entries(sense.art).flatMap(([field, value]) => one(field, String(value)));
    case 'difficulty': {
      const levels = sense.level < 3 ? [1, 2] : sense.level > 3 ? [4, 5] : [3];
      return [{ traits: levels.map((level) => trait('difficulty', level)), strength }];
    }
    default:
      return [];
  }
}
