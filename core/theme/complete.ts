import type { Random } from '../../assets-gen/random.ts';
import type { Brief } from '../schema/brief.ts';
import { fillCast } from './cast.ts';
import { levelNamesFor } from './level-names.ts';
import { fillLook } from './look.ts';
import { writeEnding, writeStory } from './story.ts';
import { writeTitle } from './title.ts';

type Filled = 'title' | 'hero' | 'place' | 'season' | 'palette' | 'enemies' | 'pickups' | 'hazards';

export type CompleteBrief = Brief &
  Required<Pick<Brief, Filled>> & {
    /** One line for the title screen. */
    story: string;
    /** One line for the last screen. */
    ending: string;
    /** One for each level that a game can have. */
    levelNames: string[];
  };

/** Fills what the maker left open to suit what they said, and changes nothing that they said. */
export function completeBrief(brief: Brief, random: Random): CompleteBrief {
  const look = fillLook(brief, random.fork('look'));
  const scene = { ...brief, ...look, ...fillCast(brief, look, random.fork('cast')) };
  return {
    ...scene,
    title: brief.title ?? writeTitle(scene, random.fork('title')),
    story: writeStory(scene, random.fork('story')),
    ending: writeEnding(scene, random.fork('ending')),
    levelNames: levelNamesFor(look.place, brief.language),
  };
}
