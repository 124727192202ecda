import type { Evidence } from '../understand/evidence.ts';
import type { Span } from '../understand/tokens.ts';
import { type Field, fieldsOf, KIND_WIRES } from './fields.ts';
import { type Picture, pictureOf } from './picture.ts';
import { covers, finderIn } from './spans.ts';
import type { Entry, Wire } from './wire.ts';

/** An entry of a reply, and where its quote stands in the sentence. */
export interface Claim<Of extends Field | undefined = Field> extends Span, Entry {
  field: Of;
  /** Of the noun that a member of the cast or a refusal is said to be. */
  picture?: Picture;
}

export type CastField = Extract<Field, { holds: 'cast' }>;

/** A reply without whatever quotes words that the maker never wrote. */
export interface Claims {
  cast: Claim<CastField>[];
  values: Claim[];
  refused: Claim<undefined>[];
  unsupported: Span[];
  aside: Span[];
  /** Every quote that was found. */
  quoted: Span[];
  /** How many were not. */
  invented: number;
}

/**
 * What a claim is worth. `agrees`: the phrasebook read the same. `adds`: it rests on words that the phrasebook passed
 * over or guessed at. `corrects`: it reads stated words another way. `idle`: it rests on nothing. `contradicts`: the
 * sentence says otherwise.
 */
export type Worth = 'agrees' | 'adds' | 'corrects' | 'idle' | 'contradicts';

export function claimsOf(wire: Wire, { brief, reading, nouns }: Evidence): Claims {
  const find = finderIn(reading.text);
  const quoted: Span[] = [];
  let invented = 0;
  const locate = (quote: string, rank: (span: Span) => number = () => 0): Span[] => {
    const spans = find(quote)
      .toSorted((a, b) => rank(b) - rank(a))
      .slice(0, 1);
    if (spans.length === 0) invented++;
    quoted.push(...spans);
    return spans;
  };
  const aside = (wire.aside ?? []).flatMap((quote) => locate(quote));
  const claim = <Of extends Field | undefined>(field: Of, entry: Entry): Claim<Of>[] => {
    // Of several places with the same words, the one that the phrasebook agrees about, and none that is only talk.
    const rank = (span: Span): number =>
      2 *
        Number(
          nouns.some(
            ({ phrase, cast }) => covers(span, phrase.head) && (field ? cast?.field === field.name : phrase.negated),
          ),
        ) -
      Number(aside.some((talk) => covers(talk, span))) -
      Number(quoted.some((other) => covers(other, span)));
    const meant = KIND_WIRES[brief.kind].pictures?.[String(entry.is).toLowerCase()] ?? String(entry.is);
    const picture = !field || field.holds === 'cast' ? pictureOf(meant) : undefined;
    return locate(entry.quote, rank).map((span) => ({ ...entry, ...span, field, picture }));
  };
  const claims = fieldsOf(brief.kind).flatMap((field) =>
    [wire[field.name] ?? []]
      .flat()
      .flatMap((entry) => claim(field, typeof entry === 'string' ? { quote: entry, is: entry } : entry)),
  );
  return {
    cast: claims.filter((one): one is Claim<CastField> => one.field.holds === 'cast'),
    values: claims.filter(({ field }) => field.holds !== 'cast'),
    refused: (wire.refused ?? []).flatMap((entry) => claim(undefined, entry)),
    unsupported: (wire.unsupported ?? []).flatMap((quote) => locate(quote)),
    aside,
    quoted,
    invented,
  };
}
