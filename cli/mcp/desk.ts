import { logVisit } from '../../core/memory/visits.ts';
import type { Recalled } from '../../core/schema/memory.ts';
import type { Studio } from '../../core/studio/studio.ts';
import type { SetUp } from '../needs.ts';
import { stopIfCancelled, type Watch } from '../watch.ts';

/** One call of a tool. */
export interface Call extends Watch {
  signal: AbortSignal;
  program: string;
  tool: string;
}

/** What the calls of one client share. */
export class Desk {
  readonly studio: Studio;
  readonly setUp: SetUp;
  /** Those under way. */
  readonly calls = new Set<Promise<unknown>>();
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(studio: Studio, setUp: SetUp) {
    this.studio = studio;
    this.setUp = setUp;
  }

  /** Before the answer goes out, so that nothing is told which could not be logged. */
  log({ program, tool }: Call, read: readonly { id: number }[], written: readonly { id: number }[] = []): void {
    const ids = (facts: readonly { id: number }[]): number[] => facts.map(({ id }) => id);
    logVisit(this.studio.library.store, { program, tool, read: ids(read), written: ids(written) });
  }

  /**
   * Has words read, and logs what that did with memory. Readings take turns, since there is one model, and so that each
   * change to memory is put down to the call that made it.
   */
  hear<Heard extends { remembered?: Recalled[]; learnt?: Recalled[] }>(
    call: Call,
    read: () => Promise<Heard>,
  ): Promise<Heard> {
    const { memory } = this.studio;
    const turn = this.#lastTurn.then(async () => {
      await this.setUp(['art']);
      await stopIfCancelled(call);
      const wasOpen = new Set(memory.inUse().map(({ id }) => id));
      const heard = await read();
      const closed = memory.facts.all().filter(({ id, until }) => until !== null && wasOpen.has(id));
      const [used, written] = [heard.remembered ?? [], [...(heard.learnt ?? []), ...closed]];
      // That nothing was new also tells the caller something.
      if (used.length + written.length > 0 || call.tool === 'remember') {
        const known = used.filter(({ id }) => !heard.learnt?.some((learnt) => learnt.id === id));
        this.log(call, known, written);
      }
      return heard;
    });
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }
}
