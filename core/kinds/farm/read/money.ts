import { is, type Term } from '../../../understand/term.ts';

const CURRENCY =
  /^( ?k\b)?( ?(gold coins?|gold|coins?|dollars?|bucks|pounds|euros?|money|g|(đồng|dong|tiền|tien)( (xu|vàng|vang))?|xu|vàng|vang|đô|monedas|pièces|münzen|moedas|金币|コイン|[$€£đ])(?!\p{L}))?/iu;
const EARNS = /^(earn|make|save|reach|kiếm|đạt|kiếm tiền)$/;

/** Makes one quantity of each sum of money: "500 coins", "$2,000", "earn 5k", "1000 xu". */
export function joinMoney(terms: readonly Term[], text: string): Term[] {
  const joined: Term[] = [];
  for (const [index, term] of terms.entries()) {
    if (term.start < (joined.at(-1)?.end ?? 0) && is(joined.at(-1), 'quantity')) continue;
    if (term.sense.is !== 'number') {
      joined.push(term);
      continue;
    }
    const [suffix = '', thousands, currency] = CURRENCY.exec(text.slice(term.end)) ?? [];
    const isEarned =
      terms.slice(Math.max(0, index - 3), index).some(({ phrase }) => EARNS.test(phrase)) &&
      (thousands !== undefined || (term.sense.value >= 50 && !is(terms[index + 1], 'thing')));
    // "Một đồng cỏ" is a meadow.
    const isSum =
      (currency && (term.sense.value > 9 || thousands)) || isEarned || /[$€£]/.test(text[term.start - 1] ?? '');
    const [end, value] = [term.end + suffix.length, term.sense.value * (thousands ? 1000 : 1)];
    joined.push(
      isSum
        ? { ...term, end, text: text.slice(term.start, end), sense: { is: 'quantity', unit: 'coins', value } }
        : term,
    );
  }
  return joined;
}
