import { PlayseedError } from '../errors.ts';

const STAGES = ['copying', 'packing', 'receiving', 'checking', 'adding'] as const;
export type Stage = (typeof STAGES)[number];

const [CANCELLED, STAGE, THOUSANDTHS] = [0, 1, 2];

export interface Reading {
  stage: Stage;
  /** Of this stage, from 0 to 1. */
  done: number;
}

/** How far a backup or a restore has got, and whether to stop. A job on another thread shares its `cells`. */
export class Meter {
  readonly cells: Int32Array;

  constructor(cells: Int32Array = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT))) {
    this.cells = cells;
  }

  get cancelled(): boolean {
    return Atomics.load(this.cells, CANCELLED) === 1;
  }

  cancel(): void {
    Atomics.store(this.cells, CANCELLED, 1);
  }

  throwIfCancelled(): void {
    if (this.cancelled) throw new PlayseedError('cancelled', 'It was stopped, and nothing was changed.');
  }

  /** For work that can be dropped at any point: throws once it has been cancelled. */
  advance(stage: Stage, done: number): void {
    this.throwIfCancelled();
    this.show(stage, done);
  }

  show(stage: Stage, done: number): void {
    Atomics.store(this.cells, STAGE, STAGES.indexOf(stage));
    Atomics.store(this.cells, THOUSANDTHS, Math.min(done, 1) * 1000);
  }

  read(): Reading {
    const stage = STAGES[Atomics.load(this.cells, STAGE)] as Stage;
    return { stage, done: Atomics.load(this.cells, THOUSANDTHS) / 1000 };
  }
}
