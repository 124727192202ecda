import { isFree, isPlayed, pictureOf, standingFor } from '../../../understand/arcade/lists.ts';
import type { Scene } from '../../../understand/arcade/read.ts';
import { CLAIM, type Mention, setPart } from '../../../understand/clause.ts';
import { categoryOf, isFearsome, isHarmful, isLively } from '../../../understand/nouns.ts';
import { hasFrame } from '../../../understand/term.ts';
import { VESSELS } from '../cast.ts';

const THROWS = /^(throw|toss|drop|lay|hurl|ném|thả|quăng|đẻ)/;
const HOLDS = /^(in|into|with|using|on|bằng|vào|trong|con|avec|mit|com|en|dans)$/;

/** What falls is caught, unless it would hurt. What it is caught in is the holder. */
export function recast({ lists, mentions, terms }: Scene): { holder?: Mention } {
  const free = mentions.filter(isFree);
  const holder = free.find(isHolder);
  const [replaced] = standingFor(/^(basket|rổ|giỏ)$/, lists, terms).filter((mention) => mention !== holder);
  const hasCatcher = free.some((one) => isPlayed(one) && isLively(pictureOf(one)));
  const falling = lists.flatMap(({ members, next }) => (/^(fall|drop|rain)/.test(next?.phrase ?? '') ? members : []));
  const throwers = lists.flatMap(({ members, lead, next }) =>
    (THROWS.test(next?.phrase ?? '') && hasFrame(next, 'steal')) || lead?.phrase === 'from' ? members : [],
  );
  for (const mention of free.filter((one) => one !== holder && !one.phrase.head.talk)) {
    const { slot, phrase, objectOf } = mention;
    const id = pictureOf(mention);
    const isRained = slot === 'pickup' && (hasFrame(objectOf, 'steal') || /rain|mưa/.test(objectOf?.phrase ?? ''));
    const isLoose =
      (slot === 'open' || slot === 'with' || (slot === 'held' && phrase.plural)) &&
      (falling.includes(mention) || !isPlayed(mention) || (hasCatcher && mention.claim < CLAIM.described)) &&
      (phrase.plural || !isLively(id));
    // The friend throws the good things, and the boss the bad.
    if (throwers.includes(mention) && isLively(id) && categoryOf(id) !== 'vehicle')
      setPart(mention, isFearsome(id) ? 'boss' : 'friend');
    else if ((isRained || isLoose) && isHarmful(id)) setPart(mention, 'hazard');
    else if (isLoose && !isFearsome(id) && !/tree$|cloud$/.test(id) && categoryOf(id) !== 'building')
      setPart(mention, 'pickup');
  }
  return { holder: replaced && !isLively(pictureOf(replaced)) ? replaced : holder };
}

function isHolder(mention: Mention): boolean {
  const { phrase, slot, lead, objectOf } = mention;
  const id = pictureOf(mention);
  if (phrase.plural || isLively(id) || isHarmful(id) || slot === 'threat') return false;
  if (VESSELS.test(id)) return !hasFrame(lead, 'collect');
  const isMeans = hasFrame(objectOf, 'collect') && HOLDS.test(lead?.phrase ?? '');
  return (isMeans || hasFrame(lead, 'hold')) && /^(household|tool|clothing|toy)$/.test(categoryOf(id) ?? '');
}
