import type { Place } from '../../schema/vocabulary.ts';
import type { Entry, Phrases } from '../sense.ts';

const place = (name: Place, phrases: Phrases): Entry => ({ sense: { is: 'place', place: name }, ...phrases });
const faint = (name: Place, phrases: Phrases): Entry => ({
  sense: { is: 'place', place: name, faint: true },
  ...phrases,
});
const near = (name: Place, phrases: Phrases): Entry => ({
  sense: { is: 'place', place: name, faint: true, standIn: true },
  ...phrases,
});

export const PLACE_WORDS: readonly Entry[] = [
  place('meadow', {
    en: `meadow, field, grassland, prairie, countryside, garden, park, backyard, yard, pasture, valley, lawn,
      farmyard, barnyard, paddock, moor, plains, hillside, {flower|vegetable|veggie|cabbage|pumpkin|berry} patch,
      flowerbed, flower bed, rice paddy, picnic, green hills, cornfield`,
    vi: `đồng cỏ, cánh đồng, thảo nguyên, vườn, khu vườn, vườn hoa, công viên, bãi cỏ, đồng quê, làng quê,
      thung lũng, ruộng, sân, đồng lúa, ruộng lúa, đồng ruộng, ruộng bậc thang, bờ ruộng, bờ đê, vườn {rau|cây|nhà},
      sân vườn, sân nhà, đồi cỏ, miền quê, nông thôn, nương, rẫy`,
    abroad: `pradera, prado, jardín, prairie, jardin, wiese, garten, campo, 草原, jardim, parque, parc, champ, 草地, 花园, 公園,
      野原, 庭`,
  }),
  faint('meadow', { en: 'grass, hill, farm, ranch', vi: 'đồi, đồng, nông trại, trang trại, quê' }),
  near('meadow', {
    en: `savanna, savannah, zoo, playground, village, orchard, safari, serengeti, africa, vineyard, campsite,
      fairground, theme park, amusement park`,
    vi: 'sở thú, làng, sân chơi, thảo cầm viên, vườn thú, châu phi, xóm, ngôi làng, miền tây',
  }),
  place('forest', {
    en: `forest, woods, woodland, grove, treetop, 🌲, 🌳, thicket, glade, sherwood, redwoods, taiga, undergrowth,
      wilderness`,
    vi: 'rừng, khu rừng, rừng cây, rừng thông, 🌲, 🌳, rừng sâu, cánh rừng, rừng núi, ngọn cây, đà lạt',
    abroad:
      'bosque, forêt, wald, floresta, foresta, bosco, лес, лесу, 森, 森林, bois, wälder, zauberwald, mata, もり, 树林',
  }),
  faint('forest', { en: 'wood, tree' }),
  place('jungle', {
    en: `jungle, rainforest, rain forest, amazon, tropics, bamboo forest, 🌴, congo, borneo, madagascar,
      tropical forest`,
    vi: 'rừng {rậm|già|nhiệt đới|xanh|tre|trúc}, 🌴, rừng {amazon|nguyên sinh|mưa}, amazon',
    abroad:
      'selva, jungla, jungle, dschungel, giungla, ジャングル, 丛林, urwald, regenwald, amazonas, amazônia, 雨林, 竹林',
  }),
  near('jungle', {
    en: 'swamp, marsh, bog, bayou, wetland, everglades, mangrove',
    vi: 'đầm lầy, rừng {ngập mặn|tràm|đước}',
  }),
  faint('jungle', { en: 'bamboo', vi: 'tre, {lũy|bụi|rặng} tre' }),
  place('desert', {
    en: `desert, dune, sand dune, sahara, egypt, wild west, oasis, canyon, outback, 🏜, egyptian, badlands, wasteland,
      old west, gobi, mojave, arizona, giza, nile, sandstorm`,
    vi: 'sa mạc, hoang mạc, đồi cát, ai cập, 🏜, cồn cát, ốc đảo, sahara, viễn tây, miền viễn tây, bão cát, mũi né',
    abroad: 'desierto, désert, wüste, deserto, пустыне, 砂漠, 沙漠',
  }),
  faint('desert', { en: 'sand, pyramid, dessert', vi: 'kim tự tháp' }),
  place('beach', {
    en: `beach, seaside, shore, seashore, coast, island, {desert|tropical} island, lagoon, 🏖, 🏝, bay, cove, hawaii,
      caribbean, bahamas, bali, rock pool, rockpool, tide pool, pier, boardwalk, by the sea, coastline`,
    vi: `bãi biển, bờ biển, đảo, hòn đảo, bãi cát, đảo hoang, 🏖, 🏝, ven biển, bờ cát, hải đảo, hoang đảo,
      {đi|tắm} biển, vịnh, vịnh hạ long, hạ long, nha trang, vũng tàu, phú quốc, đà nẵng`,
    abroad: 'playa, isla, plage, île, strand, insel, praia, ilha, spiaggia, 海滩, 海辺, 浜辺, ビーチ, 沙滩, 海边',
  }),
  near('beach', {
    en: 'river, lake, pond, pirate ship, harbour, harbor, stream, creek, riverbank, waterfall, dock',
    vi: `sông, dòng sông, hồ, ao, suối, bờ {sông|ao|hồ|suối}, ao {sen|làng}, đầm sen, con {sông|suối}, dòng suối,
      thác, thác nước, kênh, chợ nổi, bến cảng`,
  }),
  place('underwater', {
    en: `underwater, under water, undersea, sea, ocean, {sea|ocean} floor, seabed, reef, coral reef, atlantis,
      aquarium, 🌊, deep sea, the deep, the depths, under the waves, beneath the waves, pacific, atlantic,
      mariana trench, kelp forest, shipwreck, seafloor, abyss, bikini bottom`,
    vi: `biển, đáy biển, đại dương, dưới nước, thủy cung, 🌊, biển {sâu|cả|khơi}, lòng biển, đáy đại dương,
      rạn san hô, long cung, thủy phủ, đáy nước`,
    abroad: `mar, océano, bajo el agua, mer, océan, meer, ozean, unter wasser, oceano, море, 海, 海底,
      {fondo del|fundo do} mar, sous l' eau, sous marin, unterwasser, 水中, 海洋, 大海`,
  }),
  place('mountain', {
    en: `mountain, mountaintop, cliff, peak, alps, everest, himalayas, ⛰, 🏔, mountainside, mount, mt, alpine, andes,
      rockies, highlands, fuji, kilimanjaro, ski {slope|resort}, crag, tibet, nepal`,
    vi: `núi, ngọn núi, đỉnh núi, vách núi, ⛰, 🏔, dãy núi, sườn núi, núi non, đồi núi, vùng cao, cao nguyên, đèo,
      fansipan, phan xi păng, sa pa, sapa, hà giang, tây bắc, everest`,
    abroad: 'montaña, montañas, montagne, berg, berge, bergen, montanha, горах, 山',
  }),
  {
    ...place('mountain', {
      en: `arctic, antarctica, antarctic, {north|south} pole, glacier, tundra, alaska, siberia, lapland, greenland,
      iceland, ice age, ice {floe|cap|sheet}`,
      vi: 'bắc cực, nam cực, kỷ băng hà, sông băng, vùng cực',
    }),
    implies: { is: 'season', season: 'winter' },
  },
  place('cave', {
    en: `cave, cavern, underground, tunnel, grotto, {gold|crystal|coal} mine, mineshaft, mine shaft,
      {diamond|salt|old|abandoned} mine, catacomb, {centre|center} of the earth, below ground, subterranean`,
    vi: `hang, hang động, lòng đất, hầm mỏ, đường hầm, hang đá, hang sâu, hang ổ, dưới đất, mỏ {vàng|than|đá},
      địa đạo, sơn đoòng, phong nha`,
    abroad: 'cueva, caverna, grotte, caverne, höhle, grotta, пещере, 洞窟, 山洞, 洞穴, mina, gruta, どうくつ',
  }),
  faint('cave', { en: 'mine', vi: 'động, hầm' }),
  near('cave', { en: 'sewer, burrow, anthill, ant hill, lair, den, drain, quarry', vi: 'cống' }),
  place('volcano', {
    en: 'volcano, volcanic, lava {land|world|level}, hell, 🌋, underworld, inferno, mordor, vesuvius, nether',
    vi: 'núi lửa, địa ngục, 🌋, âm phủ, hỏa diệm sơn, miệng núi lửa, hỏa ngục',
    abroad: 'volcán, volcan, vulkan, vulcão, 火山',
  }),
  {
    ...faint('volcano', { en: 'lava, magma', vi: 'dung nham, nham thạch' }),
    implies: { is: 'idea', idea: 'flood', faint: true },
  },
  place('castle', {
    en: `castle, palace, fortress, dungeon, kingdom, 🏰, camelot, hogwarts, citadel, throne room, medieval,
      middle ages, stronghold, chateau`,
    vi: `lâu đài, cung điện, pháo đài, hầm ngục, ngục tối, vương quốc, 🏰, hoàng cung, hoàng thành, kinh thành,
      thành cổ, tòa thành, thành trì, trung cổ`,
    abroad: `castillo, château, burg, schloss, castelo, castello, замке, 城, 城堡, mazmorra, donjon, masmorra, お城, おしろ,
      ダンジョン, 地牢`,
  }),
  faint('castle', { en: 'tower, fort', vi: 'tháp, tòa tháp' }),
  near('castle', {
    en: 'temple, ruin, tomb, museum, prison, jail, dojo, monastery, cathedral',
    vi: 'đền, ngôi đền, chùa, bảo tàng, lăng mộ, hầm mộ, nhà tù, ngôi chùa, đền cổ',
  }),
  place('graveyard', {
    en: `graveyard, cemetery, crypt, cemetary, churchyard, boneyard, mausoleum,
      among the {graves|tombstones|gravestones}, transylvania`,
    vi: 'nghĩa địa, nghĩa trang, bãi tha ma, tha ma, khu mộ, bãi mộ',
    abroad: 'cementerio, cimetière, friedhof, cemitério, 墓地',
  }),
  place('city', {
    en: `city, town, street, rooftop, downtown, alley, new york, tokyo, london, paris, 🏙, 🌃, urban, metropolis,
      skyline, suburb, neighbourhood, neighborhood, alleyway, sidewalk, pavement, roof, manhattan, nyc, chicago,
      los angeles, san francisco, sydney, berlin, rome, venice, seoul, hong kong, singapore, hanoi, saigon, gotham`,
    vi: `thành phố, phố, đường phố, thị trấn, mái nhà, sài gòn, hà nội, 🏙, 🌃, phố {cổ|xá|phường|đi bộ}, khu phố,
      đô thị, hẻm, con hẻm, ngõ, ngõ hẻm, vỉa hè, nóc nhà, sân thượng, mái ngói, hội an, tphcm, hồ gươm, chung cư`,
    abroad: `ciudad, ville, stadt, cidade, città, городе, 街, 城市, tejado, azotea, calle, toit, rue, dach, dächer, straße,
      telhado, rua, 町, 都会, 屋根, 屋顶, 街道`,
  }),
  near('city', {
    en: `factory, mall, airport, subway, circus, construction site, stadium, junkyard, scrapyard, landfill,
      warehouse, train station, car park, parking lot, building site, market, carnival, funfair`,
    vi: 'nhà máy, chợ, rạp xiếc, bãi rác, công trường, sân bay, nhà ga, hội chợ',
  }),
  place('sky', {
    en: `sky, heaven, {floating|sky} island, cloud {land|world|kingdom}, cloud to cloud, cloudland, stratosphere,
      up high, olympus`,
    vi: `bầu trời, trên trời, thiên đường, tầng mây, trên mây, chín tầng mây, thiên đình, không trung, trời cao,
      trời xanh, đảo bay, xứ mây, lên trời, mây xanh`,
    abroad: 'cielo, nubes, ciel, nuages, himmel, wolken, céu, nuvens, 空, 天空, 雲の上, 云上, 云朵上, 天上, そら',
  }),
  faint('sky', { en: 'cloud, rainbow', vi: 'mây, đám mây, trời, cầu vồng' }),
  place('space', {
    en: `space, outer space, galaxy, mars, cosmos, universe, space station, alien planet, 🌌, orbit, milky way,
      solar system, asteroid {belt|field}, nebula, cosmic, intergalactic, interstellar, lunar, moon base, red planet,
      {another|distant|other} planet, among the stars, sci fi, scifi`,
    vi: `vũ trụ, không gian, sao hỏa, thiên hà, ngân hà, 🌌, dải ngân hà, hệ mặt trời, trạm vũ trụ,
      hành tinh {lạ|đỏ|khác}, ngoài trái đất`,
    abroad: `espacio, espace, weltraum, weltall, espaço, spazio, космосе, 宇宙, 太空,
      {en la luna|sur la lune|auf dem mond|na lua}, marte, galaxia, galaxie, 月球, 月面, 火星`,
  }),
  faint('space', {
    en: 'moon, planet, jupiter, saturn, spaceship, venus, neptune, pluto, mercury, uranus',
    vi: 'mặt trăng, cung trăng, hành tinh',
  }),
  place('sweets', {
    en: `candyland, {candy|sweet|sweets|chocolate|dessert|cake|sugar|ice cream} {land|world|kingdom|factory|shop},
      land of {candy|sweets},
      {cookie|donut|cupcake|lollipop|gingerbread|marshmallow|jelly|gumdrop} {land|world|kingdom|village},
      {candy|chocolate} {mountain|river|forest|castle|island}, sweetshop, wonka, gingerbread house,
      {land|world|kingdom} of {cake|chocolate|desserts|sweets|candy}`,
    vi: `{xứ sở|xứ|thế giới|vương quốc} {kẹo|kẹo ngọt|bánh kẹo|bánh ngọt},
      {xứ sở|xứ|thế giới|vương quốc|vùng đất|nhà máy|hành tinh} {kẹo|bánh kẹo|bánh ngọt|đồ ngọt|sô cô la|socola|kem|bánh}`,
  }),
  faint('sweets', {
    en: 'candy, sweets, chocolate, bakery, cake, dessert, gingerbread, marshmallow, icing, frosting',
    vi: 'bánh kẹo, kẹo, tiệm bánh',
  }),
  place('house', {
    en: `house, kitchen, bedroom, living room, attic, basement, playroom, apartment, mansion, indoors, at home, 🏠,
      pantry, larder, cellar, lounge, dining room, nursery, garage, laundry room, toy room, upstairs, downstairs,
      under the {bed|sofa|couch}, my room, our flat`,
    vi: `ngôi nhà, căn nhà, trong nhà, nhà bếp, bếp, phòng ngủ, phòng khách, 🏠, căn bếp, gian bếp, góc bếp, xó bếp,
      phòng {ăn|khách|bếp}, căn phòng, căn hộ, gác mái, gác xép, gầm giường, trần nhà, khắp nhà, quanh nhà`,
    abroad: `casa, cocina, maison, cuisine, haus, küche, cozinha, habitación, chambre, zimmer, quarto, 台所, キッチン, 部屋, 厨房,
      家里`,
  }),
  {
    ...place('house', { en: 'haunted {house|mansion}', vi: '{ngôi|căn|} nhà ma' }),
    implies: { is: 'palette', palette: 'spooky' },
  },
  faint('house', { en: 'room', vi: 'nhà, phòng' }),
  near('house', {
    en: `school, classroom, library, office, hospital, supermarket, shop, store, restaurant, bathroom, hotel, lab,
      laboratory, cafe, cafeteria, diner, workshop, toy {shop|store}, gym, cinema, theatre, theater, barn`,
    vi: `trường, trường học, lớp học, thư viện, bệnh viện, siêu thị, nhà hàng, văn phòng, sân trường, nhà tắm,
      phòng tắm, phòng thí nghiệm, quán ăn, cửa hàng`,
  }),
];

export const SEASON_WORDS: readonly Entry[] = [
  {
    sense: { is: 'season', season: 'spring' },
    en: `spring, springtime, easter, {cherry|} blossom {season|time},
      {flowers|blossoms|trees} {are|} {blooming|in bloom|bloom}, lunar new year`,
    vi: 'mùa xuân, xuân, tết, ngày tết, năm mới, đầu xuân, hoa {đào|mai} nở, mùa hoa {nở|đào|mai|anh đào}',
    abroad: 'primavera, printemps, frühling, frühjahr, весна, весной, musim semi, 春, 春天, 봄',
  },
  {
    sense: { is: 'season', season: 'summer' },
    en: 'summer, summertime, midsummer, summery, heatwave, heat wave',
    vi: 'mùa hè, mùa hạ, hè, nghỉ hè, ngày hè, nắng hè, mùa phượng, phượng nở',
    abroad: 'verano, été, sommer, verão, {in|d} estate, лето, летом, musim panas, 夏, 夏天, 여름',
  },
  {
    sense: { is: 'season', season: 'autumn' },
    en: `autumn, autumnal, {in|during} {the|} fall, fall {colours|colors|leaves|season}, 🍂,
      {leaves|trees} {are|have|start to|} {turn|turning|turned|go|going|gone} {orange|red|brown|gold|golden|yellow},
      leaves {are|} {falling|fall|changing}, {falling|fallen} leaves, thanksgiving, harvest {time|season},
      fall {time|theme|vibes|forest|woods|day}, {its|set in} fall`,
    vi: `mùa thu, trung thu, 🍂, mùa lá {rụng|vàng|đỏ|rơi}, lá vàng rơi, trời thu, chiều thu, tết trung thu,
      rằm tháng tám`,
    abroad: 'otoño, automne, herbst, outono, autunno, осень, осенью, musim gugur, 秋, 秋天, 가을',
  },
  {
    sense: { is: 'season', season: 'winter' },
    en: `winter, wintry, wintertime, snow, snowy, snowing, frozen, frosty, blizzard, snowstorm, christmas, xmas, ❄,
      🌨, wintery, midwinter, snowfall, snowdrift, snow {covered|capped|day}, freezing, sub zero, christmassy,
      christmas eve, winter wonderland, avalanche`,
    vi: `mùa đông, tuyết, băng giá, băng tuyết, tuyết rơi, phủ tuyết, giáng sinh, noel, ❄, 🌨, bão tuyết, tuyết trắng,
      tuyết phủ, đóng băng, giá rét, lạnh cóng, rét, trời đông, đêm đông, nô en, trượt {tuyết|băng}`,
    abroad: `invierno, зима, musim dingin, 겨울, nieve, hielo, nevado, hiver, neige, enneigée, winter, schnee, inverno, neve, gelo, зимой, 冬, 雪,
      nevada, banquise, enneigé, verschneit, verschneiten, eisscholle, navidad, noël, weihnachten, natal, 冰雪, 雪地, 冬天,
      氷`,
  },
];

export const PALETTE_WORDS: readonly Entry[] = [
  { sense: { is: 'palette', palette: 'natural', faint: true }, en: 'natural, normal, realistic', vi: 'tự nhiên' },
  {
    sense: { is: 'palette', palette: 'night' },
    en: `night, nighttime, night time, midnight, after dark, moonlit, moonlight, starry, 🌙, nite, nightfall,
      nocturnal, under the {stars|moon}, starlit, starlight, {everyone|everybody} {is asleep|sleeps},
      after {bedtime|sundown|sunset}, moon is {out|up}, stars are out, {2|3} am`,
    vi: `đêm, ban đêm, buổi tối, trời tối, nửa đêm, đêm trăng, 🌙, đêm {khuya|tối|rằm}, khuya, màn đêm, ánh trăng,
      trăng sáng, trời sao, về đêm`,
    abroad: 'noche, nuit, nacht, nachts, noite, notte, ночью, 夜, 夜晚, 晚上, よる',
  },
  {
    sense: { is: 'palette', palette: 'sunset' },
    en: `sunset, dusk, sunrise, dawn, twilight, evening, golden hour, 🌅, 🌇, sundown, daybreak,
      sun {is|} {sets|setting|goes down|going down|comes up|rising}, setting sun`,
    vi: `hoàng hôn, bình minh, chiều tà, buổi chiều, mặt trời {lặn|mọc}, xế chiều, chạng vạng, chiều tối, rạng sáng,
      ráng chiều`,
    abroad: `atardecer, coucher du soleil, sonnenuntergang, pôr do sol, puesta de sol, entardecer, crépuscule, 夕方, 夕焼け,
      黄昏, 夕阳`,
  },
  {
    sense: { is: 'palette', palette: 'neon' },
    en: `neon, neon light, cyberpunk, synthwave, vaporwave, glow in the dark, fluorescent, tron, outrun style,
      retrowave, blade runner, blacklight`,
    vi: 'neon, đèn neon',
    abroad: 'neón, néon',
  },
  {
    sense: { is: 'palette', palette: 'candy', faint: true },
    en: 'candy, bubblegum, sweet, pink',
    vi: 'kẹo, kẹo ngọt, hồng',
  },
  { sense: { is: 'palette', palette: 'pastel' }, en: 'pastel', vi: 'pastel' },
  { sense: { is: 'palette', palette: 'pastel', faint: true }, en: 'soft, gentle, pale', vi: 'nhạt, dịu' },
  {
    sense: { is: 'palette', palette: 'spooky' },
    en: 'spooky, creepy, haunted, halloween, horror, eerie, spoopy, ghoulish, gothic, macabre',
    vi: 'ma quái, rùng rợn, kinh dị, halloween, u ám, ma ám',
  },
  { sense: { is: 'palette', palette: 'spooky', faint: true }, en: 'scary, purple', vi: 'tím' },
  {
    sense: { is: 'palette', palette: 'ocean', faint: true },
    en: 'ocean, sea, blue',
    vi: 'biển, đại dương, xanh dương, xanh biển',
  },
  { sense: { is: 'palette', palette: 'lava', faint: true }, en: 'lava, fire, fiery, red', vi: 'dung nham, lửa, đỏ' },
  {
    sense: { is: 'palette', palette: 'handheld' },
    en: '{game boy|gameboy|handheld} {green|}, four greens',
    vi: 'game boy, gameboy, máy cầm tay',
  },
  {
    sense: { is: 'palette', palette: 'retro' },
    en: `retro, 8 bit, nes, 16 {colour|color}, old school, oldschool, {80s|eighties} {style|look|colours|colors},
      atari, commodore, ega, vintage`,
    vi: 'retro, 8 bit, cổ điển, 16 màu, điện tử 4 nút',
  },
  {
    sense: { is: 'palette', palette: 'mono' },
    en: `monochrome, mono, black {and|&|n} white, greyscale, grayscale, noir, b & w, b w, 1 bit,
      no {colour|color|colours|colors}, {colourless|colorless}, shades of {grey|gray}, {old|silent} {movie|film}`,
    vi: '{màu|} {đen trắng|trắng đen}, đơn sắc, không {có|} màu, {đen và trắng|trắng và đen}',
    abroad: 'blanco y negro, noir et blanc, schwarz weiß, preto e branco',
  },
];
