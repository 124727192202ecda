import { isDeepStrictEqual } from 'node:util';
import { PlayseedError } from '../errors.ts';
import type { Version } from '../library/version.ts';
import type { Made, Read } from '../make.ts';
import { keepFix, withdrawFixes } from '../memory/corrections.ts';
import { recalled } from '../memory/memory.ts';
import type { Exchange, Lesson } from '../memory/read.ts';
import { slotOf } from '../memory/slots.ts';
import type { Edit } from '../schema/edit.ts';
import type { Fact, Recalled } from '../schema/memory.ts';
import type { OwnPicture } from '../schema/own-picture.ts';
import type { Art } from '../schema/vocabulary.ts';
import { sceneOf } from '../understand/tweak/scene.ts';
import type { Studio } from './studio.ts';

const IDLE_AFTER_MS = 2000;
/** Later than this, or after more changes than this, the maker is building on a reading and not putting it right. */
const FRESH = { milliseconds: 30 * 60_000, changes: 3 };
const OF_CAST: readonly Edit['op'][] = ['swap', 'picture', 'add', 'remove', 'rename'];

export const NO_EXCHANGE: Exchange = { used: [], lessons: [] };

/** Takes the open facts to the readers, and keeps what they bring back. */
export class Rememberer {
  readonly #studio: Studio;
  #idle: NodeJS.Timeout | undefined;

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  async make(asked: string | Read, seed: number | undefined, isWanted = true): Promise<Made & Exchange> {
    const { memory, workshop } = this.#studio;
    if (isWanted && memory.isOn) return workshop.run('makeRemembering', asked, seed, memory.inUse());
    const made =
      typeof asked === 'string' ? workshop.run('make', asked, seed) : workshop.run('makeFromReading', asked, seed);
    return { ...(await made), ...NO_EXCHANGE };
  }

  /** Words that are told outside any game. Returns what was not known before. */
  async tell(text: string): Promise<Recalled[]> {
    const { memory, workshop, library } = this.#studio;
    if (!memory.isOn) throw new PlayseedError('bad-input', 'Memory is switched off, so nothing was remembered.');
    const { tellings, language } = await workshop.run('hearTold', text, memory.inUse());
    if (tellings.length === 0) {
      const examples = '"my cat Miso is orange" or "I always want easy games"';
      throw new PlayseedError(
        'bad-input',
        `Nothing in that can be remembered. Tell of a character or a taste, such as ${examples}.`,
      );
    }
    return library.store.transaction(() => this.#learn(tellings, null)).map((fact) => recalled(fact, language));
  }

  /** What was told counts as used too, since the words of this version then give it away. */
  keep({ used, lessons }: Exchange, { gameId, number }: Version, isChanged = true): Fact[] {
    this.#consolidateWhenIdle();
    if (used.length + lessons.length === 0) return [];
    const { memory, library } = this.#studio;
    return library.store.transaction(() => {
      const learnt = this.#learn(lessons, gameId);
      const stated = lessons.flatMap(({ beliefs }) => beliefs).filter((belief) => !('passing' in belief));
      const told =
        stated.length > 0
          ? memory.inUse().filter(({ belief }) => stated.some((other) => slotOf(other) === slotOf(belief)))
          : [];
      if (isChanged) memory.facts.noteUses([...used, ...told.map(({ id }) => id)], gameId, number);
      return learnt;
    });
  }

  /** Learns from the step that led from `parent` to `version`: a name that was given, or a reading put right. */
  async watch(parent: Version, version: Version): Promise<Fact[]> {
    const { memory, workshop, library } = this.#studio;
    const { gameId, number, edits, words, game } = version;
    if (!memory.isOn || (game.kind === parent.game.kind && !edits.some(({ op }) => OF_CAST.includes(op)))) return [];
    const facts = memory.inUse();
    const named = edits.flatMap((edit) => (edit.op === 'rename' ? game.cast.filter(({ id }) => id === edit.cast) : []));
    const change = {
      sentence: library.games.sentence(gameId),
      words,
      before: sceneOf(parent.game),
      after: sceneOf(game),
      names: named.map(({ name }) => name),
      isFresh: this.#isFresh(parent),
      met: facts.flatMap(({ belief, gameId: from }) =>
        belief.type === 'character' && from === gameId ? belief.name : [],
      ),
    };
    const drawn = edits.flatMap((edit) =>
      edit.op === 'picture' && edit.name ? game.cast.filter(({ id }) => id === edit.cast) : [],
    );
    const { characters, fixes } = await workshop.run('lessonsOf', change, facts);
    const drawings = await Promise.all(drawn.map(({ name, art }) => this.keepDrawing(name, art, gameId)));
    this.#consolidateWhenIdle();
    return library.store.transaction(() => [
      ...drawings.flat(),
      ...this.#learn([{ words, beliefs: characters }], gameId),
      ...fixes.map((fix) => keepFix(library.store, memory.facts, fix, words, gameId, number)),
    ]);
  }

  /** A drawing under a name of its own is a character. One that is only called "Fox" is not. */
  async keepDrawing(name: string, art: Art, gameId: string | null = null): Promise<Fact[]> {
    const { memory, workshop } = this.#studio;
    if (!memory.isOn || !(await workshop.run('isName', name))) return [];
    const isKnown = this.#drawn(art.own).some(
      ({ belief, until }) => !until && belief.type === 'character' && belief.name === name,
    );
    return isKnown ? [] : this.#learn([{ words: '', beliefs: [{ type: 'character', name, art }] }], gameId);
  }

  /** With a drawing that is deleted go the facts that hold it. */
  forgetDrawing(picture: OwnPicture): void {
    for (let [fact] = this.#drawn(picture); fact; [fact] = this.#drawn(picture)) this.#studio.memory.forget(fact.id);
  }

  /** What the ledger must not quote: the clauses that told something, and every remembered name. */
  secretsOf({ lessons }: Exchange): string[] {
    const names = this.#studio.memory.facts.all().flatMap(({ belief }) => ('name' in belief ? belief.name : []));
    return [...lessons.map(({ words }) => words), ...names].filter((secret) => secret !== '');
  }

  undoneTo({ gameId, number }: Version): void {
    withdrawFixes(this.#studio.library.store, this.#studio.memory.facts, gameId, number);
  }

  /** A command that ends is as idle as it will ever be. */
  close(): void {
    if (this.#idle) this.#consolidate();
  }

  #drawn(picture: OwnPicture | undefined): Fact[] {
    return this.#studio.memory.facts.all().filter(({ belief }) => {
      const art =
        belief.type === 'character'
          ? belief.art
          : belief.type === 'correction' && belief.field === 'picture'
            ? belief.value
            : undefined;
      return art?.own && isDeepStrictEqual(art.own, picture);
    });
  }

  #learn(lessons: readonly Lesson[], gameId: string | null): Fact[] {
    const { facts } = this.#studio.memory;
    return lessons.flatMap(({ words, beliefs, retracted = [] }) => {
      const slots = retracted.map(slotOf);
      if (slots.length > 0)
        for (const { id, belief } of facts.open()) if (slots.includes(slotOf(belief))) facts.close(id);
      return beliefs.flatMap((belief) => facts.add(belief, { words, gameId }) ?? []);
    });
  }

  /** Toggles and the tuner's work do not count as changes. */
  #isFresh({ gameId }: Version): boolean {
    const { made, changes } = this.#studio.library.store.get<{ made: number; changes: number }>(
      `SELECT min(created_at) AS made, sum(number > 1 AND (words <> '' OR edits GLOB '*"op":"swap"*')) AS changes FROM versions WHERE game_id = ?`,
      gameId,
    ) ?? { made: 0, changes: 0 };
    return Date.now() - made < FRESH.milliseconds && changes <= FRESH.changes;
  }

  #consolidateWhenIdle(): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.#consolidate(), IDLE_AFTER_MS).unref();
  }

  #consolidate(): void {
    clearTimeout(this.#idle);
    this.#idle = undefined;
    try {
      this.#studio.memory.consolidate();
    } catch (error) {
      // A busy or full library keeps every correction as it is, for the next time.
      if (!(error instanceof PlayseedError)) throw error;
    }
  }
}
