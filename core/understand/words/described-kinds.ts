import type { Nearest, Phrases } from '../sense.ts';
import { phrases } from '../signs.ts';
import { MATCHING, PONG } from './other-kinds.ts';

export interface Described {
  nearest?: Nearest;
  isBroad?: boolean;
  /** It is a farm, which the rest of the sentence outweighed. */
  isMade?: boolean;
}

/** Ways to describe a kind of game that cannot be made. Each holds if the sentence has a phrase from all its parts. */
export const DESCRIBED_KINDS: readonly (Described & { parts: readonly Phrases[] })[] = [
  // Match three
  {
    nearest: MATCHING,
    isBroad: true,
    parts: [
      phrases(
        '{three|3} {of|or more|in a row}, same {colour|color}, matching, match',
        'cùng màu, giống nhau, {ba|3} {quả|viên}',
      ),
      phrases('swap, pair, line up, flip, connect', 'nối, ghép, đổi chỗ, xếp, lật'),
    ],
  },
  // Falling blocks
  {
    nearest: MATCHING,
    isBroad: true,
    parts: [
      phrases('block, shape, piece', 'khối, gạch'),
      phrases('rotate, {clear|complete|fill|full} {a|the|} {line|row}', 'xoay, {đầy|kín} hàng'),
    ],
  },
  // Farming
  {
    isMade: true,
    parts: [
      phrases(
        `keep {chickens|hens|bees|goats|sheep|cows|pigs|ducks}, field of {wheat|corn}, crop, livestock, milk the cows, water {the|my|his|her} {plants|garden|vegetables}, 🧑‍🌾`,
        'mùa màng, chăn nuôi, sâu bọ, cho {gà|heo|lợn|bò} ăn',
      ),
    ],
  },
  // Shop or pet
  {
    nearest: { kind: 'farm' },
    parts: [
      phrases(
        `{run|manage|own|open} {a|my|your|her|his} {own|} {restaurant|cafe|shop|store|bakery|hotel|zoo|hospital|business|theme park|team}, serve {the|} customer,
        take order, {virtual|digital} pet, {look after|take care of|care for} {a|my|your}`,
        '{quản lý|mở|kinh doanh} {quán|tiệm|nhà hàng|cửa hàng}, bán {hàng|trà sữa|phở|bánh mì}, phục vụ khách, thú ảo, chăm sóc',
      ),
    ],
  },
  // Home or wardrobe
  {
    parts: [
      phrases(
        `{build|design|decorate} {a|my|your} {own|dream|} {city|house|town|room|home|base|village|island}, dress up {a|my|the},
        {choose|pick} {outfits|clothes}, makeover, {do|doing} {makeup|nails|hair}`,
        'xây {nhà|thành phố|dựng}, trang trí {nhà|phòng}, trang điểm, thay đồ, phối đồ',
      ),
    ],
  },
  // Lesson
  {
    nearest: { kind: 'catch' },
    parts: [
      phrases(
        `{answer|ask} {the|} question, type {in|} the answer, multiple choice, times table, flashcard, flash card, {learn|teach|practise|practice} {me|them|kids|} {spelling|maths|math|french|spanish|english|fractions|the alphabet|letters|to read|vocabulary}, guess the, spot the difference, hidden object`,
        'trả lời câu hỏi, trắc nghiệm, bảng cửu chương, học {toán|chữ|tiếng anh|từ vựng|đánh vần}, đoán {chữ|từ|hình}, tìm điểm khác',
      ),
    ],
  },
  // Sport
  {
    nearest: PONG,
    parts: [
      phrases(
        `{score|scoring} {a|} goals, penalty {kick|shootout}, penalties, shoot hoops, home run, hole in one, {play|playing} {football|soccer|basketball|tennis|golf|baseball|cricket|hockey|volleyball}`,
        'đá {bóng|banh|penalty|phạt}, sút {bóng|phạt|luân lưu}, ghi bàn, chơi {bóng rổ|cầu lông|bi a}',
      ),
    ],
  },
  // Cards
  {
    nearest: { kind: 'tower-defense' },
    parts: [phrases('{play|playing|draw|summon|deck of} cards, {build|building} a deck', '{rút|lá|bộ|chơi} bài')],
  },
  // Music
  {
    nearest: { kind: 'catch' },
    parts: [
      phrases(
        '{play|playing} {piano|the piano|drums}, to the {beat|rhythm}, in time {to|with} the music',
        'chơi đàn, theo {nhạc|nhịp}',
      ),
    ],
  },
];
