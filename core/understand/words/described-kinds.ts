import type { Tongue } from '../sense.ts';

type Phrases = Partial<Record<Tongue, string>>;

/** Ways to describe a kind of game that cannot be made. Each holds if the sentence has a phrase from all its parts. */
export const DESCRIBED_KINDS: Record<string, readonly Phrases[]> = {
  'flying shooter': [
    {
      en: `spaceship, space ship, starfighter, plane, airplane, jet, helicopter, submarine, rocket, fly, flew, flys,
      cruise, scrolling, 🚀, ✈`,
      vi: 'phi thuyền, tàu {vũ trụ|ngầm|chiến}, máy bay, trực thăng, chiến cơ, vừa bay, bay {lên|và|trên}, tự cuộn',
      abroad: 'nave, avión, avion, avião, vaisseau, raumschiff, flugzeug, 宇宙船, 飛行機, 飞船, 飞机',
    },
    {
      en: 'shoot, shot, blast, firing, fire at, torpedo, gun down, dogfight, laser',
      vi: 'bắn, phóng {ngư lôi|tên lửa}, nã',
      abroad: 'dispara, disparar, tire, tirer, schießt, abschießen, atira, 撃, 射, 打',
    },
  ],
  'seen from above': [
    {
      en: `look down {from|on|at}, from {the top|above|overhead}, {room to room|room by room}, {up down left and right|all directions|any direction|every direction}, isometric`,
      vi: 'từ trên {xuống|cao} nhìn, nhìn {xuống|từ trên}, {mọi|tám|4|8} hướng, từng phòng',
      abroad: 'desde arriba, von oben, de cima, vue du dessus, 俯视',
    },
  ],
  horde: [
    {
      en: `horde, swarm, {every|all} side, surround, wave after wave, endless wave, {hundred|thousand} of, a thousand`,
      vi: '{bốn|tứ|mọi} phía, vây quanh, bao vây, biển quái',
    },
    {
      en: 'survive, survival, last as long, hold off, hold out, upgrade, auto {fire|attack|shoot}, fire by itself, automatically',
      vi: 'sống sót, sinh tồn, trụ, tự {động|} {đánh|bắn}, lên cấp',
    },
  ],
  'tower defence': [
    {
      en: 'place, put, build, position, set up, station',
      vi: 'đặt, xây, bố trí, dựng',
      abroad: 'bauen, construir, construire, colocar, poner, placer, 建, 置',
    },
    {
      en: '{along|beside|by|down|next to} {the|a} {way|path|road|route|lane|track}, turret, tower, defences, defenses',
      vi: '{dọc|ven|bên|hai bên} đường, tháp, trụ, ụ súng',
      abroad: 'türme, kanonentürme, am weg, torres, tours, tourelles, 塔, タワー',
    },
    {
      en: 'stop, wave, get through, defend, hold back, keep out, march, protect',
      vi: 'cản, chặn, đợt, bảo vệ, thủ, ngăn',
      abroad: 'durchkommen, aufhalten, verteidigen, defender, detener, parar, défendre, arrêter, 防, 守',
    },
  ],
  matching: [
    {
      en: '{three|3} {of|or more|in a row}, same {colour|color}, matching, match',
      vi: 'cùng màu, giống nhau, {ba|3} {quả|viên}',
    },
    { en: 'pop, burst, clear, disappear, vanish, swap, aim, pair', vi: 'nổ, vỡ, biến mất, nối, ghép' },
  ],
  runner: [
    {
      en: `{run|go|move} {by|on} {itself|herself|himself|its own|her own|his own}, auto {run|runner}, autorun, never stop running, {run|running} {forever|endlessly|automatically}, endless run,
        {wifi|internet} is {down|off|out}, no internet, chrome {dino|dinosaur}, tap to {flap|keep|fly|stay}, {three|3} lanes, as far as {you|i} can, how far`,
      vi: 'tự {động|} chạy, chạy {hoài|liên tục|không ngừng|không dừng}, mất mạng internet, rớt mạng, càng xa càng tốt, {chạm|bấm} để {bay|vỗ cánh}',
      abroad: 'corre sin parar, court sans fin, corrida infinita, 跑酷',
    },
  ],
  catching: [
    {
      en: `catch, cach, basket, bucket, left and right, side to side, dodge`,
      vi: 'hứng, đỡ, chạy qua chạy lại, qua lại',
      abroad: 'キャッチ, 接, atrapa, atrapar, attrape, attraper, fängt, fangen, pegar',
    },
    {
      en: 'falling, {that|which|as they} {fall|drop}, raining, rain down, {fall|drop} {from|out of} the sky',
      vi: 'rơi, rụng, rớt',
      abroad: 'おちてくる, 落ちてくる, 掉, 落下, caen, tombent, fallen, fallende, caem, caindo',
    },
  ],
  maze: [
    {
      en: 'dead end, {twisty|winding|twisting} {corridor|passage}, eat {all|} the dots',
      vi: 'ngõ cụt, đường ngoằn ngoèo',
    },
  ],
  snake: [
    {
      en: `{get|grow} longer, {into|bite|hit} {its|your|his|her|my} own {tail|body}, into itself, nokia, {snek|snake} game`,
      vi: 'càng {ăn càng|} dài, dài {ra|thêm}, {trúng|vào|phải} đuôi',
      abroad: "más larga, más largo, viborita, s'allonge, länger wird, cobrinha, 贪吃蛇",
    },
  ],
  racing: [
    {
      en: 'overtake, lap, grand prix, drift, first place, come first, finish first, other {cars|racers|drivers|traffic}',
      vi: 'về {đích đầu tiên|nhất|đích trước}, các xe khác, vòng đua, lạng lách',
    },
  ],
  breakout: [
    { en: 'paddle, {bounce|bouncing|hit} {a|the} ball', vi: 'thanh {trượt|đỡ|ngang}, bóng nảy, đỡ {quả|trái|} bóng' },
    { en: 'brick, block, wall', vi: 'gạch, khối' },
  ],
  farming: [
    {
      en: `keep {chickens|hens|bees|goats|sheep|cows|pigs|ducks}, field of {wheat|corn}, crop, livestock, milk the cows, water {the|my|his|her} {plants|garden|vegetables}, 🧑‍🌾`,
      vi: 'mùa màng, chăn nuôi, sâu bọ, cho {gà|heo|lợn|bò} ăn',
    },
  ],
  'shop or home': [
    {
      en: `{run|manage|own|open} {a|my|your|her|his} {own|} {restaurant|cafe|shop|store|bakery|hotel|zoo|hospital|business|theme park|team}, serve {the|} customer, take order,
        {build|design|decorate} {a|my|your} {own|dream|} {city|house|town|room|home|base|village|island}, {virtual|digital} pet, {look after|take care of|care for} {a|my|your}, dress up {a|my|the}, {choose|pick} {outfits|clothes}, makeover, {do|doing} {makeup|nails|hair}`,
      vi: `{quản lý|mở|kinh doanh} {quán|tiệm|nhà hàng|cửa hàng}, bán {hàng|trà sữa|phở|bánh mì}, phục vụ khách, xây {nhà|thành phố|dựng}, trang trí {nhà|phòng}, thú ảo, chăm sóc, trang điểm, thay đồ, phối đồ`,
    },
  ],
  lesson: [
    {
      en: `{answer|ask} {the|} question, type {in|} the answer, multiple choice, times table, flashcard, flash card, {learn|teach|practise|practice} {me|them|kids|} {spelling|maths|math|french|spanish|english|fractions|the alphabet|letters|to read|vocabulary}, guess the, spot the difference, hidden object`,
      vi: 'trả lời câu hỏi, trắc nghiệm, bảng cửu chương, học {toán|chữ|tiếng anh|từ vựng|đánh vần}, đoán {chữ|từ|hình}, tìm điểm khác',
    },
  ],
  sport: [
    {
      en: `{score|scoring} {a|} goals, penalty {kick|shootout}, penalties, shoot hoops, home run, hole in one, {play|playing} {football|soccer|basketball|tennis|golf|baseball|cricket|hockey|volleyball|cards|piano|the piano|drums}, to the {beat|rhythm}, in time {to|with} the music`,
      vi: 'đá {bóng|banh|penalty|phạt}, sút {bóng|phạt|luân lưu}, ghi bàn, chơi {bóng rổ|cầu lông|bi a|đàn}, theo {nhạc|nhịp}',
    },
  ],
};
