import { measureKinds } from './styled-kinds.ts';

await measureKinds(['tower-defense', 'bubble', 'runner', 'catch', 'maze', 'snake', 'racer', 'breakout'], 30, 0.9);
