import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import type { RunMove } from '../../schema/catalogue/runner.ts';
import type { Plan } from '../action/style.ts';
import { PIT_TILES } from './gaps.ts';
import { addActor, RUN_OUT_TILES, Track } from './track.ts';

const [HIGHEST, LOWEST] = [11, 14];
/** Level ground between one move and the next. */
const BREATH_TILES = [4, 2, 1, 1, 0];

/** A course for a hero who runs, jumps and slides. */
export class RunTrack extends Track {
  readonly sectionTiles = 104;
  private row = LOWEST;
  private readonly plan: Plan;
  private readonly random: Random;
  private readonly isPlanked: boolean;

  constructor(plan: Plan, idea: string, random: Random) {
    super();
    this.plan = plan;
    this.random = random;
    this.isPlanked = idea === 'planks';
    this.ground(20);
  }

  get start(): { x: number; y: number } {
    return { x: 7.5 * TILE, y: LOWEST * TILE };
  }

  pattern(moves: readonly string[]): void {
    for (const move of moves) {
      this.move(this.possible(move as RunMove));
      this.surface(BREATH_TILES[this.plan.difficulty - 1] ?? 0);
    }
    this.move('flat');
  }

  checkpoint(): void {
    this.ground(2);
    addActor(this.actors, 'checkpoint', this.x, this.row * TILE);
    this.ground(6);
  }

  token(cast: string): void {
    this.ground(2);
    addActor(this.actors, cast, this.x, this.row * TILE - 4);
    this.ground(2);
  }

  /** Above a ledge that the course passes under. */
  medal(): void {
    this.ground(3);
    this.mark('perch', 2.5);
    addActor(this.actors, 'medal', this.x + 4 * TILE, (this.row - 3) * TILE - 40);
    this.lay(5, (row) => (row >= this.row ? '#' : row === this.row - 3 ? '=' : '.'));
    this.ground(7);
  }

  end(): void {
    this.ground(4 + RUN_OUT_TILES);
  }

  /** Terrain stands in for obstacles that the cast lacks. Some hurdles stay, for those that the maker adds later. */
  private possible(move: RunMove): RunMove {
    const foes = this.plan.cast.filter(({ components }) => components.harm);
    if (move === 'duck' && !foes.some(({ components }) => components.headOn?.gait === 'flying')) {
      return this.isPlanked || (foes.length > 0 && this.random.chance(0.5)) ? 'hurdle' : 'tunnel';
    }
    if (move === 'hurdle' && foes.length === 0 && this.random.chance(0.6)) return 'gap';
    if (this.row === HIGHEST && (move === 'rise' || move === 'climb')) return 'dive';
    if (this.row === LOWEST && (move === 'drop' || move === 'dive')) return 'gap';
    return move;
  }

  private move(move: RunMove): void {
    const gap = PIT_TILES[this.plan.difficulty - 1] ?? 3;
    const step = this.plan.difficulty > 1 ? 2 : 1;
    switch (move) {
      case 'gap':
      case 'climb':
      case 'dive': {
        const width = move === 'climb' ? Math.min(4, gap) : gap;
        this.surface(3);
        this.mark(move, width / 2);
        this.lay(width, () => '.');
        this.row += { gap: 0, climb: -1, dive: 1 }[move];
        this.surface(move === 'dive' ? 4 : 3);
        break;
      }
      case 'rise':
      case 'drop':
        this.ground(move === 'rise' ? 4 : 2);
        this.mark(move, -1 / TILE);
        this.row = move === 'rise' ? Math.max(HIGHEST, this.row - step) : Math.min(LOWEST, this.row + step);
        this.ground(4);
        break;
      case 'tunnel':
        this.ground(4);
        this.mark(move, 1.5);
        this.lay(3, (row) => (row === this.row - 1 || row < this.row - 5 ? '.' : '#'));
        this.ground(2);
        break;
      case 'bounce':
        this.surface(3);
        this.mark(move);
        addActor(this.actors, 'spring', this.x, this.row * TILE);
        this.surface(10);
        break;
      default:
        this.surface(move === 'flat' ? 3 : 4);
        this.mark(move);
        this.surface(move === 'flat' ? 2 : 4);
    }
  }

  private mark(move: RunMove, tilesAhead = 0): void {
    this.cue({ move, x: this.x + tilesAhead * TILE, y: this.row * TILE });
  }

  private ground(count: number): void {
    this.lay(count, (row) => (row >= this.row ? '#' : '.'));
  }

  private surface(count: number): void {
    if (this.isPlanked) this.lay(count, (row) => (row === this.row ? '=' : '.'));
    else this.ground(count);
  }
}
