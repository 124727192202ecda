/** How makers describe someone whom they do not name. */
export interface Portrait {
  id: string;
  /** The general words, by picture, that the description can narrow: "a bird that hoots". */
  kin: readonly string[];
  /** Before the semicolon, each phrase gives them away. After it, two are needed. */
  en: string;
  vi: string;
}

function family(kin: string, rows: readonly (readonly [id: string, en: string, vi: string])[]): Portrait[] {
  return rows.map(([id, en, vi]) => ({ id, kin: kin.split(' '), en, vi }));
}

const BEASTS = family('monster', [
  [
    'cat',
    'meow, miaow, miau, purr; whisker, nine lives, hairball, ball of yarn, litter box, catch mice, chase mice, paw, land on {its|his|her|your} feet',
    'meo, meo meo, ngoao; bắt chuột, ria mép, chín mạng, trèo cau',
  ],
  [
    'dog',
    'woof, wag; bark, fetch, bury, bone, good boy, walkies, leash, paw, four legged friend',
    'gâu, gâu gâu, sủa; vẫy đuôi, {giữ|trông|canh} nhà, gặm xương',
  ],
  ['cow', 'moo, udder; {give|make} {us|} milk, cud', 'ụm bò, ùm bò, bò bò; cho sữa, gặm cỏ'],
  ['pig', 'oink; curly tail, snout, {in|love} {the|} mud', 'ụt ịt, éc éc, ủn ỉn; đuôi xoăn, ăn cám'],
  ['sheep', 'baa, baaa; wool, woolly, wooly, fleece, bleat', '; {cho|lấy} len, lông xoăn, lông len'],
  ['goat', '; bleat, beard, eat everything', 'be be; có râu'],
  ['horse', 'neigh, whinny, clip clop; gallop, hooves, saddle, mane', 'hí vang, kêu hí; phi nước đại, bờm, móng guốc'],
  ['donkey', 'hee haw, bray;', ';'],
  ['buffalo', ';', 'kéo cày, đầu cơ nghiệp, cày ruộng; sừng cong, đầm bùn'],
  ['lion', '; mane, roar, pride, savanna, savannah', '; bờm, gầm'],
  ['tiger', 'orange {with|and} black stripe; stripe, striped, stripy, roar, orange', 'gầm gừ; vằn, gầm'],
  [
    'zebra',
    'black and white {stripe|striped}; stripe, striped, stripy, black and white',
    '{sọc|vằn} {đen trắng|trắng đen}; sọc',
  ],
  [
    'elephant',
    '{long|with a|has a|your|my|its|his|her|big} trunk, never forget; trunk, tusk, {big|huge|floppy|flappy} ear',
    '{cái|có|chiếc} vòi, vòi dài; tai to, ngà',
  ],
  [
    'giraffe',
    'tallest animal, longest neck; long neck, long necked, spot, patch, tall, tallest',
    'cổ dài nhất, cao nhất; cổ dài, cổ {thật|rất} dài, đốm',
  ],
  [
    'rabbit',
    '{cotton|fluffy|puffy} tail; {long|floppy} ear, long eared, carrot, {twitchy|twitching|wiggly} nose, burrow, hop',
    'tai dài, đôi tai dài; cà rốt, mắt {đỏ|hồng}, đuôi {ngắn|cụt}',
  ],
  [
    'kangaroo',
    '{in|with|has} {a|her|its|your|my} pouch; pouch, australia, australian, hop, marsupial',
    'túi {trước|ở} bụng, {đựng|mang|địu} con trong túi; úc',
  ],
  ['koala', '; eucalyptus, australia, australian, sleepy', '; bạch đàn, úc, ôm cây'],
  ['panda', '; bamboo, black and white, china, chinese', 'mắt thâm; {ăn|gặm} {tre|trúc|lá trúc}, đen trắng, trắng đen'],
  ['monkey', 'ooh ooh; banana, swing, vine', 'khẹc khẹc; chuối, leo trèo, đu cây, chuyền cành, bắt chước'],
  ['squirrel', '; bushy tail, bushy tailed, acorn, nut', '; đuôi {xù|bông}, hạt dẻ, chuyền cành'],
  ['mouse', '; squeak, cheese, rodent', 'chít chít; phô mai, gặm nhấm'],
  ['hamster', 'cheek pouch; {stuff|fill} {its|his|her|your|my} cheek, wheel, rodent', '; má phính'],
  [
    'hedgehog',
    '; {roll|curl} {up|} {into|in} a ball, prickly, spiky, spine, prickle, quill',
    '; {đầy|nhiều|lông|có} gai, cuộn tròn',
  ],
  ['beaver', 'build {a|} dam, dam building; flat tail, {buck|big} teeth, dam', '{xây|đắp} đập;'],
  ['bear', '; honey, hibernate, growl', '; mật ong, ngủ đông'],
  ['wolf', 'awoo, huff and puff; howl, at the moon, pack', '{hú|tru} {dưới|} trăng; hú, tru'],
  ['fox', '; sly, cunning, bushy tail, orange, henhouse', '; {ranh mãnh|gian xảo|tinh ranh}, đuôi xù'],
  ['raccoon', 'masked bandit; ringed tail, mask, masked, trash, bin', ';'],
  ['skunk', '; stink, stinky, smelly, spray, white stripe', '; {xì|thả} {mùi|hơi}, hôi'],
  ['sloth', 'slowest {animal|mammal}; slow, slowest, upside down, three toed', 'chậm nhất; treo mình, lười'],
  [
    'cheetah',
    'fastest {land|} {animal|cat}, fastest {thing|runner} on {land|earth|four legs}; spot, fastest',
    '{chạy|} nhanh nhất; đốm',
  ],
  ['camel', 'hump; desert', '{có|hai|cái} bướu; sa mạc'],
  ['rhino', 'horn on {its|his|her|your|the} nose;', 'sừng {trên|ở} mũi;'],
  [
    'bat',
    'echolocation, flying mammal, only mammal that {can|} fly; upside down, sonar, cave, at night, leathery',
    '{treo|ngủ} ngược; ban đêm, siêu âm',
  ],
  ['mole', '; dig, tunnel, blind, underground', '; đào {hầm|hang|đất}, mù'],
  [
    'frog',
    'ribbit, croak; lily pad, {long|sticky} tongue, tadpole, pond, catch fly, green, hop',
    'ộp ộp, ộp, đáy giếng; lá sen, lưỡi dài',
  ],
  [
    'turtle',
    '; shell, slow and steady, slow, {beat|race} the hare, flipper',
    '{mang|đội|vác|có|cái} mai, mai cứng, chạy {thi|đua} với thỏ; chậm chạp',
  ],
  [
    'snail',
    '{house|home} on {its|his|her|your|my|their} back, {slime|slimy|silvery} trail, trail of slime; shell, slow',
    '{cõng|mang|vác|đeo} {cả|} {ngôi|căn|cái|} nhà {trên lưng|đi}; chậm chạp',
  ],
  [
    'snake',
    'hiss, sss, ssss, forked tongue; slither, no legs, legless, fang',
    'phì phì; không {có|} chân, trườn, lè lưỡi, nọc độc',
  ],
  ['chameleon', '{change|changing} {colour|color}, {colour|color} changing;', 'đổi màu;'],
  ['crocodile', 'in a while, see you later; snap, jaws, swamp, scaly', ';'],
  [
    'unicorn',
    '{one|single|magic|magical|sparkly|spiral|golden|glittery|rainbow} horn, horn on {its|his|her|your|my} {head|forehead}; horn, rainbow mane, hooves, gallop',
    'một {cái|chiếc|} sừng; sừng, bờm cầu vồng',
  ],
  [
    'dragon',
    '; {breathe|breathing|breath} fire, fire {breathing|breath}, scale, scaly, wing, winged, hoard',
    '; {phun|khạc} lửa, vảy, có cánh',
  ],
  [
    't-rex',
    '{tiny|little|short|stubby} arms; roar, prehistoric, extinct, jurassic',
    '{tay|hai tay} ngắn; tuyệt chủng, tiền sử',
  ],
]);

const BIRDS = family('bird', [
  ['duck', 'quack; waddle, webbed feet, pond', 'cạp cạp, quạc quạc, quác quác, cạc cạc; lạch bạch'],
  ['chicken', 'cluck, bawk; lay egg, cross the road, coop', 'cục tác, cục ta; đẻ trứng'],
  ['rooster', 'cock a doodle {doo|do}; crow at dawn, wake {up|} the farm', 'ò ó o, gáy; mào'],
  ['chick', 'cheep; just hatched, yellow', 'chiếp chiếp, chíp chíp;'],
  [
    'owl',
    'hoot, twit twoo, hoo hoo; wise, at night, nocturnal, big eye, all night',
    '; {thức|săn mồi ban} đêm, mắt to',
  ],
  [
    'penguin',
    'tuxedo, {slide|sliding} on {its|his|her|your|my} {belly|tummy}; waddle, flightless, {cant|cannot} fly, antarctica, south pole, black and white, ice, flipper',
    '; không {biết|thể} bay, nam cực, lạch bạch, trượt bằng bụng',
  ],
  ['goose', 'honk;', ';'],
  ['turkey', 'gobble gobble; thanksgiving', ';'],
  [
    'parrot',
    'polly, {repeat|copy} {what|everything}; talk, colourful, colorful, cracker',
    '{nhại|bắt chước} {tiếng|giọng}, nói tiếng người; biết nói',
  ],
  ['flamingo', '{stand|standing} on one leg; pink, long leg', 'đứng một chân; hồng'],
  [
    'ostrich',
    'head in the sand, {biggest|largest} bird; {cant|cannot} fly, long leg, long neck',
    '{vùi|rúc} đầu {vào|xuống} cát;',
  ],
  ['peacock', '{fan|fancy} tail, tail like a fan; tail feather', 'xòe đuôi;'],
  ['phoenix', 'from {the|its|his|her} ashes;', 'từ {đống|} tro tàn;'],
  ['crow', 'caw;', 'quạ quạ;'],
]);

const SMALL_AND_WET = family('beetle fish monster', [
  [
    'bee',
    '{make|making} honey, bzz, bzzz, live in a {hive|beehive}; flower, buzz, sting, stinger, hive, pollen, nectar, yellow and black, black and yellow, stripy',
    '{làm|hút|lấy} mật; vo ve, đốt, chích, phấn hoa',
  ],
  [
    'spider',
    '{spin|weave} {a|} web, eight {legs|legged}, 8 {legs|legged}, itsy bitsy, incy wincy; web',
    '{giăng|nhả|chăng} tơ; {tám|8} chân',
  ],
  ['mosquito', '; {suck|drink} {your|} blood, bloodsucking, whine, itchy, buzz', '; hút máu, vo ve'],
  [
    'firefly',
    '{glowing|light up} {bottom|butt|bum|tail}; glow, light up',
    '{đít|đuôi|bụng} phát sáng; phát sáng, lập lòe',
  ],
  ['ladybug', 'red with black {spot|dot}; red, spot, spotted', '; chấm {đen|bi}, cánh đỏ'],
  ['butterfly', 'used to be a caterpillar, out of {a|its|her|his|your} {cocoon|chrysalis};', 'chui ra {từ|khỏi} kén;'],
  ['ant', '; colony, anthill, times {its|his|her|your} {own|} weight, picnic', 'tha mồi;'],
  [
    'octopus',
    '{eight|8} {arms|tentacles|armed}; tentacle, ink, sucker',
    '{tám|8} {cái|} {tay|xúc tu|vòi|tua}; xúc tu, phun mực',
  ],
  ['crab', '{walk|scuttle|go} sideways; sideways, pincer, claw, pinch', '{bò|đi} ngang, tám cẳng; hai càng'],
  ['shark', 'dorsal fin, rows of teeth; fin, {sharp|big} teeth, jaws', '; vây, răng {nhọn|sắc}'],
  [
    'whale',
    'blowhole, {biggest|largest} {animal|creature|mammal}; spout',
    '{to|lớn} nhất {đại dương|thế giới|biển}; phun nước',
  ],
  ['pufferfish', '{puff|blow} up;', 'phồng {lên|to};'],
  ['clownfish', 'orange {and|with} white; anemone', ';'],
]);

const PEOPLE = family('man woman boy girl grandfather grandmother monster', [
  [
    'pirate',
    'arr, arrr, arrrr, argh matey, yarr, yarrr, ahoy, matey, peg leg, shiver me timbers, yo ho, avast, me hearties, walk the plank, landlubber, scurvy; yer, ye, hoist, sail, rum, x marks the spot, eye patch, eyepatch, hook, wooden leg, cutlass, parrot on, plunder, booty, seven seas, doubloon',
    'tay móc; chột, bịt {một|} mắt, chân gỗ, kho báu, vẹt trên vai',
  ],
  [
    'santa',
    'ho ho ho, down {the|} chimney, naughty {or|and} nice; december, christmas, deliver, elves, milk and cookies, good children, sleigh, north pole, jolly, red {suit|coat}, white beard, reindeer, chimney, present, christmas eve, sack, in red',
    'ống khói; râu {trắng|bạc}, {đồ|áo} đỏ, giáng sinh, noel, tuần lộc, phát quà, bắc cực',
  ],
  [
    'witch',
    'cackle, {on|ride|riding|fly} {a|her|your|my} {broom|broomstick}; broomstick, broom, pointy hat, cauldron, wart, black cat, brew, hex',
    'cưỡi chổi; {mũ|nón} {nhọn|chóp nhọn}, vạc, mũi khoằm',
  ],
  [
    'wizard',
    'abracadabra, you shall not pass; {cast|casting} spell, spellbook, {long|white|grey} beard, staff, robe, pointy hat, wand',
    'úm ba la; {làm|niệm|hóa} {phép|chú}, râu dài, {gậy|đũa} phép, áo choàng',
  ],
  [
    'astronaut',
    'space suit, spacesuit, one small step, houston, spacewalk, {first|} {man|woman|person} on the moon; nasa, oxygen, helmet, moon landing',
    '{đồ|áo} {phi hành|vũ trụ|du hành}, đặt chân lên mặt trăng; đồ bảo hộ, lên mặt trăng, cắm cờ, bình {ô xy|oxy}',
  ],
  [
    'ninja',
    'ninjutsu; shuriken, throwing star, {all|dressed} in black, shadow, stealthy, stealth, smoke bomb, silent, masked',
    '; phi tiêu, {đồ|áo} đen, bịt mặt',
  ],
  [
    'knight',
    'shining {armour|armor}, round table, suit of {armour|armor}; {armour|armor}, steed, joust, lance, sword and shield, chivalry',
    'bàn tròn; {áo|mặc} giáp, giáp sắt, cưỡi ngựa, cầm {kiếm|gươm}',
  ],
  [
    'cowboy',
    'yeehaw, yee haw, howdy, lasso; spur, saloon, wild west, ten gallon, six shooter, pardner',
    'quăng dây; viễn tây, mũ rộng vành',
  ],
  ['viking', 'horned helmet, longship, longboat, valhalla; norse, fjord, axe', '{mũ|nón} {có|} sừng;'],
  ['mermaid', '{fish|fishy} tail, tail instead of legs, half fish; seashell bra', 'đuôi cá, nửa cá;'],
  [
    'fairy',
    '{under|beneath} {the|your|their|} pillow, tooth collector; wing, tutu, {baby|milk|lost} teeth, pixie dust, wand, grant wish',
    '; đôi cánh, {đũa|gậy} thần, ban điều ước',
  ],
  ['firefighter', '{put|putting} out {the|} fire; hose, fire station, siren', '{dập|chữa} {lửa|cháy}; vòi rồng'],
  ['chef', '{tall|big} white hat; apron, recipe, ingredient, michelin, restaurant', '; tạp dề, nấu ăn, nguyên liệu'],
  ['doctor', '; stethoscope, white coat, patient', '{khám|chữa} bệnh; ống nghe, áo blouse'],
  ['mail-carrier', '{deliver|delivering} {the|} {mail|post}; mailbag, letter', '{đưa|phát} thư;'],
  ['detective', 'elementary my dear; magnifying glass, clue, solve, trench coat', 'phá án; kính lúp, manh mối'],
  ['superhero', 'secret identity; cape, mask, superpower, save the {day|city}', '; áo choàng, siêu năng lực'],
  ['clown', '; red nose, {big|giant|floppy} shoe, circus, juggle, face paint', '; mũi đỏ, rạp xiếc, tung hứng'],
  ['king', '; throne, crown, royal subject, rule the', '; ngai vàng, vương miện, trị vì'],
  [
    'vampire',
    '{drink|suck} {your|} blood, sleep in a coffin, no reflection; fang, coffin, garlic, cape, sunlight, transylvania, bloodsucker',
    'ngủ trong quan tài; hút máu, răng nanh, sợ {tỏi|nắng|ánh nắng}',
  ],
  [
    'mummy',
    '{wrapped|covered|wound} {up|} in {bandage|linen|toilet paper}, bandaged, sarcophagus; bandage, tomb',
    'quấn {đầy|kín|} {băng|vải}; lăng mộ',
  ],
  [
    'zombie',
    'braaains, braains, {eat|want|hungry for|after} {your|my|} brain, {walking|living} dead, risen from the grave; brain, shamble, groan, rotting',
    'ăn não, đội mồ; lảo đảo',
  ],
  [
    'ghost',
    '{say|go|shout|yell} boo, {through|thru} {the|} walls, {white|bed} sheet; boo, haunt, see through, afterlife',
    'xuyên tường; lơ lửng, hù, trong suốt',
  ],
  ['skeleton', '{all|only|just|nothing but|made of|bag of} bones; rattle, bony', '{toàn|chỉ còn|chỉ có} xương;'],
  ['werewolf', '; full moon, howl, turn hairy', '; trăng tròn, hóa sói'],
  [
    'robot',
    'beep boop, bleep bloop, does not compute; beep, made of metal, circuit, battery, bolt, recharge, metal, antenna',
    'bíp bíp, chạy bằng pin; bằng {sắt|kim loại}, sạc pin',
  ],
  [
    'alien',
    'take me to your leader, phone home, from {another planet|outer space|mars}; antennae, flying saucer, crash land, earthling, home planet',
    '{đến|tới} từ {hành tinh khác|sao hỏa}; đĩa bay',
  ],
  [
    'snowman',
    'carrot {for a|} nose, made {out|} of snow, coal {for|} eye, stick arm; melt',
    'mũi {bằng|} cà rốt, {đắp|làm|nặn} bằng tuyết; tan chảy',
  ],
  ['genie', '{three|3} wishes, live in a lamp;', '{ba|3} điều ước;'],
]);

const DINOSAURS = family('t-rex', [
  ['triceratops', '{three|3} {horn|horned};', '{ba|3} {cái|} sừng;'],
  ['brontosaurus', 'long {neck|necked};', 'cổ {thật|rất} dài;'],
  ['stegosaurus', '{plate|spike} {on|down|along} {its|his|her} back;', 'gai trên lưng;'],
]);

export const PORTRAITS: readonly Portrait[] = [...BEASTS, ...BIRDS, ...SMALL_AND_WET, ...PEOPLE, ...DINOSAURS];

/** Words that stand for whoever is then described. After the semicolon are those that often mean nobody. */
export const SOMEBODY: Pick<Portrait, 'en' | 'vi'> = {
  en: 'animal, critter, mammal, reptile, rodent, marsupial, amphibian, little {guy|fella|fellow|dude}; thing, one, ones, someone, somebody, something, fellow, fella, chap, folk',
  vi: 'con vật, loài vật, động vật, con gì, con thú, loài thú; người, kẻ, thứ, bạn gì, cái con, mấy con, những con, con',
};
