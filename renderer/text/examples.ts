import type { Art, Language } from '../../core/schema/vocabulary.ts';

export interface Example extends Record<Language, string> {
  hero: Art;
  /** Someone or something else in it, shown small beside the hero. */
  extra: Art;
}

export const EXAMPLES: readonly Example[] = [
  {
    en: 'A ninja collects sushi in a neon city, watch out for robots',
    vi: 'Ninja nhặt sushi trong thành phố neon, coi chừng rô-bốt',
    hero: { id: 'ninja' },
    extra: { id: 'sushi' },
  },
  {
    en: 'A penguin gathers doughnuts on a snowy mountain and avoids wolves',
    vi: 'Chim cánh cụt nhặt bánh vòng trên núi tuyết và tránh sói',
    hero: { id: 'penguin' },
    extra: { id: 'donut' },
  },
  {
    en: 'A pink dragon rescues a princess from a castle full of ghosts',
    vi: 'Rồng hồng giải cứu công chúa trong lâu đài đầy ma',
    hero: { id: 'dragon', tint: 'pink' },
    extra: { id: 'princess' },
  },
  {
    en: 'A monkey grabs bananas in the jungle at sunset, dodging snakes',
    vi: 'Chú khỉ nhặt chuối trong rừng rậm lúc hoàng hôn, né rắn',
    hero: { id: 'monkey' },
    extra: { id: 'banana' },
  },
  {
    en: 'An astronaut collects stars in space and stomps on aliens',
    vi: 'Phi hành gia nhặt sao trong vũ trụ, tránh người ngoài hành tinh',
    hero: { id: 'astronaut' },
    extra: { id: 'star' },
  },
  {
    en: 'A rabbit picks carrots in a spring meadow, beware of bees',
    vi: 'Thỏ nhặt cà rốt trên đồng cỏ mùa xuân, coi chừng ong',
    hero: { id: 'rabbit' },
    extra: { id: 'carrot' },
  },
];
