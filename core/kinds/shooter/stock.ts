import type { Random } from '../../../assets-gen/random.ts';
import { type Formation, type Manner, MOST_IN_WAVE } from '../../schema/catalogue/shooter.ts';
import type { CastMember, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { ideaOf } from './ideas.ts';
import { addWave, beatOf, STRAIN, secondsOf, type Wave, wavesOf } from './timeline.ts';

const SHAPES: Record<Manner, readonly Formation[]> = {
  drifter: ['vee', 'slant', 'ring', 'wall', 'line'],
  tumbler: ['scatter', 'scatter', 'slant'],
  weaver: ['line', 'line', 'pincer', 'vee'],
  looper: ['line', 'pincer', 'slant'],
  diver: ['wall', 'vee', 'slant'],
  gunship: ['wall', 'vee'],
  marcher: ['ranks', 'wall'],
};
const TRAILS: readonly Formation[] = ['ribbon', 'ribbon', 'line', 'ring', 'vee', 'slant'];
const RESTS = [...STRAIN.keys()].filter((beat) => STRAIN[beat] === 0);
/** How many waves of a pickup and of a hazard each beat wants. */
const PICKUP_BEATS = STRAIN.map((_, beat) => (RESTS.includes(beat) ? 1.2 : beat % 4 === 1 ? 1 : 0.1));
const HAZARD_BEATS = STRAIN.map((_, beat) =>
  [4, 8, 12].includes(beat) ? 1 : beat < 2 || RESTS.includes(beat) ? 0 : 0.4,
);
const USUAL_WAVES = { pickup: 7, hazard: 3, storm: 9 };
const MOST_WAVES = 28;

function isHeavy({ components }: CastMember): boolean {
  return components.flier?.manner === 'gunship';
}

/** Those who march need numbers to make ranks, so they come in fewer and larger waves. */
function massOf({ components }: CastMember): number {
  return components.flier?.manner === 'marcher' ? 1.6 : 1;
}

function waveSize({ difficulty, form }: Plan, index: number, member: CastMember): number {
  if (member.role === 'pickup') return 6;
  const room = form === 'upward' ? 1 : 0;
  if (member.role === 'hazard') return 3 + difficulty + room * 2;
  if (isHeavy(member)) return 2 + Number(difficulty > 2) + room;
  return Math.round((5 + Math.ceil(difficulty / 2) + Math.min(index, 2) + room * 2) * massOf(member));
}

export function usualCount(plan: Plan, index: number, member: CastMember): number {
  const peers = plan.cast.filter(({ role }) => role === member.role).length;
  const isStorm = plan.levels[index]?.idea === 'storm';
  const fights = STRAIN.reduce((sum, strain) => sum + strain) * (0.85 + plan.difficulty * 0.13);
  const waves =
    member.role === 'enemy' ? fights : USUAL_WAVES[member.role === 'pickup' ? 'pickup' : isStorm ? 'storm' : 'hazard'];
  return Math.max(1, Math.round(waves / Math.max(1, peers) / massOf(member))) * waveSize(plan, index, member);
}

export function stock(plan: Plan, index: number, member: CastMember, count: number, random: Random): void {
  const level = plan.levels[index];
  if (!level) return;
  const own = wavesOf(level).filter((wave) => wave.member === member.id);
  let lacking = count - own.reduce((sum, wave) => sum + wave.count, 0);
  // The last to be added had the worst beats, so they go first.
  for (const wave of own.toReversed()) {
    const cut = Math.min(wave.count, Math.max(0, -lacking));
    wave.count -= cut;
    lacking += cut;
  }
  level.actors = level.actors.filter(({ components }) => components?.wave?.count !== 0);
  const most = Math.max(1, MOST_WAVES - own.length, Math.ceil(lacking / MOST_IN_WAVE));
  for (let left = Math.min(most, Math.ceil(lacking / waveSize(plan, index, member))); left > 0; left--) {
    const size = Math.ceil(lacking / left);
    addWave(level, { member: member.id, count: size, ...compose(plan, index, level, member, random) });
    lacking -= size;
  }
}

type Composed = Omit<Wave, 'member' | 'count'>;

/** A new wave takes the beat that most lacks its sort, later in it than those already there, and on the other side. */
function compose(plan: Plan, index: number, level: Level, member: CastMember, random: Random): Composed {
  const peers = new Set(plan.cast.filter(({ role }) => role === member.role).map(({ id }) => id));
  const others = wavesOf(level).filter((wave) => peers.has(wave.member));
  const wanted = member.role === 'enemy' ? STRAIN : member.role === 'pickup' ? PICKUP_BEATS : HAZARD_BEATS;
  const sharing = (beat: number): Wave[] => others.filter((wave) => beatOf(wave) === beat);
  const need = (beat: number): number => {
    const wish = wanted[beat] ?? 0;
    if (wish === 0) return -Infinity;
    const here = sharing(beat);
    const isOpening = others.length === 0 && beat === 0 && member.role === 'enemy';
    const emptiness = here.length === 0 ? Math.min(wish, 1) : (wish - here.length) / (4 * wish);
    return emptiness + Number(isOpening) + random.between(0, 0.05);
  };
  const [{ beat } = { beat: 0 }] = wanted
    .map((_, at) => ({ beat: at, need: need(at) }))
    .sort((a, b) => b.need - a.need);
  const here = sharing(beat);
  const side = -Math.sign(here.at(-1)?.lane ?? 0) || random.pick([-1, 1]);
  const timing = {
    atSeconds: secondsOf(beat + ((here.length * 0.38) % 0.95)),
    lane: side * (beat === 0 && here.length === 0 ? 0.2 : random.pick([0.3, 0.6, 0.9])),
  };
  if (member.role === 'enemy') return { ...timing, ...flight(plan, index, level, member, beat, here.length, random) };
  const trail = RESTS.includes(beat) || random.chance(0.25) ? random.pick(TRAILS) : 'drops';
  return { ...timing, formation: member.role === 'pickup' ? trail : 'scatter', manner: 'own', gunners: 0 };
}

/** Two beats in three lead with the stage's idea. The other waves fly as their members would. */
function flight(
  { cast, difficulty }: Plan,
  index: number,
  level: Level,
  member: CastMember,
  beat: number,
  place: number,
  random: Random,
): Pick<Wave, 'formation' | 'manner' | 'gunners'> {
  const own = member.components.flier?.manner ?? 'drifter';
  const isAlone = cast.filter(({ role }) => role === 'enemy').length === 1;
  const gunners = index === 0 && beat < 2 ? 0 : Math.ceil((difficulty + Math.min(index, 2) + beat / 7) / 3);
  const { manners, formations } = ideaOf(level.idea);
  const step = level.idea === 'finale' ? beat : Math.floor(beat / 4);
  const theme = manners[step % manners.length] ?? own;
  const canHover = (manner: Manner): boolean => manner !== 'gunship' || member.components.cannon !== undefined;
  const isSet = own === 'tumbler' ? random.chance(0.6) : isHeavy(member) && !isAlone;
  const suitsTheme = !isSet && canHover(theme) && (theme !== 'tumbler' || own === 'tumbler');
  if (suitsTheme && place === 0 && beat % 4 !== 1) {
    return { manner: theme, formation: formations[step % formations.length] ?? 'line', gunners };
  }
  const borrowed = random.pick((['drifter', 'weaver', 'looper', 'diver', 'gunship'] as const).filter(canHover));
  const manner = !isSet && random.chance(isAlone ? 0.7 : 0.2) ? borrowed : own;
  return { manner: manner === own ? 'own' : manner, formation: random.pick(SHAPES[manner]), gunners };
}
