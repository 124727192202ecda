import { type CueEntry, cue, type Scale } from '../cue.ts';

const quality = (scale: Scale, sign: number, en: string, vi: string): CueEntry =>
  cue({ is: 'quality', scale, sign }, en, vi);
/** A quality that is a command in itself. */
const order = (scale: Scale, sign: number, en: string, vi: string): CueEntry =>
  cue({ is: 'quality', scale, sign, compares: true }, en, vi);
/** A quality that nobody remarks on with pleasure. */
const fault = (scale: Scale, sign: number, en: string, vi: string): CueEntry =>
  cue({ is: 'quality', scale, sign, blames: true }, en, vi);
const measure = (scale: Scale, en: string, vi: string): CueEntry => cue({ is: 'measure', scale }, en, vi);
const factor = (value: number, en: string, vi: string): CueEntry => cue({ is: 'factor', value }, en, vi);
/** A complaint that names no remedy. `sign` is the way that its scale should go. */
const trouble = (scale: Scale, sign: number, en: string, vi: string): CueEntry =>
  cue({ is: 'trouble', scale, sign }, en, vi);

const IT = '{it|things|the game|this|}';
const CANT =
  '{cant|cannot|couldnt|can never|never|can barely|can hardly|unable to|cant even|nobody can|no one can|impossible to}';
const VI_NOT = '{không|ko|k|chẳng|chả|hông|chưa}';

export const MEASURES: readonly CueEntry[] = [
  quality('speed', 1, 'fast, quick, quickly, speedy, rapid, swift, zoomy, nippy', 'nhanh, lẹ, mau'),
  quality('speed', -1, 'slow, slowly', 'chậm'),
  fault(
    'speed',
    -1,
    `sluggish, sluggishly, plod, trudge, dawdle, crawl along, like {a|an old} {snail|slug|sloth|tortoise|turtle|granny|grandma|tank|brick|statue}, {like|might as well be} statue, {snails|snail} pace, {lead|concrete} {boots|shoes|feet},
      {through|in} {treacle|molasses|syrup|mud|glue|honey|custard}, {barely|hardly} move, just {sit|stand} there, take {forever|ages} to {walk|get|cross|move|run}`,
    'chậm chạp, lề mề, ì ạch, rề rà, lờ đờ, lết, nặng nề, đi {mãi|hoài} {không|ko|chưa} {tới|đến}, {chậm|} như {con|} {rùa|sên|ốc sên} {bò|}',
  ),
  fault(
    'speed',
    1,
    `{zoom|zip|whizz|whiz|race|dart} {around|about|past|at|by|across}, like {crazy|mad|lightning|a rocket|a bullet|a maniac|maniacs}, {ridiculous|crazy|insane|silly|breakneck} speed, a blur, speed demon, frantic, hectic`,
    '{nhanh|} như {bay|điên|chớp|gió|tên lửa|ma đuổi}, vèo vèo, vù vù, ào ào',
  ),
  order('speed', 1, 'speed up, sped up, hurry up, pick up the pace, get a move on, accelerate', 'tăng tốc'),
  order('speed', -1, 'slow down, slo mo, slow motion, calm {it|them|} down', 'giảm tốc'),
  quality('height', 1, 'high', 'cao'),
  fault('height', 1, 'over the top, sky high, miles', 'như bay lên trời, tận trời'),
  order('height', 1, 'hier', ''),
  quality('height', -1, 'low', 'thấp'),
  quality('length', 1, 'long, far, wide', 'dài, lâu, xa, rộng'),
  quality('length', -1, 'short', 'ngắn'),
  order('length', 1, 'lengthen, extend, further, farther', 'kéo dài'),
  order('length', -1, 'shorten, quick game', 'rút ngắn'),
  quality('size', 1, 'big, large, tall', 'to, lớn, bự'),
  quality('size', -1, 'small', 'nhỏ, bé {lại|hơn|đi}'),
  fault('size', -1, '', 'có {tí xíu|chút xíu|tí tẹo}'),
  order('size', 1, 'enlarge', 'phóng to'),
  order('size', -1, 'shrink', 'thu nhỏ'),
  quality('light', 1, 'bright, light', 'sáng, tươi sáng, sáng sủa'),
  quality('light', -1, 'dark, gloomy, dim', 'tối, âm u'),
  order('light', 1, 'brighten', ''),
  quality(
    'power',
    1,
    'strong, tough, powerful, tanky, beefy, sturdy, op, overpowered, hard to {kill|beat|defeat|squash|squish|stomp}',
    'mạnh, khỏe, trâu bò, dai, lì, lì đòn, cứng, khó {chết|giết|hạ|đánh}',
  ),
  quality(
    'power',
    -1,
    'weak, fragile, squishy, wimpy, feeble, flimsy, puny, easy to {kill|beat|defeat|squash|squish|stomp}',
    'yếu, dễ {chết|giết|hạ|đánh}, cùi, mỏng manh',
  ),
  fault('power', -1, 'pathetic, pitiful, useless, rubbish, made of {glass|paper}', 'vô dụng, yếu như {sên|bún|giấy}'),
  fault('power', 1, '{is|are} {a|} tank', ''),
  order('power', 1, 'buff, strengthen, {toughen|beef} {up|}, a {proper|real} fight', 'buff'),
  order('power', -1, 'nerf, weaken', 'nerf'),
  quality(
    'difficulty',
    1,
    'hard, difficult, tricky, challenging, challenge, brutal, unfair, frustrating, punishing, intense, aggressive, fierce, vicious, dangerous, deadly, stressful, relentless',
    'khó, khó khăn, khó nhằn, thử thách, căng, hung, hung dữ, hung hăng, nguy hiểm',
  ),
  quality(
    'difficulty',
    -1,
    'easy, ez, simple, gentle, forgiving, relaxing, relaxed, chill, kid friendly',
    'dễ, dễ dàng, dễ chơi, đơn giản, nhẹ nhàng',
  ),
  fault('difficulty', -1, 'a breeze, childs play', 'dễ như {ăn kẹo|ăn bánh|ăn cháo|chơi|trở bàn tay}'),
  order(
    'difficulty',
    1,
    `{crank|ramp|step|spice|kick} ${IT} up, challenge me, bring it on, turn up the heat, for {experts|pros|adults|grown ups}`,
    'cho người lớn',
  ),
  order(
    'difficulty',
    -1,
    `{tone|dial} ${IT} {down|back}, ease {up|off}, go easy, simplify, have mercy, suitable for`,
    'nương tay, nhẹ tay, khó vừa {thôi|phải}',
  ),
  quality(
    'count',
    1,
    'many, lots, loads, tons, heaps, plenty, numerous, a lot of, crowded, {a|} {load|ton|bunch} of',
    'nhiều, nhiu, nhìu, đông, dày đặc',
  ),
  fault('count', -1, 'stingy, measly', '{sao|làm sao|đâu} {mà|có|} đủ'),
  quality('count', -1, 'few, rare, scarce, sparse', 'ít, thưa, hiếm'),
  measure('speed', 'speed, pace, {run|running|walk|walking|move|movement} speed', 'tốc độ, vận tốc, speed'),
  measure(
    'health',
    'health, hp, heart, hit point, hitpoint, hit, {health|life} {bar|point}, stomps, energy, knocks',
    'máu, hp, tim, trái tim, thanh máu, sinh lực, phát, đòn, nhát',
  ),
  measure(
    'lives',
    'life, lives, lifes, tries, chances, attempts, retries, goes at it',
    'mạng, số mạng, mạng sống, lượt, lượt chơi',
  ),
  measure('levels', 'level, lvl, stage, round, worlds', 'màn, số màn, màn chơi, level, ải, vòng, bàn'),
  measure('difficulty', 'difficulty, difficulty level, level of difficulty', 'độ khó, mức khó, mức độ khó, cấp độ khó'),
  measure('count', 'number of, amount of, count', 'số lượng'),
  cue(
    { is: 'direction', sign: 1 },
    'more, moar, mor, extra, spare, another, additional, increase, raise, boost, bump, up, improve, better, {turn|bump|crank|pump} up',
    'tăng, nâng, tăng thêm, cộng, cộng thêm',
  ),
  cue(
    { is: 'direction', sign: -1 },
    'less, les, fewer, decrease, reduce, cut, down, minus, trim, thin {it|them|those|} {out|down}, cut {back|down} {on|}, turn down, limit, ease {off|up} {on|the}',
    'giảm, hãm, bớt, giảm bớt, {bỏ|xóa|cắt} bớt, hạ, cắt, rút, đỡ, xuống',
  ),
  cue('er', '', 'hơn, lên, lại, hơn nữa'),
  cue(
    'too',
    'too, to much, 2 much, overly, {have|has|need} to be {so|that|this}',
    'quá, wá, wa, qá, quá trời, quá đi, quá mức, lắm, ghê, thế, vậy, zậy, dữ, dữ vậy, kinh, kinh khủng, xìu, ẹc, ợt, òm, vãi, rì, tịt, tè, tẹt, thui, thí mồ, muốn {chết|xỉu|khóc}',
  ),
  cue(
    'very',
    'so, very, really, super, extremely, crazy, insanely, ridiculously, awfully, ultra, mega, stupidly',
    'rất, thật, cực, cực kỳ, cực kì, siêu, vô cùng, thiệt',
  ),
  cue(
    'bit',
    'bit, a {little|tiny|wee|} bit, a little, a tad, a touch, a smidge, a notch, slightly, somewhat, kinda, kind of, sort of, quite, pretty',
    'hơi, khá, {một|1|} {chút|tí|tý|xíu|tẹo}, chút {xíu|ít|đỉnh}',
  ),
  cue(
    'much',
    'much, way, waay, a lot, alot, far {too|more|less|fewer}, massively, significantly, a whole lot',
    'hơn nhiều, hơn hẳn, hẳn lên',
  ),
  cue('enough', 'enough, enuf, {is|are|be} plenty', 'đủ'),
  cue(
    'most',
    'max, maximum, max out, as possible, as it {goes|gets}, as you can, all the way',
    'nhất, tối đa, hết cỡ, hết mức, max',
  ),
  cue({ is: 'most', sign: -1 }, 'min, minimum', 'tối thiểu'),
  factor(2, 'double, twice, dubble', 'gấp đôi, nhân đôi'),
  factor(3, 'triple, treble, thrice', ''),
  factor(4, 'quadruple', ''),
  factor(1.5, 'one and a half times, half again, half as {many|much} again', 'gấp rưỡi'),
  factor(0.5, 'half, halve, a half', '{một|1|phân|} nửa, chia đôi'),
  factor(1 / 3, '{a|one} third', 'một phần ba'),
  factor(2 / 3, 'two thirds', 'hai phần ba'),
  factor(0.25, '{a|one} quarter, quarter', 'một phần tư'),
  factor(0.75, 'three quarters', 'ba phần tư'),
  cue('percent', '%, percent, per cent, pct', '%, phần trăm'),
  cue('times', 'x, ×, *, times, multiply', 'x, ×, *, lần, gấp, nhân'),
  cue({ is: 'ordinal', value: 1 }, 'first, 1 st', 'đầu, đầu tiên, thứ nhất'),
  cue({ is: 'ordinal', value: 2 }, 'second, 2 nd', 'thứ hai'),
  cue({ is: 'ordinal', value: 3 }, 'third, the third, 3 rd', 'thứ ba'),
  cue({ is: 'ordinal', value: 4 }, 'fourth, 4 th', 'thứ tư'),
  cue({ is: 'ordinal', value: 5 }, 'fifth, 5 th', 'thứ năm'),
  cue({ is: 'ordinal', value: -1 }, 'last, final', 'cuối'),
  trouble(
    'difficulty',
    -1,
    `{keep|keeps|kept|always|constantly} {on|} {dying|dieing|die|dead|losing|lose|failing|getting killed|getting hit|getting hurt|getting caught}, {die|lose|dead} {all the time|a lot|so much|too much|too often|every time|over and over|constantly},
      ${CANT} {win|beat|finish|pass|complete|survive|get past|get through|get anywhere|do it|kill|defeat|manage}, {is|its|are|basically|just} impossible, stuck, struggle, {gave|give|gives|giving} up, rage quit, frustrated, in tears, crying, meltdown, {too|a bit} much for, {cant|cannot} cope, {nobody|no one} {has|} {finished|won|beaten|passed}, {kills|killing} {me|us}, {kill|catch|get|hit|hurt} {me|her|him|us}`,
    `{chết|thua} {hoài|mãi|suốt|miết|liên tục|nhiều|quài|lia lịa}, {toàn|cứ|hay} {bị|} {chết|thua}, ${VI_NOT} {thể|} {qua|thắng|vượt|hạ} {nổi|được|đc|màn|}, {qua|thắng|chơi|đánh} ${VI_NOT} {nổi|được|lại}, {không|ko|chẳng|chả|chưa} ai {qua|thắng|chơi} {được|nổi}, bó tay, nản, khóc, bỏ cuộc`,
  ),
  trouble(
    'difficulty',
    1,
    `boring, bored, dull, yawn, {a|} {piece of cake|cakewalk|walk in the park|pushover|doddle}, {first|1 st} {try|go|time|attempt}, {never|didnt|without|havent} {even|} {died|dying|lose a life|losing a life}, for babies, babyish, baby game, {no|zero} {challenge|threat}, harmless, in my sleep, eyes {closed|shut}, blindfolded, with one {hand|finger}, one handed, {breeze|breezed|flew|sailed|blew|whizzed} through,
      a {baby|toddler} {could|can} {beat|do|win|finish}, im {a pro|an expert|too good}, {test|tests} me`,
    `chán, nhàm, nhàm chán, buồn ngủ, {một|1} {phát|lần|lèo} {là|đã} {qua|thắng|xong}, nhắm mắt, ${VI_NOT} {có|} {gì|} thử thách, trò trẻ con, {con nít|trẻ con|em bé} cũng {thắng|qua|chơi}, phá đảo`,
  ),
  trouble(
    'speed',
    -1,
    `${CANT} {dodge|avoid|outrun|react|keep up|get away|escape}, no time to {react|dodge}`,
    `{né|tránh|theo|chạy|phản xạ} ${VI_NOT} {kịp|nổi|được}, ${VI_NOT} {né|tránh|theo} {kịp|nổi|được}, ${VI_NOT} kịp, chóng mặt`,
  ),
  trouble(
    'health',
    1,
    `{die|dead|dies|go down|goes down|fall over|melt} {way|far|much|} {too|so|really} {fast|quick|quickly|easily|easy|soon}, {die|dead} {instantly|right away|straight away|immediately}, {barely|hardly|doesnt} {put up|} {a|much of a} fight, {heart|health} {go|run out|drain|disappear} {so|too|} {fast|quickly},
      {one|1|two|2|a couple of|a few} {hit|touch|bump|stomp} and, die {as soon as|the moment|the second}, {one|1} {shot|shotted}`,
    `{chết|gục} {nhanh|sớm|lẹ|dễ} {quá|ghê|vậy|thế}, {mau|nhanh} {chết|hết máu}, {đã|là} {chết|gục|toi|ngủm}, chết {ngay|liền}`,
  ),
  trouble(
    'health',
    -1,
    `take {forever|ages|an age|too long|so long} to {kill|beat|defeat|die}, {wont|never|doesnt|dont} {ever|} die, {bullet|damage} sponge, soak up {hit|damage}, unbeatable`,
    `{mãi|hoài|miết} ${VI_NOT} {chết|gục}, lâu chết, trâu {quá|ghê|thế|vậy}`,
  ),
  order(
    'health',
    1,
    '{last|survive|live} longer, less damage, {survive|take|need} more than {one|1|a} {hit|stomp}',
    'trâu {hơn|lên}, sống lâu hơn',
  ),
  trouble(
    'levels',
    1,
    `{over|end|finish|finished|done} {it|} {way|far|much|} {too|so|really} {quick|quickly|fast|soon|early}, over in {no time|a flash|minutes}, is that {it|all}, that was it, finished already, already {over|finished}`,
    `{hết|xong|kết thúc} {game|} {nhanh|sớm|lẹ} {quá|ghê|vậy|thế}, chưa đã, {nhanh|mau} hết, {đã|là} hết`,
  ),
  trouble(
    'levels',
    -1,
    'take {forever|ages}, drag on, drags, {go|goes} on {forever|for ever|and on}, never ends, a slog',
    `{mãi|hoài} ${VI_NOT} {hết|xong}, lê thê`,
  ),
  trouble(
    'lives',
    1,
    '{run|ran|running} out of {lives|tries}, {lose|lost|use up} all {my|our|his|her|the} lives, game over {comes|happens|} {too|so|} {fast|soon|quickly|early|}',
    '{hết|mất hết|đã hết|là hết} mạng, game over',
  ),
  trouble(
    'count',
    1,
    '{hardly|barely|scarcely} any, {hardly|barely} anything, almost no, hardly a, thin on the ground, {cant|cannot} find {any|enough}, empty, deserted',
    `lèo tèo, vắng, vắng vẻ, trống trải, thiếu, {chẳng|chả|không} {có|thấy} mấy, {chẳng|chả|không|ko} {thấy|gặp} {con|}`,
  ),
  trouble(
    'count',
    -1,
    'everywhere, overrun, outnumber, swarmed, swamped, overwhelmed, wall to wall, every {two|few|other|} step, everywhere i {go|look|turn}',
    'đâu ra {mà|} {lắm|nhiều}, đầy rẫy, nhan nhản, {chỗ nào|đâu} cũng {có|thấy|gặp|đụng}',
  ),
  cue(
    { is: 'trouble', scale: 'speed', sign: -1, role: 'hero' },
    '{hard|difficult|impossible} to {control|steer}, out of control, uncontrollable, twitchy',
    'khó {điều khiển|kiểm soát}',
  ),
  cue(
    { is: 'trouble', scale: 'count', sign: 0, role: 'enemy' },
    '{no|without|dont want|dont want any} {fighting|violence}',
    '{không|ko} {muốn|thích|} đánh nhau',
  ),
  cue('dies', 'die, dies, died, dead, {go|goes|went} down {in|after|with}', 'chết, gục, mới {chết|gục}'),
  trouble(
    'light',
    1,
    `${CANT} see {a thing|anything|}, hard to see`,
    `${VI_NOT} {nhìn|} thấy {gì|đường}, khó nhìn, tối quá`,
  ),
  cue(
    { is: 'other', scale: 'levels' },
    'shuffle, scramble, jumble, reshuffle, reroll, re roll, regenerate, remix, rearrange, redo, rebuild, redesign, randomise, randomize, mix {it|them|things|} up, memorised, memorized, by heart, repetitive, samey, same old, to death, same {level|map} {every time|again and again|over and over}, {seen|know} {all|} {these|the|every} level',
    'thuộc lòng, xáo, xáo trộn, trộn, đảo lại, {làm|tạo|xếp|vẽ|sắp xếp|thiết kế|dựng} lại, thuộc hết, lặp đi lặp lại',
  ),
];
