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
    en: 'A spaceship fights aliens in an asteroid field',
    vi: 'Phi thuyền bắn người ngoài hành tinh và né thiên thạch',
    hero: { id: 'spaceship' },
    extra: { id: 'alien' },
  },
  {
    en: 'A penguin gathers doughnuts on a snowy mountain with slippery ice',
    vi: 'Chim cánh cụt nhặt bánh vòng trên núi tuyết, có băng trơn',
    hero: { id: 'penguin' },
    extra: { id: 'donut' },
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
    en: 'A monkey grabs bananas in the jungle, chased by a boulder',
    vi: 'Chú khỉ nhặt chuối trong rừng rậm, bị tảng đá đuổi',
    hero: { id: 'monkey' },
    extra: { id: 'banana' },
  },
  {
    en: 'An astronaut shoots aliens in space, with moon gravity',
    vi: 'Phi hành gia bắn người ngoài hành tinh trong vũ trụ, trọng lực thấp',
    hero: { id: 'astronaut' },
    extra: { id: 'alien' },
  },
  {
    en: 'A pink dragon glides through a volcano to find 10 gems',
    vi: 'Rồng hồng bay lượn qua núi lửa để tìm đủ 10 viên kim cương',
    hero: { id: 'dragon', tint: 'pink' },
    extra: { id: 'gem' },
  },
];
