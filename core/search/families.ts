import { findThing, THINGS } from '../../assets-gen/sprites/catalogue.ts';
import { BIRDS } from '../../assets-gen/sprites/tables/birds.ts';
import { BUGS } from '../../assets-gen/sprites/tables/bugs.ts';
import { PRODUCE } from '../../assets-gen/sprites/tables/produce.ts';
import { TREATS } from '../../assets-gen/sprites/tables/treats.ts';
import type { Category, Thing } from '../../assets-gen/sprites/types.ts';
import { once } from '../understand/once.ts';
import type { Bilingual } from '../understand/sense.ts';

/** The words for a group of pictures, as the phrasebook lists phrases. */
export interface Family extends Bilingual {
  members: string[];
}

const ids = (list: string): string[] => list.trim().split(/\s+/);
const idsOf = (things: readonly Thing[]): string[] => things.map(({ id }) => id);
const inCategory = (...wanted: Category[]): string[] =>
  idsOf(THINGS.filter((thing) => wanted.includes(thing.category)));
const family = (en: string, vi: string, ...members: string[][]): Family => ({ en, vi, members: members.flat() });

const FISH =
  ids(`fish tropical-fish pufferfish shark goldfish clownfish piranha swordfish hammerhead anglerfish seahorse
  stingray eel blobfish salmon tuna koi catfish megalodon`);
const WHALES = ids('whale orca narwhal beluga');
const DINOSAURS = ids(`brontosaurus t-rex raptor triceratops stegosaurus pterodactyl ankylosaurus spinosaurus plesiosaur
  parasaurolophus mosasaurus`);
const BIG_CATS = ids('lion tiger leopard panther lynx sabre-tooth-tiger cheetah cougar snow-leopard');
const DOGS = ids(
  `dog poodle labrador corgi pug dalmatian dachshund husky german-shepherd collie chihuahua bulldog shiba`,
);
const SNAKES = ids('snake cobra rattlesnake');
const FRUIT = ids(`grape melon watermelon orange lemon lime banana pineapple mango apple pear peach cherry strawberry
  blueberry kiwi coconut raspberry blackberry plum dragon-fruit durian jackfruit rambutan lychee longan mangosteen papaya
  starfruit grapefruit pomegranate apricot fig guava raisin`);
const NUTS = ids('peanut chestnut acorn almond walnut');

/** What people call a thing whose name they have forgotten. The catalogue's categories and tables, and finer groups. */
export const FAMILIES: readonly Family[] = [
  family('animal, creature, critter, beast', 'con vật, động vật, con thú, thú', inCategory('animal')),
  family('person, people, human', 'người, con người', inCategory('person')),
  family('monster', 'quái vật, yêu quái, quái', inCategory('monster')),
  family('machine', 'máy, máy móc, cỗ máy', inCategory('machine', 'vehicle')),
  family('vehicle', 'xe, xe cộ, phương tiện', inCategory('vehicle')),
  family('food, snack, meal', 'đồ ăn, thức ăn, món ăn', inCategory('food')),
  family('plant', 'cây, cây cối, thực vật', inCategory('plant')),
  family('treasure, loot', 'kho báu, châu báu', inCategory('treasure')),
  family('toy', 'đồ chơi', inCategory('toy')),
  family('furniture, household thing', 'đồ đạc, đồ gia dụng', inCategory('household')),
  family('clothes, clothing', 'quần áo', inCategory('clothing')),
  family('tool', 'dụng cụ, công cụ', inCategory('tool')),
  family('weapon', 'vũ khí', inCategory('weapon')),
  family('building', 'tòa nhà, công trình', inCategory('building')),
  family(
    'bird, birdie, fowl',
    'chim, chim chóc',
    idsOf(BIRDS),
    ids(`pigeon stork puffin toucan pelican seagull vulture hummingbird woodpecker kiwi-bird ostrich robin sparrow cardinal
      blue-jay canary kingfisher budgie cockatoo hawk emu heron`),
  ),
  family(
    'bug, insect, creepy crawly, minibeast',
    'côn trùng, sâu bọ, bọ',
    idsOf(BUGS),
    ids('wasp dragonfly firefly mantis centipede stag-beetle slug moth stick-insect flea termite'),
  ),
  family('fish', 'cá', FISH, WHALES, ['dolphin']),
  family('whale', 'cá voi', WHALES),
  family(
    '{sea|ocean|water} {creature|animal}, sea life',
    '{sinh vật|động vật|con vật} biển, hải sản',
    FISH,
    WHALES,
    ids(`dolphin seal turtle octopus jellyfish crab lobster shrimp squid oyster manatee starfish walrus hermit-crab
      sea-urchin`),
  ),
  family('dinosaur, dino', 'khủng long', DINOSAURS),
  family('reptile', 'bò sát', SNAKES, DINOSAURS, ids('crocodile turtle lizard chameleon iguana komodo-dragon')),
  family('amphibian', 'lưỡng cư, ếch nhái', ids('frog toad tadpole axolotl newt')),
  family('{big|wild} cat, feline', 'mèo rừng, thú dữ', BIG_CATS),
  family('dog, doggy, puppy, pup, hound', 'chó, cún', DOGS),
  family('pet', 'thú cưng', DOGS, ids('cat black-cat hamster rabbit guinea-pig goldfish budgie parrot gerbil ferret')),
  family('monkey, ape, primate', 'khỉ, vượn', ids('monkey gorilla orangutan chimpanzee lemur baboon')),
  family('bear', 'gấu', ids('bear polar-bear panda red-panda koala teddy-bear')),
  family(
    'rodent',
    'chuột, gặm nhấm',
    ids('mouse rat hamster squirrel beaver guinea-pig porcupine capybara gopher chipmunk chinchilla gerbil'),
  ),
  family(
    'farm animal, livestock',
    'gia súc, gia cầm, vật nuôi',
    ids('cow bull buffalo pig sheep ram goat horse donkey chicken rooster chick duck goose turkey'),
  ),
  family('undead', 'ma quỷ, thây ma', ids('ghost zombie skeleton vampire mummy banshee reaper flying-skull')),
  family('royal, royalty', 'hoàng gia', ids('king queen prince princess pharaoh')),
  family('magic user, sorcerer, mage', 'pháp sư', ids('wizard witch magician necromancer')),
  family(
    'aircraft, plane',
    'máy bay, phi cơ',
    ids('airplane small-plane biplane fighter-jet helicopter airship hang-glider'),
  ),
  family(
    'spacecraft, spaceship, space ship',
    'tàu vũ trụ, phi thuyền',
    ids('spaceship rocket ufo space-shuttle star-fighter mothership alien-ship space-cruiser'),
  ),
  family(
    'boat',
    'thuyền, tàu thuyền',
    ids('boat canoe speedboat ship pirate-ship raft yacht tugboat ferry cruise-ship submarine dragon-boat'),
  ),
  family(
    'car',
    'ô tô, xe hơi',
    ids('car taxi jeep police-car race-car rally-car hot-rod limousine convertible go-kart'),
  ),
  family('fruit', 'trái cây, hoa quả', FRUIT),
  family('berry', 'quả mọng', ids('strawberry blueberry raspberry blackberry')),
  family('nut', 'hạt', NUTS),
  family(
    'vegetable, veggie, veg',
    'rau, rau củ, củ',
    idsOf(PRODUCE).filter((id) => ![...FRUIT, ...NUTS].includes(id)),
  ),
  family('dessert, treat, pudding, sweet {thing|food}', 'đồ ngọt, bánh kẹo, bánh ngọt, bánh', idsOf(TREATS)),
  family(
    'flower',
    'hoa, bông hoa',
    ids('flower bouquet cherry-blossom lotus rose hibiscus sunflower tulip lavender marigold'),
  ),
  family('jewel, gem, gemstone', 'đá quý, ngọc', ids('gem pearl ruby emerald sapphire crystal')),
  family(
    '{musical|} instrument',
    'nhạc cụ, đàn',
    ids(`saxophone trumpet bugle accordion guitar piano violin banjo drum bongo maraca flute xylophone tambourine harp
      harmonica ukulele trombone tuba cymbal kazoo`),
  ),
];

/** The things of its category that are named after it, as a black cat is after a cat. */
export const sortsOf: (id: string) => string[] = once((id) => {
  const thing = findThing(id);
  const isSort = (other: Thing): boolean =>
    other.category === thing?.category && other.names.en[0].endsWith(` ${thing.names.en[0]}`);
  return idsOf(THINGS.filter(isSort));
});
