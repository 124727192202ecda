import type { Entry } from '../../understand/sense.ts';
import { ABILITY_WORDS } from '../../understand/words/abilities.ts';
import { IDEA_WORDS } from '../../understand/words/ideas.ts';

const PLATFORMER = { is: 'kind', kind: 'platformer' } as const;

/** Something that makers ask for and this kind of game lacks. The first phrase names it in the note. */
export function lack(en: string, vi: string, abroad?: string): Entry {
  const first = (phrases: string): string => phrases.split(',')[0] ?? phrases;
  return { sense: { is: 'lack', feature: { en: first(en), vi: first(vi) } }, en, vi, abroad };
}

const famous = (standIn: string, names: string): Entry => ({
  sense: { is: 'famous', standIn },
  implies: PLATFORMER,
  en: names,
  vi: names,
  abroad: names,
});

export const PLATFORMER_WORDS: readonly Entry[] = [
  {
    sense: PLATFORMER,
    en: `platformer, platforming, precision platformer, {platform|jumping|jump} game,
      jump {and|n} run, parkour, obby, celeste, hollow knight, rayman, meat boy, donkey kong,
      crash bandicoot, metroidvania, castlevania, spelunky, shovel knight, ori, {ori and the|} blind forest, limbo,
      banjo kazooie, spyro, little big planet, littlebigplanet, yoshi island, wario land, prince of persia, pitfall,
      lode runner, ice climber, commander keen, jazz jackrabbit, earthworm jim, ducktales, duck tales, super meat boy,
      jump king, only up, doodle jump, icy tower, pizza tower, astro bot, a hat in time, donkey kong country, dkc,
      vvvvvv, fez, braid, dead cells, adventure island, {hop|run} {and|n} {bop|jump} game, collectathon`,
    vi: `platformer, platform, đi cảnh, vượt màn, qua màn, vượt ải, nhảy bục,
      {game|trò} hái nấm, {game|trò} ăn nấm, {game|trò} nhảy, castlevania, celeste,
      hollow knight`,
    abroad: `plataforma, plataformas, plateforme, plateformes, plate forme, jump {and|n} run, платформер, 平台,
      plataformero, plates formes, hüpfspiel, jumpnrun, 横版, 闯关, 过关, 平台跳跃, プラットフォーマー, マリオ, 马里奥, 超级玛丽`,
  },
  {
    // A shooter may be seen from the side too.
    sense: { ...PLATFORMER, weight: 4 },
    en: 'side {scroller|scrolling|on}, sidescroller, side {on|} view, {seen|viewed} from the side',
    vi: 'màn hình ngang, cuộn cảnh, màn ngang, cuộn ngang, {góc|} nhìn ngang',
    abroad: '横スクロール',
  },
  {
    sense: PLATFORMER,
    implies: { is: 'ability', ability: 'shoot' },
    en: 'run {and|n} gun, mega man, megaman, metroid, contra, cuphead, metal slug, gunstar heroes, rockman',
    vi: 'contra, rockman, rambo lùn, metal slug, mega man, megaman',
  },
  famous('boy', 'mario, super mario, mario bros, super mario bros, luigi'),
  famous('hedgehog', 'sonic, sonic the hedgehog'),
  famous('slime', 'kirby'),
  { sense: { is: 'verb', frame: 'move' }, en: 'jump, hop, leap, leapt, bounce', vi: 'nhảy, nhảy nhót, nhảy cao, bật' },
  ...ABILITY_WORDS,
  ...IDEA_WORDS,
  {
    sense: { is: 'feel', feel: 'floaty' },
    en: `{floaty|floatier} {jump|control|feel|physics|}, {low|zero|moon|lunar|light|less|weak} gravity, zero g, gravity {like|as} {on|} the moon, {jump|bounce|float} like {you are|youre|hes|shes|its|} on the moon,
      moon {jump|physics}, weightless, light as a feather`,
    vi: 'trọng lực {thấp|yếu|nhẹ|mặt trăng}, không trọng lực, nhảy nhẹ, như {ở|} trên mặt trăng, {nhảy|} {bồng bềnh|lơ lửng|nhẹ bẫng|nhẹ tênh}',
  },
  {
    sense: { is: 'feel', feel: 'snappy' },
    en: '{snappy|snappier|responsive|twitchy|zippy} {jump|control|feel|movement|}, tight, {tight|precise|crisp|quick|sharp} {jump|control|feel|movement}, fast paced',
    vi: 'điều khiển nhạy, {điều khiển|nhảy|} {nhanh nhạy|dứt khoát}, nhịp {độ|} nhanh',
  },
  {
    sense: { is: 'feel', feel: 'heavy' },
    en: 'heavy, {heavy|heavier|weighty} {jump|control|feel|physics|movement}, weighty, {high|strong|heavy|more} gravity, momentum',
    vi: '{nhảy|điều khiển|cảm giác|} {nặng nề|nặng trịch}, {nhảy|điều khiển|cảm giác} nặng, trọng lực {cao|mạnh|lớn}',
  },
  {
    sense: { is: 'verb', frame: 'avoid' },
    implies: { is: 'goal', goal: 'survive' },
    en: 'survive, outlast, stay alive, hold out, hold out against, last as long as',
    vi: '{sống sót|cầm cự|trụ vững|trụ lại} {trước|qua|}, trụ {được|} {thật lâu|càng lâu càng tốt}',
  },
  { sense: { is: 'goal', goal: 'survive' }, en: 'survival', vi: 'sinh tồn' },
  {
    sense: { is: 'goal', goal: 'score' },
    en: `{high|highest|best|top|big} score, highscore, score attack, {score|get|earn|win|collect|rack up|for} {lots of|the most|enough|as many|} points, {most|how many} points`,
    vi: 'điểm {cao|thật cao|kỷ lục}, {ghi|kiếm|tính|lấy|ăn|đạt} {nhiều|thật nhiều|đủ|} điểm, {lấy|kiếm|ghi|} càng nhiều điểm, nhiều điểm, phá kỷ lục',
  },
  { sense: { is: 'goal', goal: 'rescue' }, en: 'rescue {game|mission|story}', vi: '{game|trò|nhiệm vụ} giải cứu' },
  {
    sense: { is: 'verb', frame: 'move' },
    implies: { is: 'goal', goal: 'exit' },
    en: '{reach|get to} the {exit|door|flag|finish|finish line|end|goal}',
    vi: '{về|tới|đến} đích',
  },
  {
    sense: { is: 'given' },
    en: `power up, powerup, {magnet|star|heart|invincibility} {power up|powerup}, invincibility, checkpoint,
      check point, save point, secret, {secret|hidden} {room|area|passage|path|place|spot|stuff},
      {level|world|overworld} map, map {screen|of the levels}, level select, health bar, {controller|gamepad} support,
      {save|saved} {my|your|the|} {progress|game}, autosave`,
    vi: `vật phẩm {hỗ trợ|tăng sức mạnh}, tăng sức mạnh, power up, checkpoint, điểm {lưu|hồi sinh}, bí mật,
      {phòng|lối|lối đi|đường|khu|khu vực} {bí mật|ẩn}, bản đồ {màn|màn chơi|các màn|thế giới|}, thanh máu,
      hỗ trợ tay cầm, lưu {game|tiến độ}`,
  },
  lack('rising water, flood, tsunami', 'nước dâng, lũ lụt, sóng thần'),
  lack(
    'level editor, {design|build|make|draw|create} {my|your|his|her|their|our} own {level|map|stage}, map {editor|maker}',
    'công cụ tự tạo màn, tự {thiết kế|vẽ|làm|xây} {màn|bản đồ}',
  ),
  lack(
    `dressing up, character {select|selection|creator|creation}, customise, customize, customisation, customization,
      {pick|choose|change|unlock|switch|swap} {my|your|his|her|their|new|different|between|} {clothes|outfit|costume|skin|character},
      skins`,
    'thay trang phục, {thay|đổi|chọn|mở khóa} {quần áo|trang phục|skin|nhân vật}, thay đồ',
  ),
  lack(
    `lessons, times table, {answer|solve|do} {a|} {sum|question|riddle|maths|math},
      {teach|learn|practise|practice} {him|her|them|kids|} {the|to|} {alphabet|letters|numbers|spelling|maths|math|count|phonics}`,
    'bài học, {học|dạy|tập} {bảng chữ cái|chữ|chữ cái|đếm|toán|số|tiếng anh|đánh vần}, trả lời câu hỏi, giải toán',
  ),
  lack(
    'endless levels, {infinite|unlimited|never ending} {level|stage}, endless mode, {level|it|game} {go on forever|never end}',
    'màn vô tận, vô hạn màn, chế độ vô tận',
  ),
  lack(
    'own photos or recordings, {my|our|his|her} {own|} {voice|photo|drawing|song|music}, {photo|picture|drawing} of {my|our|me}',
    'ảnh hay giọng nói riêng, ghi âm, {ảnh|giọng} {thật|của}',
  ),
  lack(
    'companion, sidekick, {follow|fight for} {him|her|me|you} around, fight {for|alongside} {him|her|me|you}',
    'bạn đồng hành, thú cưng đi theo',
  ),
  lack('minigames, minigame, mini game, bonus {game|round}, side quest', 'trò chơi phụ, mini game, minigame'),
  lack(
    `such moves, {can|able to} {dig|burrow|talk|speak|sing|dance|build|heal|freeze|shrink|hide|cook}, {freeze|shrink|hypnotise|hypnotize|tame|possess} {the|} enemy,
      {rewind|slow|slow down|stop|freeze} time, {flip|reverse|switch|change} gravity, ledge grab`,
    'kỹ năng như vậy, {biết|có thể} {đào|nói|hát|xây|nấu|độn thổ}, đào hầm, {đóng băng|thôi miên} {kẻ địch|kẻ thù|quái}, {dừng|ngưng|tua} thời gian, {đổi|đảo} trọng lực',
  ),
  lack('changing weather, weather, day {and|} night cycle', 'thời tiết thay đổi, chu kỳ ngày đêm'),
  lack('triple jump', 'nhảy ba lần'),
  lack('armour, armor', 'áo giáp'),
  lack('grappling hook, grapple', 'móc câu, đu dây'),
  lack(
    'growing, {grow|get|make him|make her|make you|make it} {big|bigger|longer|stronger|faster}',
    'lớn lên, to ra, dài ra',
  ),
  lack('shape-shifting, transform, turn into, shapeshift', 'biến hình, biến thành'),
  lack('teleporting, teleport, portal', 'dịch chuyển'),
  lack('invisibility, invisible', 'tàng hình'),
  lack('upgrades, upgrade, superpower, super power, level up, skill tree', 'nâng cấp, lên cấp, kỹ năng, siêu năng lực'),
  lack('3D, first person, vr', '3D, góc nhìn thứ nhất', '3d'),
  lack(
    `multiplayer, online, co op, coop, split screen, pvp, leaderboard, take turns,
      {second|2nd} {player|controller|keyboard}, play together with`,
    'chơi nhiều người, online, trực tuyến, chơi chung, chơi đôi, thay {nhau|phiên} chơi, chơi cùng lúc, bảng xếp hạng',
  ),
  lack(
    'timer, time limit, countdown, {against|beat} the clock, speedrun, time runs out',
    'đếm giờ, tính giờ, đếm ngược, giới hạn thời gian',
  ),
  lack('dialogue, dialog, cutscene, voice acting, npc', 'hội thoại, lồng tiếng'),
  lack('shop or crafting, crafting, inventory, buy, trade', 'chế tạo, mua đồ, túi đồ'),
  lack('rain, rainy, raining, storm, stormy, thunderstorm, fog, foggy', 'mưa, trời mưa, bão, sương mù'),
  lack(
    'choice of jump height or speed, {high|higher|super} jump, jump {higher|really high|super high}, super speed',
    'tùy chỉnh độ cao cú nhảy, nhảy cao hơn',
  ),
];
