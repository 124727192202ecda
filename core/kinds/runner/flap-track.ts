import { TILE } from '../../../assets-gen/look.ts';
import type { FlapMove } from '../../schema/catalogue/runner.ts';
import type { Plan } from '../action/style.ts';
import { FLOOR_ROW, GATE_TILES, pillarTiles } from './gaps.ts';
import { addActor, RUN_OUT_TILES, Track } from './track.ts';

/** Where a hero hovers before the first flap. The runtime's `Flap` agrees. */
const HOVER_Y = 136;
const APPROACH_TILES = [9, 8, 8, 7, 7];
/** How many tiles a pattern's step is. */
const STEEPNESS = [1, 1, 1, 1.3, 1.6];
const STEEPEST = 4;

/** A course for a hero who flaps through gaps. `cutGaps` raises its pillars. */
export class FlapTrack extends Track {
  readonly sectionTiles = 62;
  readonly start = { x: 7.5 * TILE, y: HOVER_Y + 8 };
  /** The first row of the last gap. */
  private top = 0;
  private readonly gap: number;
  private readonly rank: number;

  constructor({ difficulty }: Plan) {
    super();
    this.rank = difficulty - 1;
    this.gap = GATE_TILES[this.rank] ?? 5;
    this.centre();
    this.ground(10);
    this.move('glide', 0);
  }

  pattern(moves: readonly string[]): void {
    for (const written of moves) {
      const [move, steps = '0'] = written.split(/(?=[+-])/);
      this.move(move as FlapMove, Number(steps));
    }
  }

  checkpoint(): void {
    this.centre();
    this.ground(5);
    addActor(this.actors, 'checkpoint', this.x, FLOOR_ROW * TILE);
    this.ground(2);
  }

  token(cast: string): void {
    this.ground(5);
    this.cue({ move: 'glide', x: this.x, y: this.y });
    addActor(this.actors, cast, this.x, this.y + 9);
  }

  /** Well off the line, in open air. */
  medal(): void {
    this.ground(7);
    addActor(this.actors, 'medal', this.x, this.y > HOVER_Y ? this.y - 70 : this.y + 80);
    this.ground(1);
  }

  end(): void {
    this.top = FLOOR_ROW - 1 - this.gap;
    this.move('glide', 0);
    this.ground(4 + RUN_OUT_TILES);
  }

  private get y(): number {
    return (this.top + this.gap / 2) * TILE;
  }

  private centre(): void {
    this.top = Math.round(HOVER_Y / TILE - this.gap / 2);
  }

  /** A step that would leave the view is taken the other way. */
  private move(move: FlapMove, steps: number): void {
    const rise = Math.sign(steps) * Math.min(STEEPEST, Math.round(Math.abs(steps) * (STEEPNESS[this.rank] ?? 1)));
    const fits = (top: number): boolean => top >= 2 && top + this.gap < FLOOR_ROW;
    this.top = [this.top - rise, this.top + rise].find(fits) ?? this.top;
    this.ground(move === 'glide' ? 4 : (APPROACH_TILES[this.rank] ?? 7));
    this.cue({ move, x: this.x + (pillarTiles(move) * TILE) / 2, y: this.y });
    this.ground(pillarTiles(move));
  }

  private ground(count: number): void {
    this.lay(count, (row) => (row >= FLOOR_ROW ? '#' : '.'));
  }
}
