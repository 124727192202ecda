import { z } from 'zod';
import type { KindName } from '../schema/brief.ts';
import { MAX_PER_ROLE } from '../schema/brief-base.ts';
import { Name, Title } from '../schema/vocabulary.ts';
import { type Field, fieldsOf } from './fields.ts';

const LONGEST_QUOTE = 120;
const LONGEST_LIST = 6;

const Quote = z.string().min(1).max(LONGEST_QUOTE);
/** The quote comes first, so that the model has found the words before it says what they mean. */
const Member = z.strictObject({ quote: Quote, is: Name, name: Name.optional(), like: Name.optional() });
const Refusal = z.strictObject({ quote: Quote, is: Name });

/** Some words of the sentence, and what the model takes them to mean. */
export interface Entry {
  quote: string;
  is: string | number | boolean | null;
  name?: string;
  /** A common thing that looks like a rare one. */
  like?: string;
}

/** A model's reading. The other keys are the kind's fields. */
export interface Wire {
  kind: KindName | 'unsupported';
  refused?: Entry[];
  unsupported?: string[];
  aside?: string[];
  [field: string]: Entry | Entry[] | string | string[] | undefined;
}

/** What a model may reply about a game of this kind. A grammar puts required keys first, so only `kind` is one. */
export function wireOf(kind: KindName): z.ZodType<Wire> {
  return z.strictObject({
    kind: z.enum([kind, 'unsupported']),
    ...Object.fromEntries(fieldsOf(kind).map((field) => [field.name, entriesOf(field).optional()])),
    refused: z.array(Refusal).max(LONGEST_LIST).optional(),
    unsupported: z.array(Quote).max(LONGEST_LIST).optional(),
    aside: z.array(Quote).max(LONGEST_LIST).optional(),
  });
}

/** The JSON Schema that a server turns into a grammar. */
export function grammarOf(wire: z.ZodType): object {
  const { $schema, ...schema } = z.toJSONSchema(wire);
  return schema;
}

function entriesOf(field: Field): z.ZodType {
  if (field.holds === 'text') return Title;
  if (field.holds === 'cast') return field.isList ? z.array(Member).max(MAX_PER_ROLE) : Member;
  const entry = z.strictObject({ quote: Quote, is: field.values });
  return field.holds === 'flags' ? z.array(entry).max(LONGEST_LIST) : entry;
}
