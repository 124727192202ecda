import { createRandom } from '../../../assets-gen/random.ts';
import type { Formation, Manner } from '../../schema/catalogue/shooter.ts';
import type { Language } from '../../schema/vocabulary.ts';
import type { Plan } from '../action/style.ts';

interface Idea {
  /** How the waves that carry the idea fly. */
  manners: readonly [Manner, ...Manner[]];
  /** Their shapes, from the one that introduces the idea to the one that tests it. */
  formations: readonly [Formation, ...Formation[]];
  /** The second is for when the idea comes round again. */
  names: Record<Language, readonly [string, string]>;
}

function idea(manners: Idea['manners'], formations: Idea['formations'], en: string, vi: string): Idea {
  const pair = (list: string): [string, string] => list.split(', ') as [string, string];
  return { manners, formations, names: { en: pair(en), vi: pair(vi) } };
}

export const IDEAS = {
  squadrons: idea(
    ['drifter'],
    ['line', 'vee', 'slant', 'ring'],
    'Close Formation, Sky Parade',
    'Đội hình sát cánh, Diễu hành',
  ),
  snakes: idea(
    ['weaver'],
    ['line', 'line', 'vee', 'pincer'],
    'Serpent Dance, Winding Way',
    'Vũ điệu rắn, Đường uốn lượn',
  ),
  loops: idea(['looper'], ['line', 'line', 'slant', 'pincer'], 'Loop the Loop, Boomerang', 'Nhào lộn, Vòng quay'),
  ranks: idea(
    ['marcher'],
    ['ranks', 'ranks', 'vee', 'ranks'],
    'The Long March, Rank and File',
    'Cuộc hành quân, Hàng ngũ',
  ),
  dives: idea(['diver'], ['slant', 'wall', 'vee', 'ring'], 'Hawk Strike, Nosedive', 'Bổ nhào, Đột kích'),
  guns: idea(['gunship'], ['wall', 'vee', 'slant', 'wall'], 'Crossfire, The Blockade', 'Lưới lửa, Vòng vây'),
  storm: idea(['tumbler'], ['scatter'], 'Rough Ride, Eye of the Storm', 'Chặng bay sóng gió, Mắt bão'),
  finale: idea(
    ['weaver', 'diver', 'looper', 'gunship', 'marcher'],
    ['line', 'vee', 'pincer', 'vee', 'ranks'],
    'The Last Stand, The Last Stand',
    'Trận cuối, Trận cuối',
  ),
} satisfies Record<string, Idea>;
export type IdeaName = keyof typeof IDEAS;

const GENTLE: readonly IdeaName[] = ['squadrons', 'snakes', 'loops'];
const FIERCE: readonly IdeaName[] = ['dives', 'guns', 'ranks'];

export function ideaOf(name: string): Idea {
  return IDEAS[name as IdeaName] ?? IDEAS.squadrons;
}

/** The first stage shows what the cast is known for, if it is known for anything, and the last has some of all. */
export function chooseIdea({ seed, cast }: Plan, index: number, total: number): IdeaName {
  if (index > 0 && index === total - 1) return 'finale';
  const random = createRandom(seed, 'ideas');
  const fliers = cast.flatMap(({ components }) => components.flier ?? []);
  const [first] = fliers;
  const storm: IdeaName[] = fliers.some(({ manner }) => manner === 'tumbler') ? ['storm'] : [];
  const [gentle = 'squadrons', ...rest] = random.shuffle(GENTLE);
  const opening = first?.manner === 'marcher' ? 'ranks' : first?.manner === 'tumbler' ? 'storm' : gentle;
  const order = [...new Set<IdeaName>([opening, ...random.shuffle([...FIERCE, ...storm]), gentle, ...rest])];
  return order[index % order.length] ?? opening;
}

export function stageName({ levels, language }: Plan, index: number): string {
  const name = levels[index]?.idea ?? '';
  const before = levels.slice(0, index).filter(({ idea: other }) => other === name).length;
  return ideaOf(name).names[language][before % 2] ?? '';
}
