import { TILE } from '../../../assets-gen/look.ts';
import type { FlapMove, RunMove } from '../../schema/catalogue/runner.ts';
import { components } from '../../schema/components.ts';
import type { Actor, Level } from '../../schema/game.ts';
import { ROWS } from '../arcade/sideways.ts';

export interface Cue<Move = RunMove | FlapMove> {
  move: Move;
  x: number;
  y: number;
}

/** The finish line stands this far from the end, so that the view can go on past it. */
export const RUN_OUT_TILES = 26;

export function cuesOf<Move = RunMove | FlapMove>({ actors }: Pick<Level, 'actors'>): Cue<Move>[] {
  return actors
    .flatMap(({ x, y, components: parts }) => (parts?.cue ? { move: parts.cue.move as Move, x, y } : []))
    .sort((a, b) => a.x - b.x);
}

export function addActor(actors: Actor[], cast: string, x: number, y: number): Actor {
  const ids = new Set(actors.filter((actor) => actor.id.startsWith(cast)).map(({ id }) => id));
  let number = ids.size + 1;
  while (ids.has(`${cast}-${number}`)) number++;
  const actor = { id: `${cast}-${number}`, cast, x: Math.round(x), y: Math.round(y) };
  actors.push(actor);
  return actor;
}

/** A course that is being laid from left to right. */
export class Track {
  readonly actors: Actor[] = [];
  private readonly columns: string[] = [];

  /** In pixels, where the next column goes. */
  get x(): number {
    return this.columns.length * TILE;
  }

  lay(count: number, tileAt: (row: number) => string): void {
    const column = Array.from({ length: ROWS }, (_, row) => tileAt(row)).join('');
    this.columns.push(...Array<string>(count).fill(column));
  }

  cue({ move, x, y }: Cue): void {
    addActor(this.actors, 'cue', x, y).components = components({ cue: { move } });
  }

  tiles(): string[] {
    return Array.from({ length: ROWS }, (_, row) => this.columns.map((column) => column[row]).join(''));
  }
}
