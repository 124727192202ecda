import { Brief } from '../schema/brief.ts';
import { MAX_PER_ROLE, type Wish } from '../schema/brief-base.ts';
import type { Note } from '../schema/vocabulary.ts';
import { type Evidence, type Noun, wishesIn } from '../understand/evidence.ts';
import { Notebook } from '../understand/notes.ts';
import type { Span } from '../understand/tokens.ts';
import { fieldsOf } from './fields.ts';

export interface Member {
  field: string;
  wish: Wish;
  noun?: Noun;
}

/** The phrasebook's reading while a reply is worked into it. */
export interface Draft {
  /** The brief without its cast, but with the parts that were refused. */
  asked: Brief & Record<string, unknown>;
  members: Member[];
  /** Words that were cast anew or not at all, so that the phrasebook's notes about them no longer hold. */
  recast: Span[];
  /** For new notes. */
  notebook: Notebook;
}

export function draftOf({ brief, nouns }: Evidence): Draft {
  const members = wishesIn(brief).map((member) => ({
    ...member,
    noun: nouns.find(({ cast }) => cast?.wish === member.wish),
  }));
  const rest = Object.entries(structuredClone(brief)).filter(([name]) => !members.some(({ field }) => field === name));
  return {
    asked: Object.fromEntries(rest) as Draft['asked'],
    members,
    recast: [],
    notebook: new Notebook(brief.language, brief.kind),
  };
}

/** Takes members out of the cast, and returns them. */
export function dismiss(draft: Draft, isGoing: (member: Member) => boolean): Member[] {
  const going = draft.members.filter(isGoing);
  draft.members = draft.members.filter((member) => !going.includes(member));
  draft.recast.push(...going.flatMap(({ noun }) => noun ?? []));
  return going;
}

export function isFull({ members }: Draft, name: string): boolean {
  return members.filter(({ field }) => field === name).length >= MAX_PER_ROLE;
}

export function briefOf({ asked, members }: Draft): Brief {
  const cast = fieldsOf(asked.kind).flatMap((field) => {
    const wishes = members.filter((member) => member.field === field.name).map(({ wish }) => wish);
    return field.holds === 'cast' && wishes.length > 0 ? [[field.name, field.isList ? wishes : wishes[0]]] : [];
  });
  return Brief.parse({ ...asked, ...Object.fromEntries(cast) });
}

export function newNotes({ notebook }: Draft, kept: readonly Note[]): Note[] {
  return notebook.notes.filter((note) => !kept.some(({ about, code }) => about === note.about && code === note.code));
}
