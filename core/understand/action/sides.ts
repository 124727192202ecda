import { CLAIM, type Mention, setAside, setPart } from '../clause.ts';
import { findHero } from '../hero.ts';
import { categoryOf, isFearsome, isLively } from '../nouns.ts';
import { hasFrame, is, type Term, thingOf } from '../term.ts';

const STEERS = /^(fly|flew|pilot|drive|steer|lái)$/;
const HORDE = /^(an? )?(horde|swarm|army|wave|bầy|lũ|đội quân)s?( of)?$/;
const VERSUS = /^(vs|v|versus|against|đấu|đấu với|chống|chống lại)$/;

/** Corrects who is played, where an action game would take the words otherwise than a platformer. */
export function settleSides(mentions: readonly Mention[], terms: readonly Term[]): void {
  const isDeclared = mentions.some((one) => one.claim >= CLAIM.described && isOne(one) && !one.phrase.head.talk);
  if (!isDeclared) takeControls(mentions);
  replaceFoes(mentions);
  const finale = terms.find((term) => is(term, 'finale'));
  for (const mention of mentions.filter(({ claim }) => claim < CLAIM.described)) {
    const { phrase, lead, slot, claim } = mention;
    const id = thingOf(phrase.head) ?? '';
    const next = terms.find(({ start }) => start >= phrase.end);
    const isLoose = (slot === 'open' || slot === 'with') && claim === 0 && !phrase.negated;
    // "A zombie shooter" is played against them, and so is "a forest full of wolves".
    if (isLoose && categoryOf(id) === 'monster' && is(next, 'kind', 'goal')) setPart(mention, 'enemy');
    if (isLoose && (phrase.plural || (slot === 'with' && /^(với|có)$/.test(lead?.phrase ?? ''))) && isFearsome(id))
      setPart(mention, 'enemy');
    if (isLoose && phrase.plural && hasFrame(next, 'attack')) setPart(mention, 'enemy');
    // Even cactuses are on the march, if there is a horde of them.
    if (
      slot === 'threat' &&
      terms.some((term) => HORDE.test(term.phrase) && phrase.head.start - term.end < 5 && term.end <= phrase.head.start)
    )
      setPart(mention, 'enemy');
    // "Santa's sleigh" is one thing.
    if (phrase.head.possessive && categoryOf(thingOf(next)) === 'vehicle') mention.slot = 'aside';
    // "At the end you meet a giant squid": whoever is met last in a fight is no friend.
    const isMet = hasFrame(lead, 'reach') && finale && finale.end < phrase.start;
    if (isMet && isOne(mention) && categoryOf(id) !== 'person') setPart(mention, 'boss');
  }
  // "A quest: an elf, bats and skeletons": if nobody else is played, it is whoever opens the list alone.
  const opener = mentions.find(({ phrase }) => isLively(thingOf(phrase.head)) && !phrase.head.talk);
  const isUncast =
    opener && isOne(opener) && !opener.phrase.part && !hasFrame(opener.objectOf, 'fight', 'avoid', 'rescue', 'suffer');
  const isAlone =
    isUncast &&
    opener.slot === 'threat' &&
    !isFearsome(thingOf(opener.phrase.head) ?? '') &&
    opener.phrase.determiners.length > 0;
  if (isAlone && !findHero(mentions)) setPart(opener, 'hero');
  // "A thousand slimes against one knight".
  const [crowd, loner] = mentions;
  if (!isDeclared && crowd?.phrase.plural && loner && isOne(loner) && VERSUS.test(loner.lead?.phrase ?? '')) {
    setPart(crowd, 'enemy');
    setPart(loner, 'hero');
  }
}

function isOne({ phrase }: Mention): boolean {
  return !phrase.plural && !phrase.negated && isLively(thingOf(phrase.head));
}

/** "I fly a jet": with nobody but a pilot named, the craft is the hero. */
function takeControls(mentions: readonly Mention[]): void {
  const craft = mentions.find((one) => isOne(one) && STEERS.test(one.lead?.phrase ?? ''));
  const pilot = mentions.find((one) => one !== craft && isOne(one) && one.claim > 0 && !one.phrase.head.talk);
  if (!craft || (pilot && thingOf(pilot.phrase.head) !== 'pilot')) return;
  setPart(craft, 'hero');
  if (pilot) setAside(pilot);
}

/** "Galaga, but the bugs are cupcakes": the usual enemies are named only to be replaced. */
function replaceFoes(mentions: readonly Mention[]): void {
  for (const [at, mention] of mentions.entries()) {
    const usual = mentions[at - 1];
    const id = thingOf(usual?.phrase.head);
    if (!usual || !isLively(id) || !hasFrame(mention.lead, 'be') || !is(mention.phrase.head, 'thing')) continue;
    const alike = mentions.filter(({ phrase }) => thingOf(phrase.head) === id);
    if (!usual.phrase.plural && !alike.some(({ slot }) => slot === 'enemy')) continue;
    for (const one of alike) setAside(one);
    setPart(mention, 'enemy');
  }
}
