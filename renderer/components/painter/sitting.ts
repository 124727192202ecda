import type { Board, Kit, Point, Scene, StrokeEdit } from '../../../core/schema/easel.ts';
import { boardAfter } from '../../../core/schema/footing.ts';
import { gameApi, toProblem } from '../../api/client.ts';
import { askGame, focusGame, levelOnScreen } from '../../preview/screen.ts';
import { expectCheck, startExpectedCheck, useCheck } from '../../state/check.ts';
import { changeOpenGame } from '../../state/edit.ts';
import { markHandMade } from '../../state/game.ts';
import { reportProblem } from '../../state/toast.ts';
import { type Art, BLANK, type PainterState, usePainter } from './store.ts';
import { lookAtHero } from './view.ts';

type Answer = Promise<{ json(): Promise<Scene> }>;

/**
 * One opening of the painter. Its requests go one at a time and in order, and the game behind the sheet is loaded
 * anew only when it ends.
 */
export class Sitting {
  /** Where to start play once it has ended. */
  start?: { to: number; at: Point };
  readonly #id: string;
  readonly #state: Pick<PainterState, 'scene' | 'pending'> = { scene: null, pending: [] };
  #queue: Promise<void>;
  #isOpen = true;
  #isChanged = false;
  #isFetchingPictures = false;
  #mending?: AbortController;
  /** Lets a stroke that could not be saved go again, or with `false` gives it up. */
  #resume?: (again: boolean) => void;

  /** The last sitting may still be saving. */
  static #last: Promise<void> = Promise.resolve();

  constructor(id: string) {
    this.#id = id;
    this.#queue = Sitting.#last;
  }

  /** Opens the level that is being played, unless another is named. */
  open(index?: number): void {
    this.#enqueue(async () => {
      const level = index ?? (await levelOnScreen());
      await this.#show(gameApi.levels[':level'].scene.$get({ param: this.#param(level) }));
    });
  }

  stroke(edits: StrokeEdit[]): void {
    const { scene } = this.#state;
    if (!scene || edits.length === 0) return;
    this.#state.pending = [...this.#state.pending, edits];
    this.#publish({ mending: null });
    this.#enqueue(async () => {
      const answer = await this.#save(scene.index, edits);
      this.#state.pending = this.#state.pending.slice(1);
      if (answer) this.#take(answer, true);
      else this.#publish({});
    });
  }

  step(step: 'undo' | 'redo'): void {
    this.#enqueue(async () => {
      if (!this.#state.scene?.[step === 'undo' ? 'canUndo' : 'canRedo']) return;
      this.#publish({ mending: null, gesture: null });
      await this.#show(gameApi.strokes[':step'].$post({ param: { id: this.#id, step } }), true);
    });
  }

  mend(levels: readonly number[]): void {
    this.#mending = new AbortController();
    const { signal } = this.#mending;
    this.#publish({ mending: 'working' });
    this.#enqueue(async () => {
      try {
        for (const level of levels) {
          await this.#show(
            gameApi.levels[':level'].mend.$post({ param: this.#param(level) }, { init: { signal } }),
            true,
          );
          if (this.#state.scene?.problem) break;
        }
        this.#publish({ mending: this.#state.scene?.problem ? 'failed' : 'done' });
      } catch (error) {
        this.#publish({ mending: null });
        if (!signal.aborted) throw error;
        // It may have been saved just as it was stopped.
        this.#isChanged = true;
        this.open(this.#state.scene?.index);
      }
    });
  }

  stopMending(): void {
    this.#mending?.abort();
  }

  tryAgain(): void {
    this.#publish({ trouble: null });
    if (this.#resume) this.#resume(true);
    else this.open(this.#state.scene?.index);
  }

  /** Resolves when every stroke is saved, or one could not be. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      const look = ({ trouble }: PainterState): unknown => trouble?.sort === 'unsaved' && resolve();
      look(usePainter.getState());
      void this.#queue.then(usePainter.subscribe(look)).then(resolve);
    });
  }

  end(): void {
    this.#isOpen = false;
    this.stopMending();
    this.#resume?.(false);
    // The picture of a whole level takes megabytes.
    usePainter.getState().ground?.image.close();
    usePainter.setState(BLANK);
    Sitting.#last = this.#queue.then(() => this.#showGame()).catch(reportProblem);
  }

  async #showGame(): Promise<void> {
    if (this.#isChanged) {
      markHandMade(this.#id);
      // Strokes stop the bots, which is no sign that the maker wants them stopped.
      if (useCheck.getState().check?.state === 'cancelled') useCheck.setState({ check: null });
      const ask = (id: string): ReturnType<typeof gameApi.$get> => gameApi.$get({ param: { id } });
      const game = await changeOpenGame(ask, { keepPlace: false, quiet: true });
      // If every stroke was undone, no new game was shown to set them going.
      if (game && !useCheck.getState().check) expectCheck(game.summary);
      startExpectedCheck();
    }
    if (!this.start) return;
    await askGame('jump', this.start);
    focusGame();
  }

  #param(level: number): { id: string; level: string } {
    return { id: this.#id, level: String(level) };
  }

  #enqueue(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(work).catch((error) => this.#fail(error));
  }

  #fail(error: unknown): void {
    this.#publish({ trouble: { problem: toProblem(error), sort: 'unloaded' } });
  }

  async #save(level: number, edits: StrokeEdit[]): Promise<Scene | undefined> {
    try {
      const answer = await gameApi.levels[':level'].strokes.$post({ param: this.#param(level), json: { edits } });
      return await answer.json();
    } catch (error) {
      const problem = toProblem(error);
      const sort = problem.code === 'bad-input' ? 'refused' : 'unsaved';
      this.#publish({ trouble: { problem, sort } });
      if (sort === 'refused') return undefined;
      const { promise, resolve } = Promise.withResolvers<boolean>();
      this.#resume = resolve;
      const again = this.#isOpen && (await promise);
      this.#resume = undefined;
      if (again) return this.#save(level, edits);
      reportProblem(error);
      return undefined;
    }
  }

  async #show(asked: Answer, isChange = false): Promise<void> {
    this.#take(await (await asked).json(), isChange);
  }

  #take(scene: Scene, isChange: boolean): void {
    const isOtherLevel = scene.index !== this.#state.scene?.index;
    this.#state.scene = scene;
    this.#isChanged ||= isChange;
    const others = usePainter.getState().broken.filter((index) => index !== scene.index);
    const broken = scene.problem ? [...others, scene.index].sort((a, b) => a - b) : others;
    this.#publish({
      trouble: null,
      ...(isChange && { broken }),
      ...(isOtherLevel && { gesture: null, selected: null, cursor: null }),
    });
    if (!this.#isOpen) return;
    if (isOtherLevel) lookAtHero();
    void this.#fetchPictures();
  }

  #publish(more: Partial<PainterState>): void {
    const { scene, pending } = this.#state;
    const edits = pending.flat().filter(({ level }) => level === scene?.id);
    const board = scene && edits.reduce<Board>((sofar, edit) => boardAfter(sofar, edit, scene.stock), scene);
    if (this.#isOpen) usePainter.setState({ scene, pending, board, ...more });
  }

  /** One at a time, and only ever the latest, so that quick strokes leave no queue of pictures behind them. */
  async #fetchPictures(): Promise<void> {
    if (this.#isFetchingPictures) return;
    this.#isFetchingPictures = true;
    try {
      while (this.#isOpen && (await this.#fetchNextPicture()));
    } catch (error) {
      this.#fail(error);
    }
    this.#isFetchingPictures = false;
  }

  async #fetchNextPicture(): Promise<boolean> {
    const { scene, ground, art } = usePainter.getState();
    if (!scene) return false;
    const { index, tiles, things, stock } = scene;
    const param = { ...this.#param(index), version: String(scene.version) };
    const { kit, levels } = gameApi.versions[':version'];
    if (ground?.index !== index || ground.tiles.join() !== tiles.join()) {
      const image = await createImageBitmap(await (await levels[':level'].ground.$get({ param })).blob());
      this.#publish({ ground: { index, tiles, image } });
      ground?.image.close();
    } else if ([...things, ...stock].some(({ cast }) => !art?.stills.has(cast))) {
      this.#publish({ art: await unpack(await (await kit.$get({ param })).json()) });
    } else return false;
    return true;
  }
}

async function unpack(kit: Kit): Promise<Art> {
  const decode = (png: string): Promise<ImageBitmap> => createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
  const stamps = kit.brushes.map(async ({ tile, stamp }) => [tile, await decode(stamp)] as const);
  const stills = Object.entries(kit.figures).map(
    async ([id, figure]) => [id, { ...figure, image: await decode(figure.png) }] as const,
  );
  return { ...kit, stamps: new Map(await Promise.all(stamps)), stills: new Map(await Promise.all(stills)) };
}
