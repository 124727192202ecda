import { PlayseedError } from '../errors.ts';
import type { Library } from '../library/library.ts';
import type { Audience, Fact, GameMention, Listed, Recalled } from '../schema/memory.ts';
import type { Language } from '../schema/vocabulary.ts';
import type { Scene } from '../understand/tweak/scene.ts';
import { consolidate, type Labelled, labelledSentences, rank } from './corrections.ts';
import { Facts } from './facts.ts';
import { nameKey } from './slots.ts';
import { lineOf } from './wording.ts';

export interface Marks {
  shareable?: boolean;
  /** Takes a correction out of the phrasebook and the model's examples, or with `false` lets it back. */
  rolledBack?: boolean;
}

/** What a game's maker was believed to want when it was made. `used` marks what shaped it. */
export type Believed = Listed & { used: boolean };

export function recalled({ id, belief }: Fact, language: Language): Recalled {
  return { id, type: belief.type, text: lineOf(belief, language) };
}

/** What is remembered, for one audience to see and to erase. */
export class Memory {
  readonly facts: Facts;
  readonly #library: Library;

  constructor(library: Library, audience: Audience) {
    this.#library = library;
    this.facts = new Facts(library.store, audience);
  }

  /** Switched off, it keeps what it has, and neither learns nor shapes anything. */
  get isOn(): boolean {
    return this.#library.setting('memory') !== 'off';
  }

  switchOn(on: boolean): void {
    this.#requireMaker();
    this.#library.keepSetting('memory', on ? 'on' : 'off');
  }

  /** The open facts that may be used now. With `outside`, those that may also leave this computer. */
  inUse(audience: Audience = this.facts.audience): Fact[] {
    if (!this.isOn) return [];
    return (audience === 'outside' ? new Facts(this.#library.store, audience) : this.facts).open();
  }

  /** For a remote model: "make Miso zoomier" beside a cast of one cat would tell it who Miso is. */
  withoutPrivate(scene: Scene): Scene {
    const secrets = this.facts
      .all()
      .flatMap(({ belief, shareable }) =>
        shareable ? [] : belief.type === 'character' ? belief.name : belief.type === 'correction' ? belief.word : [],
      );
    const isSecret = (name: string): boolean => secrets.some((secret) => nameKey(name).includes(nameKey(secret)));
    return { ...scene, cast: scene.cast.filter(({ name }) => !isSecret(name)) };
  }

  /** Closed facts too, the newest first. */
  list(language: Language = 'en'): Listed[] {
    const isHidden = this.facts.audience === 'outside' && !this.isOn;
    return isHidden ? [] : this.listed(this.facts.all().reverse(), language);
  }

  listed(facts: readonly Fact[], language: Language): Listed[] {
    const [uses, fixes] = [this.facts.gamesOf('fact_uses'), this.facts.gamesOf('fact_fixes')];
    const cards = this.#library.games.cardsOf([...new Set(facts.flatMap(({ gameId }) => gameId ?? []))]);
    const games = new Map(
      cards.map(({ id, version, title }): [string, GameMention[]] => [id, [{ id, version, title }]]),
    );
    return facts.map((fact) => ({
      ...fact,
      ...recalled(fact, language),
      origins: fixes.get(fact.id) ?? games.get(fact.gameId ?? '') ?? [],
      uses: uses.get(fact.id) ?? [],
    }));
  }

  believedFor(gameId: string, language: Language = 'en'): Believed[] {
    const used = this.facts.usedBy(gameId, this.#library.games.currentNumber(gameId));
    const sql = 'SELECT created_at FROM versions WHERE game_id = ? AND number = 1';
    const held = this.facts.heldAt(Number(this.#library.store.column(sql, gameId)[0]));
    const facts = [...new Map([...used, ...held].map((fact) => [fact.id, fact])).values()];
    return this.listed(facts, language).map((fact) => ({ ...fact, used: used.some(({ id }) => id === fact.id) }));
  }

  mark(id: number, { shareable, rolledBack }: Marks): void {
    this.#requireMaker();
    const { store } = this.#library;
    if (rolledBack !== undefined && this.facts.get(id).belief.type !== 'correction')
      throw new PlayseedError('bad-input', 'Only a correction can be rolled back. Forget this instead.');
    store.transaction(() => {
      const { standing } = this.facts.get(id);
      if (shareable) store.run('UPDATE facts SET shareable = 1 WHERE id = ?', id);
      if (shareable === false) store.erase('UPDATE facts SET shareable = 0 WHERE id = ?', id);
      if (rolledBack === undefined || rolledBack === (standing === 'rolled-back')) return;
      store.run('UPDATE facts SET standing = ? WHERE id = ?', rolledBack ? 'rolled-back' : 'example', id);
      rank(store, id);
    });
  }

  /** Returns how many facts were erased. */
  forget(id: number): number {
    return this.facts.forget(id);
  }

  forgetAll(): number {
    return this.facts.forgetAll();
  }

  /** The sentences that the maker corrected, private ones included: asking for them is the maker's consent. */
  labelledSentences(): Labelled[] {
    this.#requireMaker();
    return labelledSentences(this.#library.store, this.facts.open());
  }

  /** Returns how many new corrections it dealt with. */
  consolidate(): number {
    return consolidate(this.#library.store);
  }

  #requireMaker(): void {
    if (this.facts.audience !== 'maker') throw new PlayseedError('unsupported', 'Only the maker can do that.');
  }
}
