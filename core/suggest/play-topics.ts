import { PLACES } from '../../assets-gen/look.ts';
import type { Form } from '../kinds/action/brief.ts';
import type { Idea } from '../kinds/platformer/brief.ts';
import type { ComponentName } from '../schema/components.ts';
import type { Game } from '../schema/game.ts';
import type { Ability, Palette, Season } from '../schema/vocabulary.ts';
import { countLevels, heroAbilities } from '../summary.ts';
import { ALLOWED } from './choices.ts';
import { PLACE_WORDS, SNACKS } from './phrases.ts';
import { became, changed, type Proposal, propose, type Said, strangers, type Topic } from './proposal.ts';

type Table<Key extends string> = Partial<Record<Key, Said>>;

const SEASONS: Table<Season> = {
  spring: ['tulip', 'Make it spring', 'Đổi sang mùa xuân'],
  summer: ['sun', 'Make it summer', 'Đổi sang mùa hè'],
  autumn: ['maple-leaf', 'Make it autumn', 'Đổi sang mùa thu'],
  winter: ['snowflake', 'Make it winter', 'Đổi sang mùa đông'],
};
const PALETTES: Table<Palette> = {
  night: ['moon', 'Make it night', 'Chuyển sang ban đêm'],
  sunset: ['sun', 'Set it at sunset', 'Chuyển sang hoàng hôn'],
  neon: ['lightning', 'Use neon colours', 'Dùng màu neon'],
};
const ABILITIES: Table<Ability> = {
  'double-jump': ['feather', 'Add a double jump', 'Thêm nhảy đôi'],
  'wall-jump': ['brick', 'Add a wall jump', 'Thêm bật tường'],
  dash: ['lightning', 'Add a dash', 'Thêm lướt'],
  glide: ['umbrella', 'Let me glide', 'Cho tôi bay lượn'],
  sword: ['sword', 'Give me a sword', 'Cho tôi cây kiếm'],
  shield: ['shield', 'Give me a shield', 'Cho tôi cái khiên'],
  bomb: ['bomb', 'Give me bombs', 'Cho tôi ném bom'],
};
const IDEAS: Table<Idea> = {
  lifts: ['cloud', 'Add moving platforms', 'Thêm bục di chuyển'],
  ladders: ['ladder', 'Add ladders', 'Thêm thang'],
  ice: ['snowflake', 'Add slippery ice', 'Thêm băng trơn'],
  keys: ['key', 'Add locked doors', 'Thêm cửa khóa'],
  flood: ['flame', 'Add rising lava', 'Thêm dung nham dâng'],
  chase: ['rock', 'Add a rolling boulder', 'Thêm tảng đá lăn'],
};
const FORMS: Table<Form> = {
  upward: ['rocket', 'Make it vertical', 'Đổi sang màn hình dọc'],
  sideways: ['airplane', 'Make it side scrolling', 'Đổi sang màn hình ngang'],
  arena: ['trophy', 'Make it one arena', 'Chỉ một đấu trường'],
  rooms: ['door', 'Let me explore rooms', 'Khám phá các phòng'],
  flap: ['bird', 'Make it flappy', 'Đổi sang kiểu flappy'],
  run: ['kangaroo', 'Run and jump instead', 'Đổi sang chạy nhảy'],
  pong: ['ping-pong-paddle', 'Make it pong', 'Đổi sang pong'],
  bricks: ['brick', 'Back to bricks', 'Đổi sang phá gạch'],
};

/** What can be said of a game in which someone has this component. */
const NUMBERS: readonly (readonly [ComponentName, parameter: string, Said])[] = [
  ['jump', 'heightTiles', ['kangaroo', 'Jump higher', 'Nhảy cao hơn']],
  ['calendar', 'daySeconds', ['sun', 'Make the days longer', 'Cho ngày dài hơn']],
  ['calendar', 'rainPercent', ['rain-cloud', 'More rain', 'Mưa nhiều hơn']],
  ['onslaught', 'seconds', ['hourglass', 'A shorter run', 'Trận ngắn hơn']],
];

function fromTable<Key extends string>(
  table: Table<Key>,
  fits: (key: Key) => boolean,
  isDone: (key: Key) => Proposal['isDone'],
): Proposal[] {
  return (Object.entries(table) as [Key, Said][]).flatMap(([key, said]) =>
    fits(key) ? propose(...said, isDone(key)) : [],
  );
}

export const LOOK_TOPICS = {
  season: ({ look }) =>
    fromTable(
      SEASONS,
      (season) => season !== look.season,
      (season) => became('season', season),
    ),
  palette: ({ look }) =>
    fromTable(
      PALETTES,
      (palette) => palette !== look.palette,
      (palette) => became('palette', palette),
    ),
  place: ({ look }) =>
    PLACES.filter((place) => place !== look.place).map((place) => {
      const { emblem, to } = PLACE_WORDS[place];
      return propose(emblem, `Move it ${to.en}`, `Dời ${to.vi}`, became('place', place));
    }),
} satisfies Record<string, Topic>;

const shoots = (game: Game): boolean => heroAbilities(game).includes('shoot');

export const PLAY_TOPICS = {
  ability: (game) =>
    fromTable(
      ABILITIES,
      // A weapon is no use where there is nobody to fight.
      (ability) =>
        ALLOWED[game.kind].abilities.includes(ability) &&
        !heroAbilities(game).includes(ability) &&
        (!['sword', 'shield', 'bomb'].includes(ability) || game.cast.some(({ role }) => role === 'enemy')),
      (ability) => became(`abilities.${ability}`, 'on'),
    ),
  idea: ({ kind, levels }) =>
    fromTable(
      IDEAS,
      (idea) => ALLOWED[kind].ideas.includes(idea) && !levels.some((level) => level.idea === idea),
      (idea) => changed(`ideas.${idea}`),
    ),
  form: (game) =>
    fromTable(
      FORMS,
      (form) => ALLOWED[game.kind].forms.includes(form) && form !== game.form,
      (form) => became('form', form),
    ),
  number: ({ cast }) =>
    NUMBERS.flatMap(([component, parameter, said]) => {
      const owner = cast.find(
        ({ role, components }) => (role === 'hero' || role === 'fixture') && components[component],
      );
      return owner ? propose(...said, changed(`cast.${owner.id}.${component}.${parameter}`)) : [];
    }),
  shot: (game) =>
    strangers(game, shoots(game) ? SNACKS : []).map(({ art, many, vi }) =>
      propose(art, `Shoot ${many}`, `Bắn ra ${vi}`, changed('shot')),
    ),
  fireRate: (game) => (shoots(game) ? [propose('comet', 'Shoot faster', 'Bắn nhanh hơn', changed('cast.hero'))] : []),
  difficulty: ({ difficulty }) => [
    difficulty > 2
      ? propose('feather', 'Make it easier', 'Cho dễ hơn', became('difficulty', difficulty - 1))
      : propose('flame', 'Make it harder', 'Cho khó hơn', became('difficulty', difficulty + 1)),
  ],
  length: (game) => {
    const count = countLevels(game);
    if (count >= ALLOWED[game.kind].mostLevels) return [];
    const isDone = became('levels', count + 1);
    return game.cast.some(({ components }) => components.ledger)
      ? [propose('maple-leaf', 'One more season', 'Thêm một mùa', isDone)]
      : [propose('treasure-map', 'One more level', 'Thêm một màn', isDone)];
  },
} satisfies Record<string, Topic>;
