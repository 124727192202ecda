import { isFree, isPlayed, pictureOf, standingFor } from '../../../understand/arcade/lists.ts';
import type { Scene } from '../../../understand/arcade/read.ts';
import { type Mention, setPart } from '../../../understand/clause.ts';
import { isFearsome, isHarmful, isLively } from '../../../understand/nouns.ts';
import { hasFrame } from '../../../understand/term.ts';

const BALL = /^(ball|(quả |trái )?(bóng|banh))$/;
const PADDLE = /^(paddle|racket|thanh .*|(tấm )?ván|(cây )?vợt)$/;
const BRICKS = /^(brick|block|tile|wall|row|.*gạch|khối|bức tường)$/;

/** The hero is the paddle, the shot is the ball, and the bricks are laid out as the pickups. */
export function recast({ lists, mentions, terms }: Scene): { shot?: Mention } {
  const free = mentions.filter(isFree);
  const isBatted = (one: Mention): boolean =>
    [one.lead, one.phrase.words[0]].some((word) => /^(bounce|bat|knock|serve|đỡ|tâng)$/.test(word?.phrase ?? '')) ||
    one.phrase.determiners.some(({ phrase }) => phrase.endsWith('ball of')) ||
    /-ball$|^(base|basket|volley|snow)ball$/.test(pictureOf(one));
  const shot = standingFor(BALL, lists, terms)[0] ?? free.find((one) => isBatted(one) && !isPlayed(one));
  const [paddle] = standingFor(PADDLE, lists, terms);
  const bricks = standingFor(BRICKS, lists, terms);
  for (const mention of free.filter((one) => one !== shot && !one.phrase.head.talk)) {
    const { slot, phrase, lead } = mention;
    const id = pictureOf(mention);
    const isLoose = ['open', 'with', 'setting'].includes(slot) && phrase.plural && !isFearsome(id) && !isHarmful(id);
    if (mention === paddle || (hasFrame(lead, 'hold') && !phrase.plural && !free.some(isPlayed)))
      setPart(mention, 'hero');
    else if (bricks.includes(mention) || (isLoose && !isLively(id))) setPart(mention, 'pickup');
  }
  return { shot };
}
