import { PlayseedError } from '../errors.ts';
import { verdictKey } from '../godot/playtest.ts';
import type { Library } from '../library/library.ts';
import { isTuners, Timeline } from '../library/timeline.ts';
import type { Version } from '../library/version.ts';

export interface StepOptions {
  /** A step is a change with the tuner's repairs that followed it, and not one version. */
  withRepairs?: boolean;
}

/** Moves through a game's versions. */
export class Steps {
  readonly timeline: Timeline;
  readonly #library: Library;

  constructor(library: Library) {
    this.#library = library;
    this.timeline = new Timeline(library.store);
  }

  /** The version that one undo leads to from this one, if there is any. */
  before(version: Version, options: StepOptions = {}): Version | undefined {
    if (version.parent === null) return undefined;
    const parent = this.#library.games.version(version.gameId, version.parent);
    return (options.withRepairs && this.#isRepair(version, parent) && this.before(parent, options)) || parent;
  }

  /** Goes back one step, or on until it is at or before `to`. */
  undo(id: string, to?: number, options?: StepOptions): Version {
    return this.#move(id, (current) => {
      if (to !== undefined) return this.#library.games.undo(id, to);
      const version = this.before(current, options);
      if (version) return version;
      throw new PlayseedError('bad-input', `The game "${id}" is at its first version, so there is nothing to undo.`);
    });
  }

  redo(id: string, { withRepairs }: StepOptions = {}): Version {
    return this.#move(id, (current) => {
      let reached = current;
      for (const number of this.timeline.ahead(id, current.number)) {
        const next = this.#library.games.version(id, number);
        if (reached !== current && !(withRepairs && this.#isRepair(next, reached))) break;
        reached = next;
      }
      if (reached !== current) return reached;
      throw new PlayseedError('bad-input', `Nothing in the game "${id}" was undone, so there is nothing to redo.`);
    });
  }

  /** To any version, on any branch. */
  goTo(id: string, number: number): Version {
    return this.#move(id, () => this.#library.games.version(id, number));
  }

  /** A new game that starts as this version is, with its sentence and its thumbnail. */
  branchOff(id: string, number: number): Version {
    const { games, store } = this.#library;
    return store.transaction(() => {
      const { brief, game, readBy } = games.version(id, number);
      const { sentence, notes } = games.origin(id, number);
      const first = games.create({ words: sentence, edits: [], changes: [], brief, game, notes, readBy });
      const uses = 'SELECT DISTINCT ?, 1, fact_id FROM fact_uses WHERE game_id = ? AND version <= ?';
      store.run(`INSERT INTO fact_uses ${uses}`, first.gameId, id, number);
      const thumbnail = this.#library.thumbnail(id, number);
      if (thumbnail) this.#library.keepThumbnail(first.gameId, first.number, thumbnail);
      return first;
    });
  }

  #move(id: string, choose: (current: Version) => Version): Version {
    return this.#library.store.transaction(() => {
      const current = this.#library.games.version(id);
      const version = choose(current);
      this.#library.games.moveTo(id, version.number);
      this.timeline.noteMove(id, current.number, version.number);
      return version;
    });
  }

  /** Balancing a game that could be won already is a step of its own, which the maker may not want. */
  #isRepair({ words, changes, game }: Version, parent: Version): boolean {
    return isTuners(words, changes, game.setBy) && !this.#library.verdict(verdictKey(parent.game))?.won;
  }
}
