import type { Entry, Frame, Phrases, Sense } from '../../understand/sense.ts';
import { lack } from '../platformer/words.ts';
import type { Land } from './brief.ts';
import { SPECIES_WORDS } from './read/species-words.ts';

/**
 * What a phrase has to do with farming. `game` names the kind outright. A `farm` or a `garden` may be only where
 * another game is set, and a `plot` mostly is. A `chore` is farm work, and what is `given` is in every farm.
 */
export type Farming = 'game' | 'farm' | 'garden' | 'plot' | 'grow' | 'keep' | 'chore' | 'given';

const SCENERY: Sense = { is: 'scenery' };
const WORK: Sense = { is: 'verb', frame: 'collect' };

const farming = (as: Farming, sense: Sense, phrases: Phrases): Entry => ({
  sense,
  implies: { is: 'farming', as },
  ...phrases,
});
const land = (name: Land, sense: Sense, phrases: Phrases): Entry => ({
  sense,
  implies: { is: 'land', land: name },
  ...phrases,
});
const verb = (frame: Frame, phrases: Phrases): Entry => ({ sense: { is: 'verb', frame }, ...phrases });
const thing = (id: string, phrases: Phrases): Entry => ({ sense: { is: 'thing', id }, ...phrases });
const akin = (id: string, phrases: Phrases): Entry => ({ sense: { is: 'thing', id, standIn: true }, ...phrases });
const fieldOf = (id: string, phrases: Phrases): Entry =>
  farming('garden', { is: 'thing', id, described: true }, phrases);

const FAMOUS = `stardew, {stardew|star dew|stardoo|stardue} valley, harvest moon, hay day, hayday, farmville, farm ville,
  story of seasons, animal crossing, rune factory, farm together, coral island, fields of mistria, sun haven, happy farm,
  farm frenzy, farming simulator, grow a garden game, sprout lands, my time at portia, farmerama,
  slime rancher, littlewood, ooblets, farm story, township, gardenscapes, big farm, roots of pacha, my time at sandrock, old {macdonald|mcdonald}`;

/** Words of which a farm sentence has at least one. */
export const FARMING_WORDS: readonly Entry[] = [
  farming('game', SCENERY, {
    en: `${FAMOUS}, farming, gardening, ranching, agriculture, homesteading, beekeeping, horticulture, green {fingers|thumb|thumbs|fingered},
      {farm|farming|farmer|garden|gardening|ranch|harvest|planting|growing} {game|sim|simulator|simulation|tycoon|life|rpg}`,
    vi: `${FAMOUS}, nông trại vui vẻ, khu vườn trên mây, làm {vườn|nông|ruộng|rẫy|nông dân|nông trại}, trồng trọt, chăn nuôi,
      nông nghiệp, canh tác, làm {nhà nông|nương|trang trại}, nghề nông, việc đồng áng, đồng áng, tăng gia, {game|trò|trò chơi} {nông trại|trang trại|nông trường|farm}`,
    abroad: `${FAMOUS}, jardinage, jardinería, jardinagem, gärtnern, landwirtschaft, agricultura, farmspiel, bauernhofspiel, gartenspiel,
      牧場物語, 星露谷, 种田, 種田, 農業, 农场游戏, 농장, 농사, 种地, 种菜, 家庭菜園, giardinaggio, agricoltura, bertani, berkebun, pertanian, beternak`,
  }),
  farming('farm', SCENERY, {
    en: 'farm, ranch, apiary, piggery, {market|kitchen} garden, farme, farmm, alotment, allotmant, allotment, homestead, smallholding, plantation, farmland, farmstead, croft, farn, fram, farrm, famr',
    vi: 'nông trại, trang trại, nông trang, nông trường, đồn điền, trại, miệt vườn, vườn ao chuồng',
    abroad: `granja, granjita, finca, rancho, huerto, huerta, ferme, potager, bauernhof, farm, gemüsegarten, fazenda, fazendinha,
      sítio, horta, fattoria, orto, boerderij, ферма, ферму, ферме, огород, 农场, 農場, 牧場, 牧场, 農園, 菜园, 果园, 畑, 菜園, 农庄,
      chacra, hacienda, chácara, roça, pomar, frutteto, obstgarten, schrebergarten, дача, грядка, kebun, sawah, ladang, peternakan, moestuin, farma, 텃밭, 목장, 과수원`,
  }),
  farming('garden', SCENERY, {
    en: 'garden, orchard, greenhouse, {vegetable|veggie|veg} {patch|plot|garden|bed}, gardn, graden, gardin, polytunnel, glasshouse, raised bed, flower bed, flowerbed',
    vi: 'vườn, {khu|mảnh} vườn, vườn {nhà|tược|cây|cây ăn quả|cây ăn trái|trái cây}, ruộng, {thửa|mảnh} ruộng, rẫy, nương',
    abroad: 'jardín, jardin, garten, jardim, giardino, verger, 花园, 庭',
  }),
  fieldOf('rice-plant', {
    en: 'rice {paddy|field|terrace}, paddy field',
    vi: '{ruộng|đồng|cánh đồng} lúa, ruộng bậc thang',
    abroad: '田んぼ, 稻田',
  }),
  fieldOf('corn', { en: 'cornfield' }),
  fieldOf('grape', { en: 'vineyard' }),
  fieldOf('pumpkin', { en: 'pumpkin patch' }),
  fieldOf('cabbage', { en: 'cabbage patch' }),
  fieldOf('blueberry', { en: 'berry patch' }),
  fieldOf('lettuce', { vi: 'vườn rau' }),
  fieldOf('flower', { en: 'flower patch', vi: 'vườn hoa' }),
  farming('garden', { is: 'season', season: 'autumn' }, { en: 'harvest {time|season}', vi: 'mùa {gặt|thu hoạch}' }),
  farming('garden', WORK, { en: '{bring|get} in the {harvest|crop}, pick and sell' }),
  farming('farm', { is: 'thing', id: 'cow', described: true }, { en: 'dairy, dairy farm' }),
  farming('grow', WORK, {
    en: `grow, grew, grown, plant, sow, sown, cultivate, grow {big|some}, groe, gro, growe, replant`,
    vi: `trồng, cấy, gieo, gieo {trồng|hạt}, ươm, vun trồng, trồng {cây|thêm|được|toàn|cây ăn quả|cây ăn trái}, cày cấy`,
    abroad: `cultiva, cultivar, cultivo, cultivando, siembra, sembrar, siembro, planta, plantar, planto, plantando, cultive, cultiver,
      plante, planter, {fait|faire|fais} pousser, anbaue, anbauen, anbaut, baut, pflanzt, pflanze, pflanzen, coltiva, coltivare,
      coltivo, pianto, piantare, semino, seminare, sème, semer, baue, säe, säen, kweek, verbouw, uprawiam,
      tanam, menanam, nanam, 키우는, 키우고, 키우기, 심고, 심는, 재배, 재배하는, 栽培,
      сажать, сажаю, сажает, выращиваю, растить, выращивает, выращивать, 种, 种植, 種, {育|そだ}て{る|て|}, 植え{る|て|}`,
  }),
  farming('keep', WORK, {
    en: 'raise, keep, kept, rear, breed, tend, tend to, herd, look after, {take|taking} care of, care for',
    vi: 'nuôi, chăn, chăn thả, chăm, chăm sóc, {có|đang|mới} nuôi, nuôi thêm',
    abroad:
      'criar, cría, crío, criando, cuidar, cuida, élever, élève, züchten, züchtet, züchte, halte, halten, hält, cria, crio, cuido, allevo, держать, держу, разводить, развожу, pelihara, memelihara, ternak, 기르는, 기르고, allevare, alleva, 养, 飼{う|って}',
  }),
  farming('chore', WORK, {
    en: 'harvest, water, sell, sold, milk, feed, fed, shear, plough, plow, till the, hoe, weed the, prune, irrigate, mulch, muck out, reap, {collect|gather} {the|} eggs from, fertilise, fertilize',
    vi: 'thu hoạch, gặt, tưới, tưới {nước|cây}, bán, {đem|mang} bán, bán hàng, cày {ruộng|đất|bừa}, đi cày, cuốc đất, xới đất, bón phân, vắt sữa, cho ăn, xén lông, nhổ cỏ, làm cỏ, ra đồng, bắt sâu, tỉa cành',
    abroad:
      'cosecha, cosechar, vender, vende, regar, récolte, récolter, vendre, arroser, ernten, erntet, verkaufen, colher, panen, поливать, урожай, 수확, 浇水, 水やり, 収穫, 收获, 卖',
  }),
  farming(
    'chore',
    { is: 'thing', id: 'farmer' },
    {
      en: 'farmer, rancher, farmhand, grower, smallholder, crofter, homesteader, winemaker, milkmaid, famer, farm {boy|girl}, 🧑‍🌾',
      vi: 'nông dân, nhà nông, lão nông, {bác|người} nông dân, 🧑‍🌾',
      abroad:
        'granjero, granjera, fermier, fermière, bauer, bäuerin, fazendeiro, fazendeira, contadino, contadina, agricultor, campesino, agriculteur, landwirt, petani, 농부, фермер, 农民, 农夫, 農家',
    },
  ),
  farming(
    'chore',
    { is: 'thing', id: 'gardener' },
    {
      en: 'gardener',
      vi: 'người làm vườn, chủ vườn',
      abroad: 'jardinier, jardinière, jardinero, jardinera, jardineiro, gärtner',
    },
  ),
  farming(
    'chore',
    { is: 'part', part: 'crop' },
    {
      en: 'crop, plant, vegetable, veggie, veg, produce, fruit and {veg|vegetables}',
      vi: 'cây trồng, hoa màu, nông sản, mùa màng, rau củ, rau củ quả, rau quả, cây cối',
      abroad: 'cultivos, verduras, légumes, gemüse, legumes, 野菜, 蔬菜, 庄稼',
    },
  ),
  farming(
    'chore',
    { is: 'thing', id: 'beekeeper' },
    { en: 'beekeeper, bee keeper', abroad: 'apicultor, apiculteur, imker' },
  ),
  farming('chore', { is: 'thing', id: 'shepherd' }, { en: 'shepherd, shepherdess', abroad: 'schäfer, bergère' }),
  farming(
    'chore',
    { is: 'part', part: 'animal' },
    { en: 'livestock, poultry, {his|her|my|their} {flock|herd}', vi: 'vật nuôi, gia súc, gia cầm' },
  ),
  farming('garden', SCENERY, { en: '🚜, 🌱', vi: '🚜, 🌱' }),
];

/** What words mean on a farm, in place of what they mean elsewhere. */
export const FARM_WORDS: readonly Entry[] = [
  ...FARMING_WORDS,
  ...SPECIES_WORDS,
  farming('grow', WORK, { en: 'farms, {i|we|you|to|who} farm' }),
  farming('plot', SCENERY, {
    en: `field, feild, patch, plot, row, bed, acre, barn, coop, pen, stable, shed, paddock, pasture, farmyard, barnyard, yard, backyard,
      {a few|some|a|} {row|field|patch|bed} of, soil, countryside, village`,
    vi: 'cánh đồng, đồng ruộng, luống, chuồng, chuồng trại, giàn, sân, sân vườn, mảnh đất, đất, quê, {làng|đồng|miền|vùng} quê, làng, miền tây',
  }),
  farming('given', SCENERY, {
    en: `fishing, {fish|fishing} {pond|game|minigame|mini game|rod}, {can|go|to|also} fish, chopping, chop, {chop|cut} {down|} {wood|tree}, chopping {wood|tree},
      mining, mine {for|} {stone|rock|ore|}, crafting, craft, workbench, tool, upgrade, upgrading, inventory, sprinkler, fence,
      visitor, customer, villager, neighbour, neighbor, order, {fill|take|deliver} order, market, farmers market, shop, store, stall, buy, buying, trade,
      day {and|&|} night, day {and|&|} night cycle, weather, rain, rainy, raining, house, farmhouse, cottage, cabin, home, seed, watering can, wool, weed, compost, manure, fertiliser, fertilizer,
      {can|able to} {dig|build}, {save|saved|saves|saving} {my|your|the|} {progress|game}, saving, autosave, {controller|gamepad} support,
      profit, get rich, {make|earn} a living, sim, simulator, simulation, tycoon, top down, topdown, {seen|viewed} from above, sandbox,
      {management|idle} game`,
    vi: `câu cá, đi câu, ao cá, chặt {cây|củi|gỗ}, đốn {cây|củi|gỗ}, {đào|đập|khai thác} {đá|mỏ|quặng}, chế tạo, chế đồ, nâng cấp, dụng cụ, công cụ,
      vòi {phun|tưới}, vòi phun nước, máy tưới, tưới tự động, hàng rào, khách, khách hàng, hàng xóm, dân làng, đơn hàng, đặt hàng, giao hàng, chợ, cửa hàng, mua, mua đồ,
      mua bán, buôn bán, ngày {và|} đêm, chu kỳ ngày đêm, ngày có đêm, thời tiết, mưa, trời mưa, nhà, {ngôi|căn} nhà, hạt giống, len, cỏ dại, phân bón, lưu {game|tiến độ|lại},
      làm giàu, kiếm tiền, lấy tiền, nhìn từ trên {xuống|cao}, {game|trò|} mô phỏng, quản lý`,
  }),
  land(
    'island',
    { is: 'place', place: 'beach' },
    {
      en: 'island, isle, tropical island, 🏝',
      vi: 'đảo, hòn đảo, đảo hoang, hoang đảo, cù lao, 🏝',
      abroad: 'isla, île, insel, ilha, isola, 島, 岛',
    },
  ),
  land('riverside', SCENERY, {
    en: 'river, riverside, riverbank, stream, creek, brook, lake, lakeside, pond',
    vi: 'sông, {con|dòng|bờ|ven|bên} {sông|suối}, suối, {bờ|ven} {hồ|ao}, hồ, ao, kênh',
    abroad: 'río, rio, rivière, fluss, fiume, 河边, 川',
  }),
  land('meadow', { is: 'place', place: 'meadow' }, { en: 'meadow, grassland, prairie', vi: 'đồng cỏ, thảo nguyên' }),
  {
    sense: { is: 'unit', unit: 'levels' },
    en: 'season',
    vi: 'mùa, vụ, mùa vụ, vụ mùa',
    abroad: 'temporadas, estaciones, saisons, jahreszeiten, estações',
  },
  {
    sense: { is: 'quantity', unit: 'levels', value: 4 },
    en: '{all|all the|every} season, {a whole|a full|all} year',
    vi: 'quanh năm, cả năm',
  },
  {
    sense: { is: 'part', part: 'animal' },
    en: 'animal, farm animal, pets',
    vi: 'con vật, động vật, thú, thú nuôi, thú cưng, con gì, con nào',
    abroad: 'animales, animaux, tiere, tieren, animais, animali, 动物, 動物',
  },
  {
    sense: { is: 'part', part: 'enemy' },
    en: 'vermin, varmint, critter, wild animal, thieves',
    vi: 'sâu {bọ|bệnh|hại}, côn trùng, {loài|con|con vật|thú|động vật|kẻ|bọn} {phá hoại|gây hại|phá phách}, thú {hoang|rừng}, dịch hại',
    abroad:
      'plagas, plaga, nuisibles, ravageurs, schädlinge, schädlingen, pragas, parassiti, вредителей, вредители, 害獣, 害虫, 해충',
  },
  verb('attack', {
    en: `raid, {get|got|been|be} at, get into, sneak in, {go|goes|went} for, dig up, trample, help themselves, destroy, nuisance, problem, ravage, devour, gnaw, decimate, pilfer, plunder, uproot,
      burrow, {make|makes|made|making} off with, {feast|snack|munch} on, {have|has|had} {their|its|an} {eye|eyes} on, wreak havoc,
      {keep|keeps} {coming|eating|stealing|getting|nibbling|digging|taking|pecking|raiding|sneaking}`,
    vi: 'ăn {hết|mất|sạch|trụi}, gặm {trụi|hết|nát|sạch}, {mổ|bẻ|tha|hái|cắn} {hết|mất|trộm|sạch|trụi}, bới, đào bới, khoét, cắn phá, {phá|hại} {mùa|mùa màng}, mò {vào|sang|tới|đến|về}, đục, ủi, giẫm, giẫm nát, {cứ|hay|lại|thường} {tới|đến|vào|sang|về|ra} {ăn|phá|ăn trộm|ăn vụng|trộm|bắt|}',
  }),
  verb('steal', {
    abroad: `{se|} {lo|la|los|las} comen, roban, devoran, destrozan, picotean, volent, dévorent, mangent, grignotent, ravagent, fressen,
      klauen, stehlen, knabbern, roubam, comem, atrapalham, estragam, rubano, mangiano, rovinano, воруют, едят, клюют, грызут, портят,
      mencuri, merusak, 偷吃, 偷, 捣乱, 荒らす, 荒らしに来る, 食べに来る, 훔쳐가요, 훔치는, 훔쳐`,
  }),
  verb('become', { en: '{run|owned|kept|managed|worked|tended} by' }),
  verb('fight', {
    en: '{keep|keeping} {away|out|off}, get rid of the, {war|battle|feud} {with|on|against}, put up with, ward off, deter, {protect|guard|defend} {them|it} from, scare',
    vi: 'đuổi {bọn|lũ|đám}, canh chừng',
  }),
  verb('unknown', {
    en: '{run|own|manage|start|inherit} {a|an|the|my|his|her|their|your|our} {own|}, inherit',
    vi: 'làm chủ',
  }),
  thing('rice-plant', { en: 'rice', vi: 'gạo, thóc, nếp, mạ', abroad: 'arroz, riz, reis, riso, 水稻, 稻, 米, 稲' }),
  thing('cow', { en: 'cattle, dairy cow', vi: 'bò, bò sữa', abroad: 'mucche, vaca, vache, kuh, 牛, 奶牛' }),
  thing('avocado', { vi: 'bơ' }),
  thing('jackfruit', { vi: 'mít' }),
  thing('lychee', { vi: 'vải' }),
  thing('longan', { vi: 'nhãn' }),
  thing('onion', { vi: 'hành, hành lá' }),
  thing('pumpkin', { en: '🎃', vi: 'bí, 🎃' }),
  thing('gourd', { vi: 'bầu' }),
  thing('peach', { vi: 'đào' }),
  thing('lettuce', { vi: 'cải, cải {xanh|ngọt|thìa}, rau {xanh|sạch|xà lách}' }),
  thing('cabbage', { vi: 'cải thảo' }),
  thing('bean', { en: 'soy, soybean', vi: 'đỗ, đậu {nành|xanh|tương|đen|đỏ}' }),
  thing('tea', { vi: 'chè' }),
  thing('flower', { vi: 'cúc' }),
  thing('bee', { en: 'beehive, hive', vi: 'ong mật' }),
  thing('caterpillar', { vi: 'sâu' }),
  thing('chili', { en: 'chillies, chilies' }),
  thing('green-bean', { en: '{runner|french|string} bean' }),
  thing('wheat', { abroad: 'trigo, blé, weizen, grano, пшеница, 小麦, 麦' }),
  thing('lettuce', { abroad: 'lechuga, laitue, salade, salat, alface, lattuga, 生菜, レタス' }),
  thing('cabbage', { abroad: 'repollo, col, chou, kohl, repolho, couve, cavolo, капуста, 白菜, 卷心菜, キャベツ' }),
  thing('pumpkin', { abroad: 'calabaza, citrouille, potiron, kürbis, abóbora, zucca, тыква, 南瓜, かぼちゃ' }),
  thing('potato', { abroad: 'papas' }),
  thing('sheep', { abroad: '羊, 양' }),
  thing('turnip', { abroad: 'nabo, navet, rübe, 萝卜, 大根, かぶ' }),
  {
    sense: { is: 'temper', part: 'enemy' },
    en: 'thieving, blasted, wretched, darn, damn, dratted, confounded, marauding, plundering, troublesome',
    vi: 'tinh quái',
  },
  { sense: { is: 'banned' }, abroad: '{は|が|も|}{なし|無し|いない|いらない}, 없이, 없는, 없음' },
  { sense: { is: 'filler' }, abroad: 'saya, aku' },
  { sense: { is: 'link' }, vi: '{nếu|} không thì, không là' },
  { sense: { is: 'with' }, abroad: 'tiene, tengo, tenho, habe, hat' },
  { sense: SCENERY, en: 'school, classroom, town', vi: 'trường, lớp' },
  verb('avoid', {
    en: '{paradise|heaven|perfect|fine|great|lovely|easier} {without|but for}',
    vi: '{mỗi|chỉ} tội, tội cái, chỉ ghét, {ghét|bực|khổ|mệt|lo|ngán} nhất {là|}',
  }),
  akin('celery', { en: 'rhubarb, fennel, chard', vi: 'sả, rau cần' }),
  akin('orange', { en: 'kumquat', vi: 'quất, tắc' }),
  akin('guava', { en: 'custard apple', vi: 'na, mãng cầu, vú sữa' }),
  akin('green-bean', { en: 'okra', vi: 'đậu bắp' }),
  akin('spinach', { vi: 'mồng tơi, rau {mồng tơi|dền|ngót|lang|má}' }),
  akin('blueberry', { en: 'currant, blackcurrant, gooseberry, cranberry', vi: 'tiêu, hồ tiêu' }),
  { sense: { is: 'classifier' }, vi: 'chậu, gốc' },
  {
    sense: { is: 'filler' },
    en: 'get {big|bigger}, grow bigger',
    vi: 'lớn lên, to ra, {sau|trước|cạnh|quanh} {nhà|hè}',
  },
  { sense: { is: 'not' }, vi: '{ko|k|hông|chẳng} cần' },
  akin('cherry-blossom', { vi: 'hoa mai' }),
  lack(
    'marriage, marry, married, wedding, romance, dating, date the',
    'kết hôn, cưới, cưới {vợ|chồng}, lấy {vợ|chồng}, đám cưới, hẹn hò',
  ),
  lack('cooking, cook, bake, recipe', 'nấu ăn, nấu, nấu nướng, làm bánh'),
  lack('decorating, decorate, furniture', 'trang trí, nội thất'),
  lack('festivals, festival, county fair', 'lễ hội'),
  lack('dungeons, dungeon', 'hầm ngục'),
];
