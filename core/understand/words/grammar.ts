import type { Entry } from '../sense.ts';

export const GRAMMAR: readonly Entry[] = [
  {
    sense: { is: 'a' },
    en: 'a, an, another',
    abroad: 'un, una, uno, une, ein, eine, einem, einen, einer, um, uma, een',
  },
  {
    sense: { is: 'the' },
    en: 'the, teh, this, these, those, any, his, her, its, their, your, ur, {a|the|} {piece|slice|bit|bar|pair|bowl|cup|jar|pot|bag|kind|sort|type} of',
    vi: 'từng, mỗi',
    abroad:
      "el, la, los, las, le, les, l', du, des, der, die, das, den, dem, o, os, as, il, lo, gli, i, het, su, sa, son",
  },
  {
    sense: { is: 'my' },
    en: 'my, our',
    abroad: 'mi, mis, ma, mon, mes, mein, meine, meinem, meinen, meu, minha, mio, mia',
  },
  {
    sense: { is: 'many' },
    en: 'some, many, all, every, every {single|last}, all of, not {too|so|} many, each, several, few, more, a few, as many, endless, {a|} {lot|load|ton|bunch|couple|swarm|horde|wave|pack|herd|army|gang|flock|school|plenty|group|pile|row|heap|stack|family} of, horde, swarm',
    vi: '{không|đừng} quá nhiều, các, những, mấy, nhiều, vài, lũ, tụi, đợt, đàn, bầy, bọn, đám, quân, tất cả, toàn bộ, mọi, đủ, đầy, toàn',
    abroad: 'muchos, muchas, todos, todas, tous, toutes, viele, alle, muitos, muitas',
  },
  {
    sense: { is: 'classifier' },
    vi: 'con, chú, cô, bạn, bé, em, anh, chị, bác, ông, bà, chàng, nàng, cậu, gã, lão, thằng, cái, chiếc, quả, trái, củ, viên, miếng, cục, hũ, ổ, bông, ngôi, tảng, hòn, cây, ly, tô, bát, hộp, quyển, cuốn, khúc, thanh, lá, hạt, đồng, loài',
  },
  {
    sense: { is: 'and' },
    en: 'and, or, nor, plus, n, &, +, as well as',
    vi: 'và, hoặc, hay, lẫn, cùng, cùng với, &, +',
    abroad: 'y, e, et, und, ou, oder, и, と, や, 和',
  },
  {
    sense: { is: 'link' },
    en: 'but, while, whilst, when, where, because, cause, cuz, so, then, before, after, until, if, unless, though, although, otherwise, except',
    vi: 'nhưng, mà, rồi, để, vì, nên, khi, trong khi, nếu, còn, sau đó, trước khi, kẻo, vừa, miễn',
    abroad: 'pero, aunque, mientras, mais, aber, während, mas, enquanto, но',
  },
  { sense: { is: 'which' }, en: 'that, who, which, whose, thats, whos', abroad: 'que, qui, che' },
  {
    sense: { is: 'not' },
    en: 'no, not, never, without, w/o, dont, doesnt, cant, cannot, wont, isnt, arent, mustnt, shouldnt, hate, remove, disable, turn off, leave out, get rid of, skip the, none of, neither',
    vi: 'không, ko, k, hông, hok, khỏi cần, đừng, chẳng, ghét, không phải',
    abroad: 'sin, no, sans, pas de, ohne, kein, keine, sem, não, senza, без, 不要, 没有',
  },
  { sense: { is: 'nothing' }, en: 'nothing, nobody, no one', vi: 'không {ai|có ai|gì|có gì}' },
  { sense: { is: 'instead' }, en: 'instead of, rather than', vi: 'thay vì, thay cho' },
  {
    sense: { is: 'in' },
    en: 'in, on, at, inside, into, onto, through, thru, across, around, under, along, among, between, up, down, near, beneath, below, above, out of, made of, made out of, set in, in to',
    vi: 'trong, trên, ở, tại, dưới, giữa, ngoài, qua, vào, lên, xuống, quanh, khắp, xuyên, dọc, ra, vô, bên, gần',
    abroad: 'en, por, bajo, dans, sur, sous, im, in, auf, am, unter, durch, na, em, nel, nella, sulla, в, на',
  },
  { sense: { is: 'over' }, en: 'over, past', abroad: 'sobre, über, par dessus' },
  { sense: { is: 'to' }, en: 'to, toward, towards', vi: 'tới, đến, về' },
  { sense: { is: 'from' }, en: 'from, away from', vi: 'khỏi, từ, khỏi tay' },
  { sense: { is: 'by' }, en: 'by', vi: 'bởi, do' },
  {
    sense: { is: 'with' },
    en: 'with, w/, w, full of, filled with, there {is|are|be}, theres, including',
    vi: 'với, có, bằng',
    abroad: 'con, avec, mit, com, met, с',
  },
  { sense: { is: 'of' }, en: 'of, about', vi: 'của', abroad: "de, del, d', do, da, di, von, の, 的" },
  { sense: { is: 'for' }, en: 'for, when i was', vi: 'cho, dành cho, tặng', abroad: 'para, pour, für, per, для, 给' },
  { sense: { is: 'as' }, en: 'as' },
  {
    sense: { is: 'like' },
    en: 'like, similar to, inspired by, in the {style|spirit} of',
    vi: 'giống, như, kiểu, giống như, tựa',
    abroad: 'como, comme, wie, tipo, 类似',
  },
  {
    sense: { is: 'player' },
    en: 'i, you, u, we, me, us, player, myself, yourself, ill, id, ive',
    vi: 'tôi, mình, tớ, tui, t, tao, ta, người chơi, con, em, bạn, bé, cháu',
  },
  {
    sense: { is: 'them' },
    en: 'he, she, it, they, him, her, them, em, himself, herself, itself, everything, everyone, something, anything, someone, thing, stuff',
    vi: 'nó, chúng, chúng nó, họ, hắn, nàng, chàng, ai, mọi thứ',
  },
  {
    sense: { is: 'named' },
    en: 'named, called, name, names, {name|names} {is|should be}, {call|name} {him|her|me}',
    vi: 'tên, tên là, có tên, có tên là, mang tên, gọi là',
    abroad: "llamado, llamada, se llama, s'appelle, appelé, appelée, nommé, nommée, namens, chamado, chamada",
  },
  {
    sense: { is: 'titled' },
    en: '{call|name|title} {it|this|the game|my game}, title, titled, entitled, title {is|should be|will be}, game name, game name is',
    vi: 'đặt tên, đặt tên là, {đặt|} tên {game|trò chơi|trò} {là|}, {tựa đề|tiêu đề|tựa game} {là|}',
    abroad: 'título, titulado, titre, intitulé, titel, タイトルは',
  },
  {
    sense: { is: 'game' },
    en: 'game, videogame, video game, adventure, story, quest, version, clone, one where',
    vi: 'game, gêm, trò, trò chơi, phiên bản, truyện, câu chuyện, cuộc phiêu lưu',
    abroad: 'juego, jeu, spiel, jogo, gioco, игра, ゲーム, 游戏',
  },
  {
    sense: { is: 'colours' },
    en: 'colour, color, coloured, colored, palette, theme, themed, tone, look, style, graphics, vibe, aesthetic',
    vi: 'màu, tông, tông màu, màu sắc, bảng màu, phong cách, đồ họa, chủ đề',
    abroad: 'colores, couleurs, farben, cores',
  },
  {
    sense: { is: 'very' },
    en: 'very, really, super, extremely, brutally, insanely, ultra, crazy, mega, way, as, too',
    vi: 'rất, siêu, cực, cực kỳ, cực kì, thật, vô cùng, lắm, quá',
    abroad: 'muy, très, sehr, muito, 特别, 非常',
  },
  { sense: { is: 'fairly' }, en: 'fairly, a bit, a little bit, slightly, kinda, somewhat, quite', vi: 'hơi, khá' },
  {
    sense: { is: 'finale' },
    en: '{at|in} the {very|} end, {at|in} the end of the game, finally, {in|on|at} the {last|final} {level|stage}',
    vi: 'cuối cùng, cuối màn, cuối game, ở cuối, {ở|} màn cuối, {ở|} màn cuối cùng',
  },
  {
    sense: { is: 'aim' },
    en: `to {win|finish}, to {win|finish|beat|complete} {the|each|a} {game|level}, win {by|when|if|once},
      {goal|aim|objective|mission|point|object} {of the game|} is`,
    vi: 'để {thắng|chiến thắng|qua màn}, {mới|thì|là} {thắng|qua màn|được qua màn}, {mục tiêu|nhiệm vụ} {là|}',
  },
];
