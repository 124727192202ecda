import { type CueEntry, cue } from '../cue.ts';

const IT = '{it|that|this|everything|them}';

export const VERBS: readonly CueEntry[] = [
  cue(
    'wish',
    `make, mak, let, lets, want, wanna, need, should, shud, cud, wud, must, can, could, would, will, may, wish, have, has, set, use, try, give, gimme, put, prefer, allow, stick, pop, chuck, wouldnt hurt, shouldnt {there|it|they|we}, how about, what about, what if,
      {id|would|wed|hed|shed|wud} {like|love|prefer|rather}, {is it|would it be} possible, any chance, {can|could|may} {i|we} {get|have}, why not, why dont {we|you}, {wouldnt|would} it be, {cool|nice|fun|better|great|good} if,
      {has|have|ought} to, take place, {take|move|send} {it|us|me|the game|everything}, make it rain, asked for, asking for, asks for, begging for`,
    `cho, làm, làm cho, muốn, cần, hãy, xin, để, có, có thể, dùng, sử dụng, đặt, chỉnh, phải, ước gì, giá mà, hay là, đòi, biết, cầm, đội, đeo, mặc, tô, sơn, nhuộm, lấy, chọn`,
  ),
  cue(
    'add',
    `add, ad, include, {throw|put|chuck|bring|stick|toss|pop|mix|sprinkle} in, bring, bring back, introduce, enable, turn on, switch on, unlock, teach, spawn, scatter, equip, {its|is} missing, {one more|another} {type|kind|sort} of`,
    'thêm, thêm vào, bổ sung, bật, gắn, trang bị, tặng, thả, rải, mở khóa',
  ),
  cue(
    'remove',
    `remove, delete, del, erase, lose, ditch, drop, scrap, skip, cut out, {get|got} rid {of|}, bin {it|them|the}, rid of, {take|leave|get} {out|away|off}, kick out, {turn|switch} off, disable, stop, no more, ban, eliminate, nix, do without, do away with, forget, bye, goodbye, melt the, kill off, {never|dont} want to see {another|any|}`,
    'bỏ, xóa, xoá, loại bỏ, gỡ, gỡ bỏ, tắt, dẹp, hủy, vứt, bỏ qua, cất, tháo, cởi, ngừng',
  ),
  cue(
    'swap',
    `swap, swap out, switch, switch out, change, chang, replace, exchange, turn, transform, convert, substitute, trade, flip, become, became, look like`,
    'đổi, thay, thay đổi, thay thế, chuyển, biến, dời, sửa, hóa, hoán đổi, đổi qua, chuyển qua, trở thành',
  ),
  cue(
    'become',
    `play as, playing as, {want|wants|like|likes|love|prefer|get|gets|wanted|asked} to {be|play as}, {wanna|rather} be, {id|wed|hed|shed|would} {rather|like to|love to|prefer to} {be|play as}, let {me|her|him|us} be, {can|could|may} {i|we} be, make me,
      {can|could} {i|we|he|she} be one`,
    'đóng vai, vào vai, nhập vai, hóa thân, điều khiển, {muốn|thích|được|đòi} {làm|là}, chơi {bằng|vai}, {chơi|làm} con {đó|này|ấy}, cho {tôi|mình|em|con|tui|tớ|bé|e} {làm|thành|là}',
  ),
  cue(
    'keep',
    `keep, leave, stay, remain, unchanged, as {it is|they are|is}, the same, with the same, {dont|do not|never|without} {touch|change|alter|mess with|remove|delete|get rid of|take away|lose}, {nothing|not anything} else, hands off`,
    'giữ, giữ nguyên, giữ lại, để nguyên, để yên, y nguyên, {đừng|không|ko|k|không cần|ko cần} {đổi|thay đổi|sửa|đụng|động|bỏ|xóa|chỉnh}, vẫn {giữ|để|là}',
  ),
  cue(
    'praise',
    `love, loves, likes, liked, adore, enjoy, {i|we|they|kids} {really|do|all|} like, {is|are|looks|look|was|were|its|theyre} {just|really|so|all|} {fine|good|great|perfect|ok|okay|right|cute|lovely|awesome|nice|brilliant|amazing|cool|fun|spot on}, obsessed with, favourite, favorite`,
    'thích, mê, khoái, yêu, {ổn|được|ok|tốt|đẹp|hay|vừa|chuẩn} rồi, thì {ổn|ok|tốt}, {hay|đẹp|vui|dễ thương|đáng yêu} {quá|lắm|ghê}',
  ),
  cue(
    'dislike',
    `hate, dislike, {dont|doesnt|do not|does not|didnt} {really|} like, cant stand, {scared|afraid|frightened|terrified|sick|tired|bored} of, {bored|fed up|done} with, had enough {of|}, {why|} {does|do} {it|they} {always|} have to be, must {it|they} be, allergic to, do {we|i} {really|} need, enough {of|with},
      scary, scare, frighten, terrify, annoying, annoy, gross, ugly, horrible, nightmare, creep me out, {freak|freaks} {me|her|him} out, phobia, suck, stupid, {make|makes} {me|her|him} cry, {hurt|hurts} my eyes`,
    'ghét, sợ, {không|ko|k|chẳng|chả|hông} {thích|ưa}, ngán, đáng sợ, phiền, khó chịu, xấu, gớm, {đau|nhức|chói} mắt, chói, lòe loẹt, nổi da gà, rùng mình, hết hồn',
  ),
  cue(
    { is: 'deed', role: 'pickup' },
    'collect, gather, pick up, grab, eat, find',
    'nhặt, lượm, lụm, ăn, thu thập, gom, hái, hứng',
  ),
  cue(
    { is: 'deed', role: 'enemy' },
    'fight, battle, dodge, avoid, chase, chased by, {watch|look} out for, face, against, {run|escape|flee|hide} {away|} from, to {jump|hop|leap} over',
    'đánh, né, tránh, đuổi, chiến đấu, đấu với, chống lại',
  ),
  cue({ is: 'deed', role: 'friend' }, 'rescue, save', 'cứu, giải cứu'),
  cue(
    'undo',
    `undo, revert, go back, roll back, ctrl z, {put|change|set|turn|switch|take} ${IT} back, {how|the way|like|as} it was, {like|as} before, {was|it} better before, liked it before, {previous|old|last} version, never mind, nevermind, cancel {that|it}, scratch that`,
    'hoàn tác, undo, quay lại, trở lại, {như|về} {cũ|trước|lúc nãy|hồi nãy|lúc trước}, {bản|phiên bản} {cũ|trước}, khôi phục, {hủy|bỏ} thay đổi, {lúc nãy|hồi nãy|lúc trước} {hay|đẹp|tốt} hơn',
  ),
  cue(
    'anew',
    `{new|another|different} game, start {over|again|fresh}, {a|an} game, game {where|about|in which}`,
    '{game|trò|trò chơi} {mới|khác|về}, {làm|tạo} {một|1|cho tôi|cho mình|} {game|trò chơi} {về|có|con|chú}, một {game|trò chơi}',
  ),
  cue(
    'name',
    'name, call, rename, nickname, names, answers to, goes by, known as',
    'tên, đặt tên, đổi tên, sửa tên, gọi, tên gọi',
  ),
  cue(
    'title',
    'title, retitle, entitled, game {name|title}, name of {the|this|my} game',
    '{đặt|đổi|sửa|} {tên|tựa} {game|trò chơi|trò}, {đặt|đổi|sửa|} {tiêu đề|tựa đề|tựa}',
  ),
];
