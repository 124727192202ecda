import type { Art } from '../../schema/vocabulary.ts';
import type { Entry } from '../sense.ts';

const modifier = (art: Omit<Art, 'id'>, en: string, vi: string, abroad?: string): Entry => ({
  sense: { is: 'modifier', art },
  en,
  vi,
  abroad,
});
const hat = (name: NonNullable<Art['hat']>, en: string, vi: string): Entry => ({
  sense: { is: 'hat', hat: name },
  en,
  vi,
});

export const MODIFIERS: readonly Entry[] = [
  modifier({ tint: 'red' }, 'red, crimson, scarlet', '{màu|} đỏ', 'rojo, roja, rouge, rot, roter, vermelho'),
  modifier({ tint: 'orange' }, 'orange, ginger', '{màu|} cam'),
  modifier({ tint: 'yellow' }, 'yellow', '{màu|} vàng', 'amarillo, jaune, gelb, amarelo'),
  modifier({ tint: 'green' }, 'green', '{màu|} xanh {lá|lá cây|lục}', 'verde, vert, grün'),
  modifier(
    { tint: 'blue' },
    'blue, turquoise, teal, cyan',
    '{màu|} xanh {dương|da trời|nước biển|lam|}',
    'azul, bleu, blau',
  ),
  modifier({ tint: 'purple' }, 'purple, violet, lilac', '{màu|} tím', 'morado, violet, lila, roxo'),
  modifier({ tint: 'pink' }, 'pink, magenta', '{màu|} hồng'),
  modifier({ tint: 'brown' }, 'brown', '{màu|} nâu', 'marrón, braun'),
  modifier({ tint: 'black' }, 'black', '{màu|} đen, mun', 'negro, negra, noir, schwarz, schwarze, preto'),
  modifier({ tint: 'white' }, 'white', '{màu|} trắng', 'blanco, blanca, blanc, weiß, branco'),
  modifier({ tint: 'grey' }, 'grey, gray, silver', '{màu|} xám, {màu|} bạc', 'gris, grau'),
  modifier({ tint: 'gold' }, 'gold, golden', 'bằng vàng, vàng óng, hoàng kim', 'dorado, doré'),
  modifier({ tint: 'rainbow' }, 'rainbow, multicoloured, multicolored', '{màu|} cầu vồng, bảy màu, bảy sắc'),
  modifier(
    { build: 'giant' },
    'giant, huge, enormous, gigantic, massive, colossal',
    'khổng lồ, to đùng, siêu to',
    'gigante, géant',
  ),
  modifier({ build: 'tiny' }, 'tiny, mini, miniature, teeny', 'tí hon, tý hon, nhỏ xíu, bé xíu, mini'),
  modifier({ variant: 'fire' }, 'fire, fiery, flaming, flame, burning, lava, fire breathing', 'lửa, rực lửa'),
  modifier({ variant: 'ice' }, 'ice, icy, frozen, frost, snow', 'băng, băng giá, tuyết'),
  modifier({ variant: 'ghost' }, 'ghost, ghostly, phantom', 'ma'),
  modifier({ variant: 'robot' }, 'robot, robotic, robo, mecha, mechanical, cyborg', 'máy, robot, rô bốt'),
  modifier({ variant: 'zombie' }, 'zombie, undead', 'zombie, thây ma, xác sống'),
  modifier({ hat: 'crown' }, 'crowned', 'hoàng gia'),
  hat('crown', 'crown, tiara, 👑', 'vương miện, 👑'),
  hat('top-hat', 'hat, top hat, tophat, 🎩', 'mũ, nón, mũ chóp cao, 🎩'),
  hat('cap', 'cap, baseball {cap|hat}, 🧢', '{mũ|nón} lưỡi trai, 🧢'),
  hat('wizard-hat', '{wizard|witch|pointy|magic} hat', '{mũ|nón} {phù thủy|pháp sư}'),
  hat('straw-hat', '{straw|sun|farmer} hat, sombrero, 👒', '{mũ|nón} rơm, nón lá'),
  hat('party-hat', '{party|birthday} hat', '{mũ|nón} {sinh nhật|tiệc}'),
  hat('pirate-hat', 'pirate hat', '{mũ|nón} {cướp biển|hải tặc}'),
  hat('santa-hat', '{santa|christmas} hat', '{mũ|nón} {noel|giáng sinh|ông già noel}'),
  hat('cowboy-hat', 'cowboy hat', '{mũ|nón} cao bồi'),
  hat('helmet', 'helmet, hard hat', '{mũ|nón} {bảo hiểm|sắt|giáp}'),
  hat('bow', 'bow, hair bow, ribbon, 🎀', 'nơ, 🎀'),
];
