import type { Wish } from '../../schema/brief-base.ts';
import type { Part } from '../../schema/vocabulary.ts';
import { isHarmful, isLively } from '../nouns.ts';
import { wishFor } from '../wish.ts';
import type { Word } from './cue.ts';
import { pictureOf } from './nouns.ts';
import type { Talk } from './talk.ts';

export function wishOf(noun: Word, role: Part, talk: Talk): Wish | undefined {
  const taken = new Set(talk.scene.cast.map(({ art }) => art.id));
  return noun.phrase && pictureOf(noun) ? wishFor(noun.phrase, role, taken, talk.reading) : undefined;
}

/** The part that a thing would play if nothing else were said. */
export function naturalRole(picture: string | undefined): 'enemy' | 'hazard' | 'pickup' {
  return isLively(picture) ? 'enemy' : isHarmful(picture) ? 'hazard' : 'pickup';
}
