import type { Reading } from '../reading.ts';
import type { Clause } from './clauses.ts';
import { type Feature, has, is, type Scale, SLIGHT, type Word } from './cue.ts';
import { pictureOf, whoIs } from './nouns.ts';
import type { Measure, Request, Who } from './request.ts';
import type { Scene } from './scene.ts';

type WithoutWords<Each> = Each extends unknown ? Omit<Each, 'words'> : never;

export interface Heard {
  request: Request;
  /** A `complaint` gives way to a command about the same thing, and a `vague` one to any remedy. */
  force: 'command' | 'complaint' | 'vague';
  clause: Clause;
}

export const HERO: Who = { role: 'hero' };

/** What has been said so far, which later clauses lean on. */
export class Talk {
  readonly heard: Heard[] = [];
  /** Pictures to leave as they are. */
  readonly kept: string[] = [];
  /** Whoever was named, the latest last. */
  readonly #named: Word[] = [];
  /** What the last clause with any subject was about, if that was a move, a look or a level idea. */
  lastFeature: Feature | undefined;
  /** What the clause just before spoke of, even if it asked for nothing. */
  lastScale: Scale | undefined;
  /** The topic of the kind's table that was last spoken of, unless somebody has been named since. */
  lastTopic: string | undefined;
  readonly scene: Scene;
  readonly reading: Reading;

  constructor(scene: Scene, reading: Reading) {
    this.scene = scene;
    this.reading = reading;
  }

  hear(clause: Clause, request: WithoutWords<Request>, force: Heard['force'] = 'command'): void {
    this.heard.push({ request: { ...request, words: this.quote(clause.words) } as Request, force, clause });
  }

  quote(words: readonly Word[]): string {
    return this.reading.text.slice(words[0]?.start, words.at(-1)?.end);
  }

  remember({ words }: Clause): void {
    const lead = (index: number): Word | undefined => words.slice(0, index).findLast((word) => !is(word, 'a'));
    const nouns = words.filter((word, index) => is(word, 'noun') && !is(lead(index), 'instead-of', 'not', 'like'));
    this.#named.push(...nouns);
    const subject = words.findLast((word) => is(word, 'noun', 'feature'));
    if (subject) this.lastFeature = subject.feature;
    const topic = words.find((word) => word.topic)?.topic;
    if (topic || subject || has(words, 'measure')) this.lastTopic = topic;
    this.lastScale = words.find((word) => is(word, 'measure'))?.scale;
  }

  get lastNamed(): Word | undefined {
    return this.#named.at(-1);
  }

  /** What the last number asked for was of, for "halve it" or "5 is plenty". */
  get lastNumber(): { of: Measure; who?: Who } | undefined {
    const request = this.heard.at(-1)?.request;
    return request?.ask === 'number' ? request : undefined;
  }

  /** Whom a pronoun stands for. Undefined for the game itself. */
  whoIsMeant(pronoun: Word): Who | undefined {
    const isOne = (noun: Word): boolean => this.reading.language === 'vi' || !noun.phrase?.plural;
    const last = this.lastNamed;
    if (is(pronoun, 'everything')) return {};
    if (is(pronoun, 'me')) return HERO;
    if (is(pronoun, 'he')) {
      const isSomeone = last && isOne(last) && (this.reading.language === 'vi' || whoIs(last).role !== 'pickup');
      return isSomeone ? whoIs(last) : HERO;
    }
    if (is(pronoun, 'it')) return last && isOne(last) ? whoIs(last) : undefined;
    const many = this.#named.findLast((noun) => whoIs(noun).role !== 'hero');
    return many ? whoIs(many) : { role: 'enemy' };
  }

  /** Who a clause is about: its nouns, or else its pronoun. Those that are only compared with are left out. */
  subjectsOf({ words }: Clause): Who[] {
    const end = words.findIndex((word, index) => is(word, 'than', 'like') && index > 0 && !is(words[index - 1], 'me'));
    const own = end < 0 ? words : words.slice(0, end);
    const isCompared = (index: number): boolean => own.slice(0, index).filter((word) => is(word, 'as')).length > 1;
    const nouns = own.filter((word, index) => is(word, 'noun') && !isCompared(index));
    if (nouns.length > 0) {
      const present = nouns.filter((noun) => noun.member || !pictureOf(noun));
      const isListed = (noun: Word): boolean =>
        is(
          own.slice(0, own.indexOf(noun)).findLast((word) => !is(word, ...SLIGHT)),
          'and',
        );
      const [first, ...others] = present.length > 0 ? present : nouns;
      const strangers = nouns.filter((noun) => present.length > 0 && !present.includes(noun) && isListed(noun));
      return [...(first ? [first] : []), ...(has(own, 'and') ? [...others, ...strangers] : [])].map(whoIs);
    }
    // In "I want them slower" and "make it so he is faster", the subject is the one that is not just asking.
    const pronoun = (['them', 'he', 'everything', 'it', 'me'] as const).flatMap((tag) =>
      own.filter((word) => is(word, tag)),
    )[0];
    const who = pronoun && this.whoIsMeant(pronoun);
    return who ? [who] : [];
  }
}
