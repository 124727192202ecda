import type { Random } from '../../assets-gen/random.ts';
import type { PlatformerBrief } from '../kinds/platformer/brief.ts';
import { plotOf } from '../kinds/platformer/settle.ts';
import { fillAbilities } from './abilities.ts';
import { fillCast } from './cast.ts';
import { fillLook } from './look.ts';
import { writeEnding, writeStory } from './story.ts';
import { writeTitle } from './title.ts';

type Filled = 'title' | 'hero' | 'place' | 'season' | 'palette' | 'enemies' | 'pickups' | 'hazards';

export type CompleteBrief = PlatformerBrief &
  Required<Pick<PlatformerBrief, Filled>> & {
    /** One line for the title screen. */
    story: string;
    /** One line for the last screen. */
    ending: string;
  };

/** Fills what the maker left open to suit what they said, and changes nothing that they said. */
export function completeBrief(brief: PlatformerBrief, random: Random): CompleteBrief {
  const look = fillLook(brief, random.fork('look'));
  const cast = fillCast(brief, look, random.fork('cast'));
  const abilities = fillAbilities(cast.hero.art, brief.abilities);
  const untold = { ...brief, ...look, ...cast, abilities, title: '', story: '', ending: '' };
  // The texts tell of the goal and boss that the game will have, which may not be the ones asked for.
  const scene = { ...untold, ...plotOf(untold) };
  return {
    ...untold,
    title: brief.title ?? writeTitle(scene, random.fork('title')),
    story: writeStory(scene, random.fork('story')),
    ending: writeEnding(scene, random.fork('ending')),
  };
}
