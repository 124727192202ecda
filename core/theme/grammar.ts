import pluralize from 'pluralize';
import type { Language } from '../schema/vocabulary.ts';

/** Things that are gathered by the heap, which `pluralize` would count. */
const UNCOUNTED =
  /(^| )(cheese|dust|honey|bread|bamboo|meat|milk|corn|popcorn|bacon|broccoli|lettuce|garlic|sushi|spaghetti|pasta|soup|tea|coffee|juice|candy|gold|treasure|lava|fire|lightning|poop|yarn|fruit|food|grass|water|cereal|curry|salt|butter|jam|soap|seaweed|coral|trash|garbage|snow|ice|squid|money|flour|hay|wheat|porridge|homework|sand|rice|mud)$/i;
/** Where `pluralize` is more learned than a child, or wrong. */
const PLAIN_S =
  /(^| )(octopus|platypus|walrus|brontosaurus|[a-z]*saurus|t-rex|mongoose|human|shaman|mango|flamingo|taco|smiley|mech|ufo|tv|cd|slinky)$/i;

const INITIALS = /\b(ufo|tv|cd|dna|suv)\b/g;

/** English capitalises every word of a name; Vietnamese, the first. */
export function capitalise(words: string, language: Language): string {
  return words
    .replace(INITIALS, (letters) => letters.toUpperCase())
    .replace(language === 'en' ? /^\p{Ll}|(?<=[ -])(?!(?:of|the|and|o)[ -])\p{Ll}/gu : /^\p{Ll}/u, (letter) =>
      letter.toUpperCase(),
    );
}

/** Many of a thing, in English. */
export function plural(name: string): string {
  if (UNCOUNTED.test(name) || !/[a-z]$/i.test(name)) return name;
  if (PLAIN_S.test(name)) return name + (/[sx]$/i.test(name) ? 'es' : 's');
  const [head = name, ...tail] = name.split(/(?= of )/i);
  return pluralize.plural(head) + tail.join('');
}

/** Lower case for use inside a sentence, keeping initials such as UFO. */
export function common(name: string): string {
  return name.replace(/\p{Lu}(?!\p{Lu})(?<!\p{Lu}{2})/gu, (letter) => letter.toLowerCase());
}
