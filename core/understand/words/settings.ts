import type { Place } from '../../schema/vocabulary.ts';
import type { Entry } from '../sense.ts';

type Phrases = Omit<Entry, 'sense'>;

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
    en: 'meadow, field, grassland, prairie, countryside, garden, park, backyard, yard, pasture, valley, lawn',
    vi: 'đồng cỏ, cánh đồng, thảo nguyên, vườn, khu vườn, vườn hoa, công viên, bãi cỏ, đồng quê, làng quê, thung lũng, ruộng, sân',
    abroad: 'pradera, prado, jardín, prairie, jardin, wiese, garten, campo, 草原',
  }),
  faint('meadow', { en: 'grass, hill, farm, ranch', vi: 'đồi, đồng, nông trại, trang trại, quê' }),
  near('meadow', { en: 'savanna, savannah, zoo, playground, village, orchard', vi: 'sở thú, làng, sân chơi' }),
  place('forest', {
    en: 'forest, woods, woodland, grove, treetop, 🌲, 🌳',
    vi: 'rừng, khu rừng, rừng cây, rừng thông, 🌲, 🌳',
    abroad: 'bosque, forêt, wald, floresta, foresta, bosco, лес, лесу, 森, 森林',
  }),
  faint('forest', { en: 'wood, tree' }),
  place('jungle', {
    en: 'jungle, rainforest, rain forest, amazon, tropics, bamboo forest, 🌴',
    vi: 'rừng {rậm|già|nhiệt đới|xanh|tre|trúc}, 🌴',
    abroad: 'selva, jungla, jungle, dschungel, giungla, ジャングル, 丛林',
  }),
  near('jungle', { en: 'swamp, marsh, bog', vi: 'đầm lầy' }),
  place('desert', {
    en: 'desert, dune, sand dune, sahara, egypt, wild west, oasis, canyon, outback, 🏜',
    vi: 'sa mạc, hoang mạc, đồi cát, ai cập, 🏜',
    abroad: 'desierto, désert, wüste, deserto, пустыне, 砂漠, 沙漠',
  }),
  faint('desert', { en: 'sand, pyramid, dessert', vi: 'kim tự tháp' }),
  place('beach', {
    en: 'beach, seaside, shore, seashore, coast, island, {desert|tropical} island, lagoon, 🏖, 🏝',
    vi: 'bãi biển, bờ biển, đảo, hòn đảo, bãi cát, đảo hoang, 🏖, 🏝',
    abroad: 'playa, isla, plage, île, strand, insel, praia, ilha, spiaggia, 海滩',
  }),
  near('beach', { en: 'river, lake, pond, pirate ship, harbour, harbor', vi: 'sông, dòng sông, hồ, ao, suối' }),
  place('underwater', {
    en: 'underwater, under water, undersea, sea, ocean, {sea|ocean} floor, seabed, reef, coral reef, atlantis, aquarium, 🌊',
    vi: 'biển, đáy biển, đại dương, dưới nước, thủy cung, 🌊',
    abroad: 'mar, océano, bajo el agua, mer, océan, meer, ozean, unter wasser, oceano, море, 海, 海底',
  }),
  place('mountain', {
    en: 'mountain, mountaintop, cliff, peak, alps, everest, himalayas, ⛰, 🏔',
    vi: 'núi, ngọn núi, đỉnh núi, vách núi, ⛰, 🏔',
    abroad: 'montaña, montañas, montagne, berg, berge, bergen, montanha, горах, 山',
  }),
  {
    ...place('mountain', {
      en: 'arctic, antarctica, antarctic, {north|south} pole, glacier, tundra',
      vi: 'bắc cực, nam cực',
    }),
    implies: { is: 'season', season: 'winter' },
  },
  place('cave', {
    en: 'cave, cavern, underground, tunnel, grotto, {gold|crystal|coal} mine',
    vi: 'hang, hang động, lòng đất, hầm mỏ, đường hầm',
    abroad: 'cueva, caverna, grotte, caverne, höhle, grotta, пещере, 洞窟, 山洞, 洞穴',
  }),
  faint('cave', { en: 'mine', vi: 'động, hầm' }),
  near('cave', { en: 'sewer, burrow', vi: 'cống' }),
  place('volcano', {
    en: 'volcano, volcanic, lava {land|world|level}, hell, 🌋',
    vi: 'núi lửa, địa ngục, 🌋',
    abroad: 'volcán, volcan, vulkan, vulcão, 火山',
  }),
  {
    ...faint('volcano', { en: 'lava, magma', vi: 'dung nham, nham thạch' }),
    implies: { is: 'idea', idea: 'flood', faint: true },
  },
  place('castle', {
    en: 'castle, palace, fortress, dungeon, kingdom, 🏰',
    vi: 'lâu đài, cung điện, pháo đài, hầm ngục, ngục tối, vương quốc, 🏰',
    abroad: 'castillo, château, burg, schloss, castelo, castello, замке, 城, 城堡',
  }),
  faint('castle', { en: 'tower, fort', vi: 'tháp, tòa tháp' }),
  near('castle', { en: 'temple, ruin, tomb, museum', vi: 'đền, ngôi đền, chùa, bảo tàng' }),
  place('graveyard', {
    en: 'graveyard, cemetery, crypt',
    vi: 'nghĩa địa, nghĩa trang, bãi tha ma',
    abroad: 'cementerio, cimetière, friedhof, cemitério, 墓地',
  }),
  place('city', {
    en: 'city, town, street, rooftop, downtown, alley, new york, tokyo, london, paris, 🏙, 🌃',
    vi: 'thành phố, phố, đường phố, thị trấn, mái nhà, sài gòn, hà nội, 🏙, 🌃',
    abroad: 'ciudad, ville, stadt, cidade, città, городе, 街, 城市',
  }),
  near('city', {
    en: 'factory, mall, airport, subway, circus, construction site, stadium',
    vi: 'nhà máy, chợ, rạp xiếc',
  }),
  place('sky', {
    en: 'sky, heaven, {floating|sky} island, cloud {land|world|kingdom}',
    vi: 'bầu trời, trên trời, thiên đường, tầng mây, trên mây',
    abroad: 'cielo, nubes, ciel, nuages, himmel, wolken, céu, nuvens, 空, 天空',
  }),
  faint('sky', { en: 'cloud, rainbow', vi: 'mây, đám mây, trời, cầu vồng' }),
  place('space', {
    en: 'space, outer space, galaxy, mars, cosmos, universe, space station, alien planet, 🌌',
    vi: 'vũ trụ, không gian, sao hỏa, thiên hà, ngân hà, 🌌',
    abroad: 'espacio, espace, weltraum, weltall, espaço, spazio, космосе, 宇宙, 太空',
  }),
  faint('space', { en: 'moon, planet, jupiter, saturn, spaceship', vi: 'mặt trăng, cung trăng, hành tinh' }),
  place('sweets', {
    en: 'candyland, {candy|sweet|sweets|chocolate|dessert|cake|sugar|ice cream} {land|world|kingdom|factory|shop}, land of {candy|sweets}',
    vi: '{xứ sở|xứ|thế giới|vương quốc} {kẹo|kẹo ngọt|bánh kẹo|bánh ngọt}',
  }),
  faint('sweets', { en: 'candy, sweets, chocolate, bakery', vi: 'bánh kẹo, kẹo, tiệm bánh' }),
  place('house', {
    en: 'house, kitchen, bedroom, living room, attic, basement, playroom, apartment, mansion, indoors, at home, 🏠',
    vi: 'ngôi nhà, căn nhà, trong nhà, nhà bếp, bếp, phòng ngủ, phòng khách, 🏠',
    abroad: 'casa, cocina, maison, cuisine, haus, küche, cozinha',
  }),
  {
    ...place('house', { en: 'haunted {house|mansion}', vi: '{ngôi|căn|} nhà ma' }),
    implies: { is: 'palette', palette: 'spooky' },
  },
  faint('house', { en: 'room', vi: 'nhà, phòng' }),
  near('house', {
    en: 'school, classroom, library, office, hospital, supermarket, shop, store, restaurant, bathroom, hotel, lab',
    vi: 'trường, trường học, lớp học, thư viện, bệnh viện, siêu thị, nhà hàng, văn phòng',
  }),
];

export const SEASON_WORDS: readonly Entry[] = [
  {
    sense: { is: 'season', season: 'spring' },
    en: 'spring, springtime, easter',
    vi: 'mùa xuân, xuân, tết',
    abroad: 'primavera, printemps, frühling, 春',
  },
  {
    sense: { is: 'season', season: 'summer' },
    en: 'summer, summertime',
    vi: 'mùa hè, mùa hạ, hè',
    abroad: 'verano, été, sommer, verão, 夏',
  },
  {
    sense: { is: 'season', season: 'autumn' },
    en: 'autumn, autumnal, {in|during} {the|} fall, fall {colours|colors|leaves|season}, 🍂',
    vi: 'mùa thu, trung thu, 🍂',
    abroad: 'otoño, automne, herbst, outono, 秋',
  },
  {
    sense: { is: 'season', season: 'winter' },
    en: 'winter, wintry, wintertime, snow, snowy, snowing, frozen, frosty, blizzard, snowstorm, christmas, xmas, ❄, 🌨',
    vi: 'mùa đông, tuyết, băng giá, băng tuyết, tuyết rơi, phủ tuyết, giáng sinh, noel, ❄, 🌨',
    abroad:
      'invierno, nieve, hielo, nevado, hiver, neige, enneigée, winter, schnee, inverno, neve, gelo, зимой, 冬, 雪',
  },
];

export const PALETTE_WORDS: readonly Entry[] = [
  { sense: { is: 'palette', palette: 'natural', faint: true }, en: 'natural, normal, realistic', vi: 'tự nhiên' },
  {
    sense: { is: 'palette', palette: 'night' },
    en: 'night, nighttime, night time, midnight, after dark, moonlit, moonlight, starry, 🌙',
    vi: 'đêm, ban đêm, buổi tối, trời tối, nửa đêm, đêm trăng, 🌙',
    abroad: 'noche, nuit, nacht, nachts, noite, notte, ночью, 夜',
  },
  {
    sense: { is: 'palette', palette: 'sunset' },
    en: 'sunset, dusk, sunrise, dawn, twilight, evening, golden hour, 🌅, 🌇',
    vi: 'hoàng hôn, bình minh, chiều tà, buổi chiều',
    abroad: 'atardecer, coucher du soleil, sonnenuntergang, pôr do sol',
  },
  {
    sense: { is: 'palette', palette: 'neon' },
    en: 'neon, neon light, cyberpunk, synthwave, vaporwave',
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
    en: 'spooky, creepy, haunted, halloween, horror, eerie',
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
    en: 'retro, 8 bit, nes, 16 {colour|color}, old school',
    vi: 'retro, 8 bit, cổ điển, 16 màu, điện tử 4 nút',
  },
  {
    sense: { is: 'palette', palette: 'mono' },
    en: 'monochrome, mono, black {and|&|n} white, greyscale, grayscale, noir',
    vi: '{màu|} {đen trắng|trắng đen}, đơn sắc',
    abroad: 'blanco y negro, noir et blanc, schwarz weiß, preto e branco',
  },
];
