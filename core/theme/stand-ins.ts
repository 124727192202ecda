/** Pictures for a noun with no picture and no relative. Several, so that two such nouns do not look alike. */
export const STAND_INS = {
  hero: ['smiley'],
  enemy: ['slime', 'germ', 'imp', 'space-invader'],
  boss: ['oni', 'imp'],
  pickup: ['present', 'star', 'gem', 'coin'],
  hazard: ['spikes', 'rock', 'flame', 'cactus'],
  friend: ['teddy-bear'],
} as const;
