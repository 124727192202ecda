import type { Random } from '../../../assets-gen/random.ts';
import type { Language } from '../../schema/vocabulary.ts';
import type { Plan } from '../action/style.ts';

/** Four sections, which introduce, develop, twist and test the idea. Each has patterns of moves, parted by `|`. */
interface Idea extends Record<Language, string> {
  sections: readonly [string, string, string, string];
}

const HURDLES = 'hurdle | hurdle flat hurdle | gap';
const RUN: Record<string, Idea> = {
  hurdles: {
    en: 'Over You Go',
    vi: 'Nhảy qua nào',
    sections: [
      HURDLES,
      'hurdle hurdle | gap hurdle | rise hurdle drop',
      'duck | hurdle gap hurdle | climb hurdle dive | bounce',
      'hurdle hurdle hurdle | gap duck hurdle | rise gap drop',
    ],
  },
  ducks: {
    en: 'Mind Your Head',
    vi: 'Coi chừng cụng đầu',
    sections: [
      'tunnel | duck hurdle | gap duck',
      'duck duck | tunnel hurdle | gap tunnel',
      'hurdle duck hurdle | rise duck drop | tunnel gap duck',
      'duck hurdle tunnel | gap duck gap | hurdle duck duck hurdle',
    ],
  },
  rooftops: {
    en: 'Ups and Downs',
    vi: 'Lên cao xuống thấp',
    sections: [
      'rise hurdle drop | climb dive | gap',
      'climb climb dive dive | climb hurdle dive',
      'rise duck dive | climb gap hurdle drop',
      'climb hurdle climb duck dive dive | gap gap hurdle',
    ],
  },
  planks: {
    en: 'Mind the Gap',
    vi: 'Cầu gãy',
    sections: [
      'gap | gap flat hurdle',
      'gap gap | hurdle gap duck',
      'climb gap dive | duck gap hurdle',
      'gap gap gap | climb hurdle dive duck',
    ],
  },
  springs: {
    en: 'Sky High',
    vi: 'Bật tung trời',
    sections: [
      'bounce | hurdle gap',
      'bounce hurdle | gap bounce | duck hurdle',
      'hurdle bounce duck | climb bounce dive',
      'bounce gap bounce | hurdle duck gap hurdle',
    ],
  },
  finale: {
    en: 'The Final Sprint',
    vi: 'Nước rút',
    sections: [
      'hurdle duck gap | climb hurdle dive',
      'climb climb duck dive dive | bounce hurdle hurdle',
      'gap tunnel gap | rise hurdle duck drop | hurdle hurdle gap',
      'hurdle duck hurdle gap | climb hurdle climb dive duck dive | gap gap hurdle tunnel',
    ],
  },
  only: {
    en: 'The Big Run',
    vi: 'Đường chạy lớn',
    sections: [
      HURDLES,
      'duck hurdle | tunnel | gap hurdle',
      'climb hurdle dive | bounce | rise duck drop',
      'hurdle duck hurdle gap | climb climb dive dive | gap tunnel hurdle',
    ],
  },
};

/** The number after a move is how many steps higher it is than the last. */
const LEVEL_GATES = 'stack gate | gate gate+1 | hang gate-1';
const FLAP: Record<string, Idea> = {
  gates: {
    en: 'First Flight',
    vi: 'Tập bay',
    sections: [
      LEVEL_GATES,
      'gate+1 gate+1 open | gate-1 gate-1 open',
      'stack+2 hang-2 gate | open gate+1 gate-1',
      'gate+2 gate-1 gate+1 | gate-2 open gate+2',
    ],
  },
  stairs: {
    en: 'Stairs in the Air',
    vi: 'Bậc thang trên không',
    sections: [
      'gate+1 gate+1 open | gate-1 gate-1 open',
      'gate+2 gate+2 open-1 | gate-2 gate-2 open+1',
      'stack+2 stack+1 hang-2 hang-1 | open gate+2',
      'gate+2 gate+2 gate-2 gate-2 | open-1 gate+3',
    ],
  },
  zigzags: {
    en: 'Zig and Zag',
    vi: 'Đường dích dắc',
    sections: [
      'stack+1 hang-1 | open gate',
      'stack+2 hang-2 stack+2 | open-1 gate-1',
      'gate+2 gate-2 open | hang-2 stack+3',
      'gate+3 gate-3 gate+2 gate-2 | open+1 gate-2',
    ],
  },
  pipes: {
    en: 'Hold It Steady',
    vi: 'Giữ cho vững',
    sections: [
      'gate pipe | open gate',
      'pipe+1 open | pipe-1 gate',
      'pipe pipe+1 | open-2 pipe',
      'pipe+2 pipe-2 | gate+2 open pipe-1',
    ],
  },
  flock: {
    en: 'Crowded Skies',
    vi: 'Bầu trời đông đúc',
    sections: [
      'open gate | open+1 stack',
      'open+1 open-1 gate | hang-1 open',
      'open+2 open-2 gate+1 | open pipe',
      'open+2 gate-2 open+2 | open-2 open gate+2',
    ],
  },
  finale: {
    en: 'The Last Flight',
    vi: 'Chặng bay cuối',
    sections: [
      'gate+2 gate-2 open | stack+2 hang-2',
      'pipe+1 open-1 gate-2 | gate+2 gate+2 open',
      'gate+3 gate-3 open | open+2 pipe-1',
      'gate+3 gate-2 pipe gate-3 | gate-3 open+2 gate+2',
    ],
  },
  only: {
    en: 'The Big Flight',
    vi: 'Chuyến bay lớn',
    sections: [
      LEVEL_GATES,
      'gate+1 gate+1 open | gate-1 gate-1 open',
      'stack+2 hang-2 | pipe open',
      'gate+2 gate-2 gate+2 | open-1 pipe gate+2',
    ],
  },
};

function ideasOf({ form }: Pick<Plan, 'form'>): Record<string, Idea> {
  return form === 'flap' ? FLAP : RUN;
}

export function ideaOf(plan: Pick<Plan, 'form'>, id: string): Idea {
  return ideasOf(plan)[id] ?? (ideasOf(plan).only as Idea);
}

/** The first level teaches and the last mixes. Between them, the seed says where the other ideas begin. */
export function chooseIdea(plan: Plan, index: number, total: number): string {
  if (total === 1) return 'only';
  if (index === total - 1) return 'finale';
  const [first = 'only', ...others] = Object.keys(ideasOf(plan)).slice(0, -2);
  return index === 0 ? first : (others[(plan.seed + index) % others.length] ?? first);
}

/** A section's patterns without end, each once before any comes again. The first section keeps its order at first. */
export function* patternsOf(section: string, random: Random, isFirst: boolean): Generator<string[], never> {
  const patterns = section.split('|').map((pattern) => pattern.trim().split(' '));
  if (isFirst) yield* patterns;
  for (;;) yield* random.shuffle(patterns);
}
