import { type CueEntry, cue } from '../cue.ts';

const FAMILY =
  '{son|daughter|kid|child|children|boy|girl|grandson|granddaughter|grandkid|niece|nephew|brother|sister|wife|husband|mum|mom|dad|student|pupil|class|toddler|little one|little boy|little girl|little brother|little sister|youngest|twins}';
const VI_FAMILY = '{con|con trai|con gái|bé|cháu|em|em trai|em gái|thằng bé|con bé|học sinh|tụi nhỏ}';

export const GRAMMAR: readonly CueEntry[] = [
  cue('and', 'and, or, nor, n, &, +, plus, and then, an then', 'và, hoặc, hay, &, +, với lại, cùng, lẫn, đồng thời'),
  cue(
    'link',
    'but, so that, because, cause, cuz, coz, since, then, while, though, although, however, otherwise, until, unless, when, whenever, if, before, after that',
    'nhưng, mà, có điều, mỗi tội, tuy nhiên, còn nữa, rồi, vì, tại vì, bởi vì, nên, cho nên, sau đó, xong, để cho, kẻo, chứ, khi, nếu, tiện thể',
  ),
  cue('a', 'a, an, one of the', ''),
  cue(
    'the',
    'the, teh, da, this, these, those, that, my, our, his, their, your, ur, each, any',
    'các, những, mấy, lũ, đám, bọn, tụi, đàn, bầy, chú, cái, chiếc, quả, trái, củ, viên, mỗi, cục',
  ),
  cue('some', 'some, some of, a few, a few of, a couple, a couple of, several', 'vài, một vài, một số, một ít'),
  cue('all', 'all, all of, every, completely, entirely, altogether', 'hết, tất cả, toàn bộ, sạch, hẳn, cả'),
  cue(
    'to',
    'to, into, onto, ➡, ➡️, →, ->, =>, up to, down to, back to',
    'thành, sang, ra, tới, đến, về, còn, xuống còn, lên thành, ➡, ➡️, →, ->, =>',
  ),
  cue('in', 'in, on, at, inside, under, through, during', 'ở, trong, trên, dưới, vào, vô, tại, ngoài, giữa'),
  cue('with', 'with, w/', 'với, bằng'),
  cue('for', 'for', 'của'),
  cue('by', 'by', ''),
  cue('from', 'from, out of', 'từ, khỏi'),
  cue('as', 'as', ''),
  cue(
    'like',
    'like, as if, such as, might as well be',
    'như, giống, giống như, y như, kiểu, kiểu như, ví dụ, chẳng hạn',
  ),
  cue('than', 'than, compared to', 'so với'),
  cue(
    'be',
    'is, are, am, be, was, were, r, =, thats, theres, it is, there {is|are}, feel, seem, get, getting, {find|found} it',
    'là, =, bị, thấy, đang',
  ),
  cue(
    'me',
    `i, im, me, we, us, you, u, myself, player, ive, {my|our|the} ${FAMILY.replace('|boy|girl', '')}, {my|our} {boy|girl}, kids, everybody, everyone, {my|our} {2|3|4|5|6|7|8|9|two|three|four|five|six|seven|eight} {year|yr} old`,
    `tôi, mình, tớ, tui, tao, t, em, e, con, bé, cháu, người chơi, ${VI_FAMILY} {tôi|mình|tui|nhà mình|nhà tôi|nhà em}, các {cháu|bé|em|con}, học sinh, tụi nhỏ, bọn trẻ`,
  ),
  cue('he', 'he, she, him, her, hes, shes', 'nó, hắn, {bạn|cậu|cô|anh|em} ấy'),
  cue('them', 'they, theyre, them, em, ones', 'chúng, {chúng|tụi|bọn} nó, bọn chúng'),
  cue('it', 'it, its, this one, that one', ''),
  cue('everything', 'everything, {the|} whole thing, things, it all', 'mọi thứ, cái gì cũng'),
  cue('game', 'game, whole game, gameplay', 'game, trò chơi, trò, trò này'),
  cue(
    'terrain',
    'layout, lay out, map, terrain, course, level {design|layout}',
    'bản đồ, map, địa hình, bố cục, đường đi, sơ đồ',
  ),
  cue(
    'not',
    'no, not, never, without, w/o, dont, doesnt, didnt, isnt, arent, wasnt, wont, shouldnt, mustnt, no longer, none, no need for, nothing',
    'không, ko, k, hông, hong, hem, hok, khg, kg, chẳng, chả, chưa, đừng, khỏi cần, không phải, cấm',
  ),
  cue('cant', 'cant, cannot, can not, couldnt, unable to, not able to', '{không|ko|k|chưa} {thể|biết}'),
  cue('why', 'why, how come, where {is|are}, wheres', 'sao, tại sao, vì sao, gì mà, đâu rồi, đâu hết rồi'),
  cue(
    'off',
    'off, out, away, gone, disabled, go away, {has|have|need|needs|got} to go, must go, disappear, begone, out of {here|there|it|the game}',
    'biến mất, biến đi',
  ),
  cue('instead', 'instead, in {their|its|his|her} place, rather', 'thay vào, thay vào đó, thế vào'),
  cue(
    'instead-of',
    'instead of, insted of, rather than, in place of, {would be|are|is|} {better|cooler|nicer|cuter|funnier|more fun} than',
    'thay vì, thay cho, thế cho, thế chỗ, thay thế cho, {hay|đẹp|vui|ngầu|xinh|dễ thương} hơn là, chứ {không|ko|đừng} {phải|}',
  ),
  cue(
    'also',
    'also, as well, {as well as|along with|alongside|besides|in addition to|on top of}',
    'nữa, cũng, bên cạnh',
  ),
  cue('only', 'only, just', 'chỉ, chỉ cần, thôi'),
  cue('except', 'except, except for, apart from, other than, but not', 'trừ, ngoại trừ, trừ ra'),
  cue({ is: 'noun', role: 'boss' }, '{last|final|end} {fight|battle}', 'trận cuối'),
  cue(
    { is: 'noun', role: 'enemy' },
    '{everything|anything|things} that {can|} {hurt|bite|attack} {me|him|her|you|}',
    '',
  ),
  cue(
    'finale',
    '{at|in|for} the {very|} end, {at|in} the end of the game, as the finale',
    'cuối game, ở cuối, {ở|} cuối cùng, cuối màn',
  ),
  cue(
    { is: 'field', field: 'palette' },
    'colour, color, colour scheme, color scheme, palette, theme, tone, look, style, graphics, vibe, mode, filter',
    'màu, tông, tông màu, màu sắc, bảng màu, phong cách, đồ họa, chủ đề',
  ),
  cue({ is: 'field', field: 'season' }, 'season, time of year, weather', 'mùa, thời tiết'),
  cue(
    { is: 'field', field: 'place' },
    'place, setting, location, scenery, background, somewhere, world',
    'nơi, chỗ, bối cảnh, địa điểm, khung cảnh, cảnh, nền, hình nền',
  ),
  cue(
    'other',
    'different, other, new, fresh, else, {something|someone|somebody|anything} else, random',
    'khác, mới, ngẫu nhiên',
  ),
  cue(
    'story',
    'played, said, says, told, yesterday, {last|every|each} {night|evening|week|summer|winter}, tonight, {every|each|all|one} day, today, this {morning|evening}, went, {we|i} {live|were}, earlier',
    'hôm qua, {tối|đêm} {qua|nay|nào}, {hôm|sáng|chiều} nay, bảo, nói, kể, lúc nãy, hồi nãy',
  ),
  cue(
    'idle',
    `please, pls, plz, plss, thanks, thank you, thx, ty, ok, okay, hi, hey, hello, yes, yeah, lol, omg, ugh, hmm, um, uh, oh, wow, meh, actually, maybe, perhaps, now, right now, for now, again, still, even,
      of, about, around, roughly, do, does, did, there, here, what, who, which, i think, i guess, for me, at all, at least, anymore, any more, overall, in general, ever, always, honestly,
      go, goes, move, moving, run, running, walk, crawl, fall, come, play, start, begin, happen, able to, ability, skill, power, attack, kind of thing, bro, dude, sorry, wait, well, tho, back, side, stuff, over, another go, come out, or {two|three|so}`,
    `nhé, nha, nhe, nhen, nghen, nhá, ạ, á, à, ơi, đi, nào, này, kia, đó, đấy, ấy, nè, giùm, dùm, giúp, hộ, với nhé, luôn, được, đc, dc, thì, cứ, vẫn, đã, sẽ, bạn, ad, admin, cảm ơn, làm ơn, ok, gì, nhỉ, hả, coi, xem, thử,
      {có|} {được|đc|dc} {không|ko|k|hông|hong|hem}, chạy, bay, bò, di chuyển, đi lại, chơi, khả năng, kỹ năng, chiêu, chế độ, mức, khoảng, tầm, trời, trời ơi, ôi, ủa, ê, bây giờ, giờ, phần, loại,
      dễ thương, {hay|đẹp|vui|ngầu|xinh|dễ thương} hơn, cho {vui|đẹp|ngầu|xinh|hay|đã|dễ thương|dễ nhìn|đỡ chán|hấp dẫn|kịch tính|nó ngầu|nó đẹp|máu}`,
  ),
];
