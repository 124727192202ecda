import type { KindName } from '../schema/brief.ts';
import type { Role } from '../schema/vocabulary.ts';
import type { Noun, Words } from './phrases.ts';

export type Part = Exclude<Role, 'hazard' | 'fixture'>;

/** Drawing a part casts it: the game must then have it. */
type Pattern = (cast: (part: Part) => Noun, at: Words) => Words;

export const PATTERNS: Record<KindName, readonly Pattern[]> = {
  platformer: [
    (cast, at) => ({
      en: `${cast('hero').a} collects ${cast('pickup').many} ${at.en}, watch out for ${cast('enemy').many}`,
      vi: `${cast('hero').vi} nhặt ${cast('pickup').vi} ${at.vi}, coi chừng ${cast('enemy').vi}`,
    }),
    (cast, at) => ({
      en: `${cast('hero').a} jumps over ${cast('enemy').many} ${at.en} to rescue ${cast('friend').a}`,
      vi: `${cast('hero').vi} nhảy qua ${cast('enemy').vi} ${at.vi} để giải cứu ${cast('friend').vi}`,
    }),
    (cast, at) => ({
      en: `${cast('hero').a} gathers ${cast('pickup').many} ${at.en}, with ${cast('boss').a} boss`,
      vi: `${cast('hero').vi} thu thập ${cast('pickup').vi} ${at.vi}, trùm cuối là ${cast('boss').vi}`,
    }),
  ],
  farm: [
    (cast, at) => ({
      en: `${cast('hero').a} grows ${cast('crop').many} and raises ${cast('animal').many} ${at.en}`,
      vi: `${cast('hero').vi} trồng ${cast('crop').vi} và nuôi ${cast('animal').vi} ${at.vi}`,
    }),
    (cast, at) => ({
      en: `${cast('hero').a} runs a farm ${at.en} and grows ${cast('crop').many}`,
      vi: `${cast('hero').vi} làm nông trại ${at.vi}, trồng ${cast('crop').vi}`,
    }),
  ],
  shooter: [
    (cast, at) => ({
      en: `${cast('hero').a} flies and shoots down waves of ${cast('enemy').many} ${at.en}`,
      vi: `${cast('hero').vi} bay ${at.vi} và bắn hạ ${cast('enemy').vi}`,
    }),
    (cast, at) => ({
      en: `a shooter where ${cast('hero').a} fights ${cast('enemy').many} ${at.en}, with ${cast('boss').a} boss`,
      vi: `game bắn súng: ${cast('hero').vi} bắn ${cast('enemy').vi} ${at.vi}, trùm cuối là ${cast('boss').vi}`,
    }),
  ],
  topdown: [
    (cast, at) => ({
      en: `${cast('hero').a} explores rooms ${at.en} and fights ${cast('enemy').many}`,
      vi: `${cast('hero').vi} khám phá các phòng ${at.vi} và đánh ${cast('enemy').vi}`,
    }),
    (cast, at) => ({
      en: `a top-down adventure ${at.en}: ${cast('hero').a} fights ${cast('enemy').many} and finds ${cast('pickup').many}`,
      vi: `phiêu lưu nhìn từ trên xuống: ${cast('hero').vi} đánh ${cast('enemy').vi} và nhặt ${cast('pickup').vi} ${at.vi}`,
    }),
  ],
  survivor: [
    (cast, at) => ({
      en: `${cast('hero').a} survives hordes of ${cast('enemy').many} ${at.en}`,
      vi: `${cast('hero').vi} sống sót giữa bầy ${cast('enemy').vi} ${at.vi}`,
    }),
    (cast, at) => ({
      en: `${cast('hero').a} survives a swarm of ${cast('enemy').many} ${at.en} and collects ${cast('pickup').many}`,
      vi: `${cast('hero').vi} sinh tồn giữa bầy ${cast('enemy').vi} ${at.vi} và nhặt ${cast('pickup').vi}`,
    }),
  ],
  'tower-defense': [
    (cast, at) => ({
      en: `a tower defense ${at.en}: ${cast('tower').one} towers stop ${cast('enemy').many}`,
      vi: `game thủ thành ${at.vi}: tháp ${cast('tower').vi} chặn ${cast('enemy').vi}`,
    }),
  ],
  bubble: [
    (cast, at) => ({
      en: `a bubble shooter where ${cast('hero').a} pops ${cast('pickup').many} ${at.en}`,
      vi: `${cast('hero').vi} chơi bắn bong bóng ${at.vi} và thu thập ${cast('pickup').vi}`,
    }),
  ],
  runner: [
    (cast, at) => ({
      en: `an endless runner ${at.en}: ${cast('hero').a} grabs ${cast('pickup').many} and dodges ${cast('enemy').many}`,
      vi: `game chạy vô tận ${at.vi}: ${cast('hero').vi} nhặt ${cast('pickup').vi} và né ${cast('enemy').vi}`,
    }),
    (cast, at) => ({
      en: `${cast('hero').a} flaps through the gaps ${at.en} and collects ${cast('pickup').many}`,
      vi: `${cast('hero').vi} vỗ cánh bay qua khe ${at.vi} và nhặt ${cast('pickup').vi}`,
    }),
  ],
  catch: [
    (cast, at) => ({
      en: `${cast('hero').a} catches falling ${cast('pickup').many} ${at.en}`,
      vi: `${cast('hero').vi} hứng ${cast('pickup').vi} rơi xuống ${at.vi}`,
    }),
  ],
  maze: [
    (cast, at) => ({
      en: `a maze ${at.en} where ${cast('hero').a} eats ${cast('pickup').many}, chased by ${cast('enemy').many}`,
      vi: `mê cung ${at.vi}: ${cast('hero').vi} ăn ${cast('pickup').vi}, bị ${cast('enemy').vi} đuổi`,
    }),
  ],
  snake: [
    (cast, at) => ({
      en: `${cast('hero').a} eats ${cast('pickup').many} and grows longer ${at.en}`,
      vi: `${cast('hero').vi} ăn ${cast('pickup').vi} ${at.vi}, càng ăn càng dài`,
    }),
  ],
  racer: [
    (cast, at) => ({
      en: `a racing game ${at.en}: ${cast('hero').a} races ${cast('enemy').many} and grabs ${cast('pickup').many}`,
      vi: `game đua xe ${at.vi}: ${cast('hero').vi} đua với ${cast('enemy').vi} và nhặt ${cast('pickup').vi}`,
    }),
  ],
  breakout: [
    (cast, at) => ({
      en: `a brick breaker ${at.en} where ${cast('hero').a} collects ${cast('pickup').many}`,
      vi: `game phá gạch ${at.vi}: ${cast('hero').vi} nhặt ${cast('pickup').vi}`,
    }),
  ],
};
