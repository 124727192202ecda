import { makeGame } from '../../core/make.ts';
import { sceneOf } from '../../core/understand/tweak/scene.ts';

export const { game: KNIGHT } = makeGame(
  'a platformer where a knight fights bats and slimes in a cave and collects gems, 3 levels',
);
export const { game: CAT } = makeGame('game đi cảnh chú mèo nhặt cá và tránh chuột trong rừng, 3 màn');
export const SCENES = { en: sceneOf(KNIGHT), vi: sceneOf(CAT) };
