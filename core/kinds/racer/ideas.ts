import { createRandom } from '../../../assets-gen/random.ts';
import type { Language } from '../../schema/vocabulary.ts';
import type { Plan } from '../action/style.ts';

export interface Idea {
  /** The second is for when the idea comes round again. */
  names: Record<Language, readonly string[]>;
  /** Bends in a lap, and how much of the steepest slope they have. */
  bends: number;
  swing: number;
  roadTiles: number;
  bridges: number;
  ice: number;
  boosts: number;
  ramps: number;
  oil: number;
  /** How much of the usual traffic it has. */
  traffic: number;
  oncoming: boolean;
}

const USUAL = { bends: 12, swing: 0.75, roadTiles: 7, bridges: 0, ice: 0, boosts: 3, ramps: 0, oil: 0, traffic: 1 };

function idea(en: string, vi: string, own: Partial<Idea>): Idea {
  return { names: { en: en.split(', '), vi: vi.split(', ') }, oncoming: false, ...USUAL, ...own };
}

const IDEAS = {
  open: idea('The Open Road, Sunday Drive', 'Đường rộng thênh thang, Dạo chơi cuối tuần', { swing: 0.65, ramps: 1 }),
  speedway: idea('Full Throttle, The Fast Lane', 'Hết ga, Làn cao tốc', { swing: 0.55, boosts: 7, traffic: 0.8 }),
  serpent: idea('The Serpent, Twists and Turns', 'Đèo quanh co, Cua nối cua', { bends: 16, swing: 1, traffic: 0.7 }),
  rush: idea('Rush Hour, Bumper to Bumper', 'Giờ cao điểm, Xe nối đuôi xe', { swing: 0.5, traffic: 1.6 }),
  narrows: idea('Bridge to Bridge, The Narrows', 'Cầu nối cầu, Đường hẹp', { bridges: 3, traffic: 0.8 }),
  leaps: idea('Leap of Faith, Stunt Park', 'Cú nhảy lớn, Bãi biểu diễn', { ramps: 5, boosts: 2, bridges: 1 }),
  slick: idea('Slip and Slide, Skid Marks', 'Đường trơn trượt, Vệt bánh xe', { oil: 6, ice: 3, traffic: 0.8 }),
  headlong: idea('Two-Way Street, Head to Head', 'Đường hai chiều, Đối đầu', { oncoming: true, traffic: 1.2 }),
  final: idea('The Grand Final', 'Vòng chung kết', { bends: 16, swing: 0.85, bridges: 1, ramps: 2, oil: 2, boosts: 4 }),
} satisfies Record<string, Idea>;
type IdeaName = keyof typeof IDEAS;

const GENTLE: readonly IdeaName[] = ['open', 'speedway'];
const TESTING: readonly IdeaName[] = ['serpent', 'rush', 'narrows', 'leaps', 'slick', 'headlong'];

export function ideaOf(name: string): Idea {
  return IDEAS[name as IdeaName] ?? IDEAS.open;
}

/** A gentle track comes first, and the last has some of everything. A game made in winter meets ice early. */
export function chooseIdea({ seed, look, difficulty }: Plan, index: number, total: number): IdeaName {
  if (index > 0 && index === total - 1) return 'final';
  const random = createRandom(seed, 'ideas');
  const [first = 'open', ...gentle] = random.shuffle(GENTLE);
  const testing = random.shuffle(TESTING).filter((name) => name !== 'headlong' || difficulty > 1);
  const order = [...new Set([first, ...(look.season === 'winter' ? (['slick'] as const) : []), ...testing, ...gentle])];
  return order[index % order.length] ?? first;
}

export function trackName({ levels, language }: Plan, index: number): string {
  const name = levels[index]?.idea ?? '';
  const names = ideaOf(name).names[language];
  return names[levels.slice(0, index).filter(({ idea: other }) => other === name).length % names.length] ?? '';
}
