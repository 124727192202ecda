import { type Look, look } from '../look.ts';
import { backpack, belted, safetyJacket, sailorSuit, spacesuit, suit, uniform } from '../parts/clothes.ts';
import { DOT_EYES } from '../parts/eyes.ts';
import { beard, ponytail, shortHair } from '../parts/hair.ts';
import { divingMask, peakedCap, pithHelmet, sailorCap, spaceHelmet } from '../parts/hats.ts';
import { briefcase, torch } from '../parts/tools.ts';

export const TRAVELLERS: Look[] = [
  look('🧑‍🚀', 'astronaut, spaceman, cosmonaut, space explorer', 'phi hành gia, nhà du hành vũ trụ', {
    skin: 'bronze',
    hair: shortHair('black'),
    hat: spaceHelmet('white', 'sky'),
    keepsHat: true,
    clothes: spacesuit('white'),
    gloves: 'orange',
    shoes: 'orange',
    onBack: backpack('grey', 'orange'),
  }),
  look('🧑‍✈️', 'pilot, aviator', 'phi công, cơ trưởng', {
    skin: 'peach',
    hair: shortHair('brown'),
    hat: peakedCap('navy', 'gold'),
    clothes: suit('navy', 'navy', 'gold'),
    shoes: 'black',
    tool: briefcase,
  }),
  look('', 'sailor, seaman', 'thủy thủ, thuỷ thủ, lính hải quân', {
    skin: 'tan',
    hair: shortHair('ginger'),
    hat: sailorCap('white', 'blue'),
    clothes: sailorSuit('white', 'blue', 'blue'),
    shoes: 'black',
  }),
  look('', 'captain, sea captain, admiral', 'thuyền trưởng, đô đốc', {
    skin: 'peach',
    hair: shortHair('silver'),
    face: beard('white'),
    hat: peakedCap('white', 'navy'),
    clothes: uniform('navy', 'white', 'gold'),
    shoes: 'black',
  }),
  look('', 'diver, scuba diver', 'thợ lặn, người nhái', {
    skin: 'tan',
    hair: shortHair('black'),
    hat: divingMask('orange', 'gold'),
    keepsHat: true,
    eyes: DOT_EYES,
    clothes: safetyJacket('navy', 'navy', 'teal'),
    shoes: 'gold',
    onBack: backpack('gold', 'grey'),
  }),
  look('', 'explorer, adventurer, archaeologist, treasure hunter', 'nhà thám hiểm, nhà khảo cổ, thợ săn kho báu', {
    skin: 'bronze',
    hair: ponytail('black', 'red'),
    hat: pithHelmet('cream', 'brown'),
    clothes: belted('khaki', 'olive', 'cocoa'),
    shoes: 'cocoa',
    onBack: backpack('forest', 'red'),
    tool: torch,
  }),
];
