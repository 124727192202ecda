import type { Paint } from '../paints.ts';
import { all, type Part, shape } from '../part.ts';

/** Drawn upright, as held by a hand on the cells (18, 16) to (19, 17). */
export interface Tool {
  part: Part;
  /** Swung in an arc, rather than thrust forward. */
  swings: boolean;
}

export function swung(top: number, map: string, left: number, ...paints: Paint[]): Tool {
  return { part: shape(all(top, map, left))(...paints), swings: true };
}

export function thrust(top: number, map: string, left: number, ...paints: Paint[]): Tool {
  return { ...swung(top, map, left, ...paints), swings: false };
}

export const sword = swung(7, '..w .wW*7 yyyy .N*3 .y', 18);
export const katana = swung(6, '...w ..wW*3 .wW*5 yyy .K*4', 18);
export const cutlass = swung(8, '...ww ..wwW*2 .wwW .wW*3 yyyy .N.y*2 .yy', 18);
export const dagger = swung(11, '.w .wW*3 NNNN .N*3', 18);
export const axe = swung(8, 'n..W ngWWw*3 n.WWw n..W n*6', 19);
export const club = swung(8, '..nn .nnnn .nNnn .nnnn .nnN .nn*2 nn*4', 18);
export const hammer = swung(10, 'WWWWg*2 ggggg .n*7', 18);
export const pickaxe = swung(9, '.WWWW WWnWWW ..n..WW ..n...W ..n*7', 17);
export const wrench = swung(10, 'W..W*2 WWWW .WW .Wg*5', 18);
export const plunger = swung(9, 'rrrrr*2 .rrR ..T*8', 18);
export const pitchfork = swung(7, 'W.W.W*3 WWWWW ..n .n*10', 19);
export const trident = swung(7, 'y.y.y*3 yyyyy ..K .K*10', 19);
export const staff = swung(6, '.CC CwcC CcCC .CC .nn n*12', 19);
export const broom = swung(9, '..n*9 .rrr yyyyy*2 yYyYy y.y.y', 17);
export const wand = swung(8, '..y .yyy yywyy .yyy .y.y .w*6', 19);
export const sceptre = swung(9, '.rr yrry .yy .y*2 y*6', 19);
export const cane = thrust(15, 'nnn ..n*8', 18);
export const pan = swung(8, '.GGG GKKKG*3 .GGG .n*2 n*4', 19);
export const paintbrush = swung(9, '..r .rr*2 .WW .n*2 n*4', 19);
export const ruler = swung(9, 'yy yN yy yN yy yN yy*3', 19);
export const syringe = swung(8, '..g*3 .ccc .eee*2 .ccc WWWWW ..W .WWW', 18);
export const magnifier = swung(9, '.yyy ycwcy yCccy yCCcy .yyy .N N*3', 19);
export const microphone = swung(12, '.WW WWgW .gg .K K*3', 19);
export const racket = swung(8, '.rrr rwWwr rWwWr rwWwr .rrr .W*2 K*4', 19);
export const fishingRod = swung(6, '..nnn .n...w*2 n....w*4 n....r n....w n*4', 19);
export const candyCane = swung(10, '.rwr w...w r...r w r w r w r w', 19);
export const rattle = swung(11, '.yy yrry yyyy .yy C*3', 19);
export const torch = swung(8, '..o .oo .oyo oyyo .oy .NN .n*6', 18);
export const longbow = thrust(10, 'nn W.n*2 W..n*3 TTTTTW W..n*3 W.n*2 nn', 18);
export const flask = thrust(11, '..e . .WW .cc*2 ceec eeee*2 .ee', 19);
export const book = thrust(13, '11111 1yy1w 1111w*3 !!!!!', 19, 'red');
export const letter = thrust(13, 'WwwwwW wWwwWw wwrrww wwwwww', 19);
export const firstAid = thrust(17, '.GGG eeeee eewee ewwwe eewee', 17);
export const briefcase = thrust(17, '.NNNN nnnnnn NNyyNN nnnnnn*2', 17);
export const basket = thrust(16, '.n..n n.re.n TTTTTT nTnTnT .TTTT', 18);
export const sack = thrust(14, '..T.T ...n ..TTT .TTyTT .TyyyT .TTyTT ..TTT', 18);
export const balloon = thrust(4, '..rrr .rwrrr .rrrrr*2 ..rrR ...R ..w*2 .w*3 w*2', 19);
export const lasso = swung(9, '.TTTT T....T*2 .TTTT .T*2 T*3', 19);
export const rayGun = thrust(13, '..r.r WWWWWWe gggggg gg*2', 18);
export const camera = thrust(13, '.KK.r KKKKKK KKcCKK KKCCKK GGGGGG', 18);
export const football = thrust(13, '.wkw wwwwk kwkww wwwwk .wkw', 19);
export const basketball = thrust(13, '.oNo ooNoo NNNNN ooNoo .oNo', 19);
export const extinguisher = thrust(14, 'KKKKG .rr.G rrrr rwwr*2 rrrr RRRR', 19);
export const guitar = swung(8, '..NN*2 ..T*4 .rrrr ..rrr .rrkrr rrrwrr .rrrr', 18);
export const spear = swung(4, '.w wwW*2 .W .r .n*13', 19);
export const baguette = swung(9, '.YY YYYY YttY YYYY YttY YYYY YttY YYY YY*2', 19);
export const toothbrush = swung(9, 'Pww*4 P*7', 20);
export const tray = thrust(11, '...y ..WWW .WwWWW*2 ggggggg', 18);
export const boxingGlove = thrust(14, '..rrr .rwrrr wrrrrr wrrrrR ..RRR', 16);
