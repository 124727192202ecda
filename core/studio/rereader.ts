import { isDeepStrictEqual } from 'node:util';
import { isOfLookAlone } from '../edit/apply.ts';
import { match } from '../edit/lineage.ts';
import { reportLosses } from '../edit/losses.ts';
import { PlayseedError } from '../errors.ts';
import { isTuners } from '../library/timeline.ts';
import type { Made } from '../make.ts';
import type { Asking } from '../reread/ask.ts';
import { differences } from '../reread/differences.ts';
import { type Reread, reread, systemText } from '../reread/reread.ts';
import { type RereadTweak, rereadTweak } from '../reread/tweak/reread.ts';
import type { Change } from '../schema/edit.ts';
import { type Portrait, portraitsOf } from '../summary.ts';
import type { Scene } from '../understand/tweak/scene.ts';
import type { Studio, Summary } from './studio.ts';
import type { Workshop } from './workshop.ts';

/** What a model's reading would change. With no changes, only the notes are better. */
export interface ReadingOffer {
  changes: Change[];
  portraits: Portrait[];
}

export interface SecondReading {
  /** Null if the game would stay as it is. */
  offer: ReadingOffer | null;
  /** Why the model was of no use, in the maker's language. */
  trouble?: string;
}

/** Has the chosen model read what the phrasebook has read. Finding a better game and taking it are apart. */
export class Rereader {
  readonly #studio: Studio;
  readonly #workshop: Workshop;
  #asking: AbortController | undefined;
  #offered: { id: string; made: Made; used: number[] } | undefined;

  constructor(studio: Studio, workshop: Workshop) {
    this.#studio = studio;
    this.#workshop = workshop;
  }

  warm(): void {
    void this.#studio.models.warm(systemText());
  }

  /** Undefined if no model is chosen, or the words only tell of the maker. Memory is added to it by `make`. */
  async read(text: string, asking?: Asking, withMemory = true, gameId?: string): Promise<Reread | undefined> {
    const { models, memory, library } = this.#studio;
    const model = models.current();
    if (!model) return undefined;
    return library.ledger.record('reading', { gameId, signal: asking?.signal }, async (run) => {
      const asked =
        withMemory && memory.isOn
          ? await this.#workshop.run(
              'sentenceForModel',
              text,
              memory.inUse(),
              memory.inUse(models.isLocal() ? undefined : 'outside'),
            )
          : { text, whole: text, examples: [] };
      if (!asked) return undefined;
      const timeoutMs = Math.min(asking?.timeoutMs ?? Number.POSITIVE_INFINITY, run.millisecondsLeft);
      const read = await reread(
        asked.text,
        run.metered(model),
        { ...asking, timeoutMs },
        {
          pose: (words) => this.#workshop.run('pose', words, asked.examples),
          conclude: (...given) => this.#workshop.run('conclude', ...given),
        },
      );
      library.keepModelRun('sentence', read.usage);
      run.noteTrouble(read.trouble);
      const examples = asked.examples.map(({ id }) => id);
      return {
        ...read,
        ...(asked.text !== asked.whole && { sentence: asked.whole }),
        ...(examples.length > 0 && { examples }),
      };
    });
  }

  /** Undefined if no model is chosen. It is asked only about words that the phrasebook did not understand. */
  async readTweak(text: string, scene: Scene, signal?: AbortSignal): Promise<RereadTweak | undefined> {
    const model = this.#studio.models.current();
    if (!model) return undefined;
    return this.#studio.library.ledger.record('tweak', {}, async (run) => {
      const shown = this.#studio.models.isLocal() ? scene : this.#studio.memory.withoutPrivate(scene);
      const read = await rereadTweak(
        text,
        scene,
        run.metered(model),
        { timeoutMs: run.millisecondsLeft, signal },
        {
          poseTweak: (words) => this.#workshop.run('poseTweak', words, scene, shown),
          concludeTweak: (...given) => this.#workshop.run('concludeTweak', ...given),
        },
      );
      if (read.usage.calls > 0) this.#studio.library.keepModelRun('tweak', read.usage);
      run.noteTrouble(read.trouble);
      return read;
    });
  }

  /** Reads a saved game's sentence again. Any reading that is under way is cancelled. */
  async propose(id: string): Promise<SecondReading> {
    const first = this.#studio.library.games.version(id, 1);
    this.cancel();
    if (first.readBy === 'model' || this.#isSpokenTo(id)) return { offer: null };
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const read = await this.read(first.words, { signal }, true, id);
    if (read?.readBy !== 'model') return { offer: null, trouble: read?.trouble };
    const { used, lessons, ...made } = await this.#studio.rememberer.make(read, first.game.seed);
    const { game, changes } = await this.#withToggles(id, made);
    if (signal.aborted) throw new PlayseedError('cancelled', 'The reading was cancelled.');
    if (changes.length === 0 && isDeepStrictEqual(made.notes, first.notes)) return { offer: null };
    this.#offered = { id, made, used };
    return { offer: { changes, portraits: portraitsOf(game) } };
  }

  /** Makes a new version of the reading that was last offered. */
  async accept(id: string): Promise<Summary> {
    const offered = this.#offered;
    if (offered?.id !== id) throw new PlayseedError('not-found', `No reading is on offer for the game "${id}".`);
    this.#offered = undefined;
    const { sentence, ...made } = offered.made;
    const revised = await this.#withToggles(id, offered.made);
    if (this.#isSpokenTo(id)) {
      throw new PlayseedError('bad-input', 'The game was changed meanwhile, so it was left as it is.');
    }
    const { games } = this.#studio.library;
    const current = games.version(id);
    // A copy of another game holds handiwork from its first version.
    const [before, after] = [current.game, revised.game];
    const lost = reportLosses({ before, after, lineage: match(before, after), named: revised.changes });
    const notes = [...made.notes, ...lost];
    const { number } = games.append(current, { ...made, ...revised, notes, words: sentence, edits: [] });
    this.#studio.memory.facts.noteUses(offered.used, id, number);
    return this.#studio.show(id);
  }

  cancel(): void {
    this.#asking?.abort();
  }

  /** A game made afresh would lose what was said or done to this one. Toggles are carried over, and the tuner starts again. */
  #isSpokenTo(id: string): boolean {
    const [, ...later] = this.#studio.library.games.history(id);
    return later.some(
      ({ words, edits, changes, game }) =>
        words !== '' || !(edits.every(isOfLookAlone) || isTuners(words, changes, game.setBy)),
    );
  }

  /** A season or palette that the maker has pressed since is kept. */
  async #withToggles(id: string, made: Made): Promise<Pick<Made, 'game'> & { changes: Change[] }> {
    const [first, current] = [this.#studio.game(id, 1), this.#studio.game(id)];
    const { season, palette } = current.look;
    const toggles = [
      { op: 'set', field: 'season', value: season },
      { op: 'set', field: 'palette', value: palette },
    ] as const;
    const pressed = toggles.filter(({ field, value }) => first.look[field] !== value);
    const { game } = await this.#workshop.run('edit', made.game, pressed);
    return { game, changes: differences(current, game) };
  }
}
