import { CLAIM, type Mention, setPart } from '../clause.ts';
import { categoryOf, isLively } from '../nouns.ts';
import { hasFrame, is, type Term, thingOf } from '../term.ts';

const STEERS = /^(fly|flew|pilot|drive|steer|lái)$/;
const VERSUS = /^(vs|v|versus|against|đấu|đấu với|chống|chống lại)$/;

/** Corrects who is played, where an action game would take the words otherwise than a platformer. */
export function settleSides(mentions: readonly Mention[], terms: readonly Term[]): void {
  if (
    mentions.some(
      ({ claim, phrase }) => claim >= CLAIM.described && isLively(thingOf(phrase.head)) && !phrase.head.talk,
    )
  )
    return;
  const isOne = ({ phrase }: Mention): boolean => !phrase.plural && !phrase.negated && isLively(thingOf(phrase.head));
  // "I fly a jet": with no pilot named, the craft is the hero.
  const craft = mentions.find(
    (mention) =>
      isOne(mention) &&
      STEERS.test(mention.lead?.phrase ?? '') &&
      categoryOf(thingOf(mention.phrase.head)) === 'vehicle',
  );
  const hasPilot = mentions.some((one) => one !== craft && isOne(one) && one.claim > 0 && !one.phrase.head.talk);
  if (craft && !hasPilot) setPart(craft, 'hero');
  // "At the end you meet a giant squid": whoever is met last in a fight is no friend.
  const finale = terms.find((term) => is(term, 'finale'));
  for (const mention of mentions) {
    const isMet = hasFrame(mention.lead, 'reach') && finale && finale.end < mention.phrase.start;
    if (isMet && isOne(mention) && categoryOf(thingOf(mention.phrase.head)) !== 'person') setPart(mention, 'boss');
  }
  // "A thousand slimes against one knight".
  const [crowd, loner] = mentions;
  if (crowd?.phrase.plural && loner && isOne(loner) && VERSUS.test(loner.lead?.phrase ?? '')) {
    setPart(crowd, 'enemy');
    setPart(loner, 'hero');
  }
}
