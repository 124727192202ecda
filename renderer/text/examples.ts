import type { Art, Language } from '../../core/schema/vocabulary.ts';

export interface Example extends Record<Language, string> {
  hero: Art;
  /** Someone or something else in it, shown small beside the hero. */
  extra: Art;
}

/** The welcome screen shows the first four, so those differ the most. */
export const EXAMPLES: readonly Example[] = [
  {
    en: 'A ninja rescues his mother in a neon city, watch out for robots',
    vi: 'Ninja giải cứu mẹ trong thành phố neon, coi chừng rô-bốt',
    hero: { id: 'ninja' },
    extra: { id: 'mother' },
  },
  {
    en: 'A cat farmer grows pumpkins and corn in autumn, with crows',
    vi: 'Mèo nông dân trồng bí ngô và cà rốt vào mùa thu, có quạ',
    hero: { id: 'cat', outfit: 'farmer' },
    extra: { id: 'pumpkin' },
  },
  {
    en: 'A dragon shoots cupcakes in the sky',
    vi: 'Rồng bay trên trời bắn bánh cupcake',
    hero: { id: 'dragon' },
    extra: { id: 'cupcake' },
  },
  {
    en: 'A hamster eats cheese in a maze, chased by cats',
    vi: 'Chuột hamster ăn phô mai trong mê cung, bị mèo đuổi',
    hero: { id: 'hamster' },
    extra: { id: 'cheese' },
  },
  {
    en: 'A wizard explores a forest and shoots ghosts',
    vi: 'Pháp sư khám phá khu rừng và bắn ma',
    hero: { id: 'wizard' },
    extra: { id: 'ghost' },
  },
  {
    en: 'A chicken survives hordes of zombies',
    vi: 'Con gà sống sót giữa bầy thây ma',
    hero: { id: 'chicken' },
    extra: { id: 'zombie' },
  },
  {
    en: 'A tower defense where you are a cat, and archers stop the mice',
    vi: 'Thủ thành: mình là con mèo, xây tháp cung thủ chặn lũ chuột',
    hero: { id: 'cat' },
    extra: { id: 'archer' },
  },
  {
    en: 'A tractor races turtles on the beach',
    vi: 'Máy kéo đua với rùa trên bãi biển',
    hero: { id: 'tractor' },
    extra: { id: 'turtle' },
  },
  {
    en: 'A pig flaps through the gaps and collects donuts',
    vi: 'Con heo vỗ cánh bay qua khe và nhặt bánh vòng',
    hero: { id: 'pig' },
    extra: { id: 'donut' },
  },
  {
    en: 'A monkey catches falling bananas in the jungle',
    vi: 'Chú khỉ hứng chuối rơi trong rừng rậm',
    hero: { id: 'monkey' },
    extra: { id: 'banana' },
  },
  {
    en: 'A mermaid plays a bubble shooter with shells, under the sea',
    vi: 'Nàng tiên cá bắn bong bóng vỏ sò dưới đáy biển',
    hero: { id: 'mermaid' },
    extra: { id: 'shell' },
  },
  {
    en: 'A caterpillar eats strawberries and grows longer',
    vi: 'Con sâu ăn dâu tây, càng ăn càng dài',
    hero: { id: 'caterpillar' },
    extra: { id: 'strawberry' },
  },
  {
    en: 'A penguin plays brick breaker in space and collects stars',
    vi: 'Chim cánh cụt chơi phá gạch trong vũ trụ và nhặt ngôi sao',
    hero: { id: 'penguin' },
    extra: { id: 'star' },
  },
  {
    en: 'A cat with a sword and shield fights a dragon boss in a castle',
    vi: 'Mèo cầm kiếm và khiên vào lâu đài, trùm cuối là con rồng',
    hero: { id: 'cat' },
    extra: { id: 'dragon' },
  },
  {
    en: 'A rabbit picks carrots in a meadow, for my three-year-old',
    vi: 'Thỏ nhặt cà rốt trên đồng cỏ, cho bé 3 tuổi',
    hero: { id: 'rabbit' },
    extra: { id: 'carrot' },
  },
  {
    en: 'A pink dragon glides through a volcano to find 10 gems',
    vi: 'Rồng hồng bay lượn qua núi lửa để tìm đủ 10 viên kim cương',
    hero: { id: 'dragon', tint: 'pink' },
    extra: { id: 'gem' },
  },
];
