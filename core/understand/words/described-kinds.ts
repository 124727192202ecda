import type { Nearest, Phrases } from '../sense.ts';
import { phrases } from '../signs.ts';
import { ARENA, ROOMS, UPWARD } from './other-kinds.ts';

const FALLING = phrases(
  'falling, {that|which|as they} {fall|drop}, raining, rain down, {fall|drop} {from|out of} the sky',
  'rơi, rụng, rớt',
  'おちてくる, 落ちてくる, 掉, 落下, caen, tombent, fallen, fallende, caem, caindo',
);

/** Ways to describe a kind of game that cannot be made. Each holds if the sentence has a phrase from all its parts. */
export const DESCRIBED_KINDS: readonly { parts: readonly Phrases[]; nearest?: Nearest }[] = [
  // Tower defence
  {
    nearest: ARENA,
    parts: [
      phrases(
        'place, put, build, position, set up, station',
        'đặt, xây, bố trí, dựng',
        'bauen, construir, construire, colocar, poner, placer, 建, 置',
      ),
      phrases(
        '{along|beside|by|down|next to} {the|a} {way|path|road|route|lane|track}, turret, tower, defences, defenses',
        '{dọc|ven|bên|hai bên} đường, tháp, trụ, ụ súng',
        'türme, kanonentürme, am weg, torres, tours, tourelles, 塔, タワー',
      ),
      phrases(
        'stop, wave, get through, defend, hold back, keep out, march, protect',
        'cản, chặn, đợt, bảo vệ, thủ, ngăn',
        'durchkommen, aufhalten, verteidigen, defender, detener, parar, défendre, arrêter, 防, 守',
      ),
    ],
  },
  // Matching
  {
    nearest: UPWARD,
    parts: [
      phrases(
        '{three|3} {of|or more|in a row}, same {colour|color}, matching, match',
        'cùng màu, giống nhau, {ba|3} {quả|viên}',
      ),
      phrases('pop, burst, clear, disappear, vanish, swap, aim, pair', 'nổ, vỡ, biến mất, nối, ghép'),
    ],
  },
  // Runner
  {
    parts: [
      phrases(
        `{run|go|move} {by|on} {itself|herself|himself|its own|her own|his own}, auto {run|runner}, autorun, never stop running, {run|running} {forever|endlessly|automatically}, endless run,
        {wifi|internet} is {down|off|out}, no internet, chrome {dino|dinosaur}, tap to {flap|keep|fly|stay}, {three|3} lanes, as far as {you|i} can, how far`,
        'tự {động|} chạy, chạy {hoài|liên tục|không ngừng|không dừng}, mất mạng internet, rớt mạng, càng xa càng tốt, {chạm|bấm} để {bay|vỗ cánh}',
        'corre sin parar, court sans fin, corrida infinita, 跑酷',
      ),
    ],
  },
  // Catching
  {
    nearest: UPWARD,
    parts: [
      phrases(
        `catch, cach, basket, bucket, left and right, side to side`,
        'hứng, đỡ, chạy qua chạy lại, qua lại',
        'キャッチ, 接, atrapa, atrapar, attrape, attraper, fängt, fangen, pegar',
      ),
      FALLING,
    ],
  },
  // Dodging what falls, which a platformer comes as near to as any.
  { parts: [phrases('dodge', ''), FALLING] },
  // Maze
  {
    nearest: ROOMS,
    parts: [
      phrases(
        'dead end, {twisty|winding|twisting} {corridor|passage}, eat {all|} the dots',
        'ngõ cụt, đường ngoằn ngoèo',
      ),
    ],
  },
  // Snake
  {
    nearest: ARENA,
    parts: [
      phrases(
        `{get|grow} longer, {into|bite|hit} {its|your|his|her|my} own {tail|body}, into itself, nokia, {snek|snake} game`,
        'càng {ăn càng|} dài, dài {ra|thêm}, {trúng|vào|phải} đuôi',
        "más larga, más largo, viborita, s'allonge, länger wird, cobrinha, 贪吃蛇",
      ),
    ],
  },
  // Racing
  {
    nearest: UPWARD,
    parts: [
      phrases(
        'overtake, lap, grand prix, first place, come first, finish first, other {cars|racers|drivers|traffic}',
        'về {đích đầu tiên|nhất|đích trước}, các xe khác, vòng đua, lạng lách',
      ),
    ],
  },
  // Breakout
  {
    nearest: UPWARD,
    parts: [
      phrases('paddle, {bounce|bouncing|hit} {a|the} ball', 'thanh {trượt|đỡ|ngang}, bóng nảy, đỡ {quả|trái|} bóng'),
      phrases('brick, block, wall', 'gạch, khối'),
    ],
  },
  // Farming
  {
    parts: [
      phrases(
        `keep {chickens|hens|bees|goats|sheep|cows|pigs|ducks}, field of {wheat|corn}, crop, livestock, milk the cows, water {the|my|his|her} {plants|garden|vegetables}, 🧑‍🌾`,
        'mùa màng, chăn nuôi, sâu bọ, cho {gà|heo|lợn|bò} ăn',
      ),
    ],
  },
  // Shop or home
  {
    parts: [
      phrases(
        `{run|manage|own|open} {a|my|your|her|his} {own|} {restaurant|cafe|shop|store|bakery|hotel|zoo|hospital|business|theme park|team}, serve {the|} customer, take order,
        {build|design|decorate} {a|my|your} {own|dream|} {city|house|town|room|home|base|village|island}, {virtual|digital} pet, {look after|take care of|care for} {a|my|your}, dress up {a|my|the}, {choose|pick} {outfits|clothes}, makeover, {do|doing} {makeup|nails|hair}`,
        `{quản lý|mở|kinh doanh} {quán|tiệm|nhà hàng|cửa hàng}, bán {hàng|trà sữa|phở|bánh mì}, phục vụ khách, xây {nhà|thành phố|dựng}, trang trí {nhà|phòng}, thú ảo, chăm sóc, trang điểm, thay đồ, phối đồ`,
      ),
    ],
  },
  // Lesson
  {
    parts: [
      phrases(
        `{answer|ask} {the|} question, type {in|} the answer, multiple choice, times table, flashcard, flash card, {learn|teach|practise|practice} {me|them|kids|} {spelling|maths|math|french|spanish|english|fractions|the alphabet|letters|to read|vocabulary}, guess the, spot the difference, hidden object`,
        'trả lời câu hỏi, trắc nghiệm, bảng cửu chương, học {toán|chữ|tiếng anh|từ vựng|đánh vần}, đoán {chữ|từ|hình}, tìm điểm khác',
      ),
    ],
  },
  // Sport
  {
    parts: [
      phrases(
        `{score|scoring} {a|} goals, penalty {kick|shootout}, penalties, shoot hoops, home run, hole in one, {play|playing} {football|soccer|basketball|tennis|golf|baseball|cricket|hockey|volleyball|cards|piano|the piano|drums}, to the {beat|rhythm}, in time {to|with} the music`,
        'đá {bóng|banh|penalty|phạt}, sút {bóng|phạt|luân lưu}, ghi bàn, chơi {bóng rổ|cầu lông|bi a|đàn}, theo {nhạc|nhịp}',
      ),
    ],
  },
];
