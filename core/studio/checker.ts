import { setTimeout as sleep } from 'node:timers/promises';
import { PlayseedError } from '../errors.ts';
import { verdictKey } from '../godot/playtest.ts';
import type { Check, Events } from './events.ts';
import { describeFailure } from './failure.ts';
import { Playtester } from './playtester.ts';
import type { Studio, Summary } from './studio.ts';
import type { Proposal } from './tuner.ts';

/** A maker who is trying one sentence or look after another never pays for balancing. */
const BALANCE_AFTER_MS = 3000;

interface Run {
  id: string;
  key: string;
  controller: AbortController;
  /** Balancing comes after the verdict, and is not announced. */
  stage: 'checking' | 'repairing' | 'balancing';
  /** Stops one try at balancing, which then starts afresh. */
  attempt?: AbortController;
}

/** Has the bots check and tune one game at a time in the background, and announces what comes of it. */
export class Checker {
  /** For the maker who asks how bots of each skill fare. */
  readonly playtester: Playtester;
  readonly #studio: Studio;
  readonly #events: Events;
  readonly #unfinished = new Set<Promise<void>>();
  #current: Run | undefined;
  #offered: Proposal | undefined;

  constructor(studio: Studio, events: Events) {
    this.#studio = studio;
    this.#events = events;
    this.playtester = new Playtester(studio);
  }

  /** Announces a stored win at once. Anything else is played again, unless the same play is being checked already. */
  start(id: string): void {
    const key = verdictKey(this.#studio.game(id));
    if (this.#studio.library.verdict(key)?.won) {
      this.#announce(id, { state: 'won' });
      return;
    }
    if (this.#current?.id !== id || this.#current.key !== key) {
      this.cancel();
      this.#current = { id, key, controller: new AbortController(), stage: 'checking' };
      const work = this.#work(this.#current).finally(() => this.#unfinished.delete(work));
      this.#unfinished.add(work);
    }
    this.#announce(id, { state: this.#current.stage === 'repairing' ? 'repairing' : 'checking' });
  }

  /** Stops the running check; with `id`, only if it is of that game. */
  cancel(id?: string): void {
    const run = this.#current;
    if (!run || (id !== undefined && run.id !== id)) return;
    this.#current = undefined;
    run.controller.abort();
    if (run.stage !== 'balancing') this.#announce(run.id, { state: run.stage === 'checking' ? 'cancelled' : 'failed' });
  }

  /** Stops tuning any other game, now that this one is on screen. */
  turnTo(id: string): void {
    this.playtester.turnTo(id);
    if (this.#current?.id !== id && this.#current?.stage !== 'checking') this.cancel();
  }

  /** Leaves the cores to a maker who is waiting for a change. */
  putOffBalancing(): void {
    this.#current?.attempt?.abort();
  }

  /** Makes the changes that were last offered. */
  async accept(id: string): Promise<Summary> {
    const proposal = this.#offered;
    if (proposal?.id !== id) throw new PlayseedError('not-found', `No change is on offer for the game "${id}".`);
    this.#offered = undefined;
    return this.#studio.tuner.accept(proposal);
  }

  /** Resolves once no engine is left running. */
  async close(): Promise<void> {
    this.cancel();
    await Promise.all([...this.#unfinished, this.playtester.close()]);
  }

  async #work(run: Run): Promise<void> {
    try {
      await this.#checkAndTune(run);
    } catch (error) {
      const reason = describeFailure(error).message;
      // A win stands, whatever became of balancing.
      if (this.#current === run && run.stage !== 'balancing') this.#announce(run.id, { state: 'not-run', reason });
    }
    if (this.#current === run) this.#current = undefined;
  }

  async #checkAndTune(run: Run): Promise<void> {
    const { id, controller } = run;
    const { signal } = controller;
    const result = await this.#studio.playtest(id, { signal });
    signal.throwIfAborted();
    if (this.#isOutdated(run)) {
      this.start(id);
    } else if (!result.verdict) {
      this.#announce(id, { state: 'not-run', reason: result.reason });
    } else if (result.verdict.won) {
      run.stage = 'balancing';
      this.#announce(id, { state: 'won' });
      this.#offer(run, await this.#balance(run));
    } else {
      run.stage = 'repairing';
      this.#announce(id, { state: 'repairing' });
      const proposal = await this.#studio.tuner.repair(id, result.verdict, signal);
      signal.throwIfAborted();
      if (this.#isOutdated(run)) return this.start(id);
      this.#offer(run, proposal);
      // True of the saved game until the offer is taken.
      this.#announce(id, { state: 'failed' });
    }
  }

  /** The game plays differently by now, so this run's verdict is not its own. */
  #isOutdated({ id, key }: Run): boolean {
    return verdictKey(this.#studio.game(id)) !== key;
  }

  async #balance(run: Run): Promise<Proposal | undefined> {
    const attempt = new AbortController();
    run.attempt = attempt;
    const signal = AbortSignal.any([run.controller.signal, attempt.signal]);
    try {
      await sleep(BALANCE_AFTER_MS, undefined, { signal });
      return (await this.#studio.tuner.balance(run.id, signal)).proposal;
    } catch (error) {
      if (run.controller.signal.aborted || !attempt.signal.aborted) throw error;
      return this.#balance(run);
    }
  }

  #offer({ id, controller }: Run, proposal: Proposal | undefined): void {
    controller.signal.throwIfAborted();
    if (!proposal) return;
    this.#offered = proposal;
    this.#events.publish({ type: 'offer', id, offer: { aim: proposal.aim, changes: proposal.changes } });
  }

  #announce(id: string, check: Check): void {
    this.#events.publish({ type: 'check', id, check });
  }
}
