import { readNames } from '../../tables/read-table.ts';
import type { Category, Names } from '../../types.ts';
import type { Outfit, Wearer } from './body.ts';
import { mix, type Paint } from './paints.ts';
import { all, face, type Part, shape, side, together } from './part.ts';
import { BRIGHT_EYES, type Eyes } from './parts/eyes.ts';

interface Design extends Outfit {
  skin: Paint;
  hair?: Part;
  /** A beard, fangs or face paint: left off when an animal wears the outfit. */
  face?: Part;
  /** In place of the human skull. */
  head?: Part;
  eyes?: Eyes;
  tail?: Part;
  category?: Category;
}

export interface Look {
  id: string;
  emoji?: string;
  names: Names;
  category: Category;
  wearer: Wearer;
  outfit: Outfit;
}

export const SKULL = all(2, '1111 11111 111111*8 11111');
const humanHead = shape(SKULL, face(10, '22... 3'), side(11, '3', 14));

/** Names are separated by commas, and the id is the first English one. `emoji` is empty where there is none. */
export function look(emoji: string, en: string, vi: string, design: Design): Look {
  const { skin, hair, face: marks, head, eyes = BRIGHT_EYES, tail, category = 'person', ...outfit } = design;
  const names = readNames(en, vi);
  const skull = head ?? humanHead(skin, mix(skin, 'rose', 0.3), mix(skin, 'wine', 0.65));
  return {
    id: names.en[0].replaceAll(' ', '-'),
    emoji: emoji || undefined,
    names,
    category,
    wearer: { skin, head: together(skull, hair, marks), eyes, tail },
    outfit,
  };
}
