import type { Idea } from '../../kinds/platformer/brief.ts';
import type { Entry } from '../sense.ts';

const FOOTING = '{platform|floor|ledge|block|bridge|ground|tile|step}';
const VI_FOOTING = '{bục|bệ|sàn|bậc|cầu|nền|đường|gạch|ván}';
const NIGHT = { is: 'palette', palette: 'night' } as const;

const idea = (name: Idea, en: string, vi: string): Entry => ({ sense: { is: 'idea', idea: name }, en, vi });

/** What a level can be built around. */
export const IDEA_WORDS: readonly Entry[] = [
  idea('leaps', '{long|big|tricky} {jump|leap|gap}, wide gap', 'nhảy xa, hố rộng'),
  idea('heights', 'vertical {level|section|climb}, {high|tall} {climb|platform|ledge}', 'leo cao, bục cao'),
  idea(
    'lifts',
    `{moving|sliding|floating} ${FOOTING}, ${FOOTING} {that|which} {move|slide|go up and down|go back and forth}, elevator, lift`,
    `${VI_FOOTING} {di chuyển|di động|chuyển động|bay|trôi|biết đi|chạy|chạy qua chạy lại|lên xuống}, thang máy`,
  ),
  idea(
    'crumbles',
    `{crumbling|crumbly|collapsing|falling|breaking|breakable|disappearing|vanishing} ${FOOTING},
      ${FOOTING} {that|which|} {crumble|collapse|fall away|fall apart|disappear|vanish|give way}, ${FOOTING} {that|which} {fall|break}`,
    `${VI_FOOTING} {bị|dễ|tự|biết|thì|sẽ|cứ|} {sập|sụp|sụp đổ|vỡ|vỡ vụn|lở|biến mất}, {bục|bệ} rơi`,
  ),
  idea(
    'springs',
    'springs, springboard, trampoline, {bounce|jump|bouncy|spring|launch} {pad|platform}, bouncy {thing|mushroom}',
    'lò xo, {bạt|đệm|bục|sàn|tấm} {nhún|lò xo|nảy}',
  ),
  idea('ladders', 'ladder', 'thang, {cái|cầu|leo|trèo} thang, thang dây'),
  idea(
    'water',
    `water, pool, swimming pool, pool of water, {water|swimming} {level|section|part|bit|stage}, rivers, streams,
      ponds, lakes`,
    'nước, {hồ|bể} {bơi|nước}, vũng nước, bơi lội, màn {bơi|nước}, sông suối, ao hồ',
  ),
  { sense: { is: 'verb', frame: 'move' }, implies: { is: 'idea', idea: 'water' }, en: 'swim, swam', vi: 'bơi' },
  idea(
    'wind',
    'wind, windy, gust, gusty, gust of wind, updraft, updraught, breeze, air current',
    'gió, gió {thổi|mạnh|lớn|to}, {luồng|cơn|lộng} gió',
  ),
  idea(
    'ice',
    `{slippery|slippy} {ice|level|}, {slippery|slippy|ice|icy} ${FOOTING}, ice physics`,
    `{băng|mặt băng} {trơn|trơn trượt}, trơn trượt, ${VI_FOOTING} {trơn|trơn trượt|băng}, mặt băng`,
  ),
  { sense: { is: 'season', season: 'winter' }, implies: { is: 'idea', idea: 'ice' }, en: 'ice, icy', vi: 'băng' },
  idea('conveyors', '{conveyor|conveyer} {belt|}, treadmill, moving {walkway|belt}', 'băng {chuyền|tải|truyền}'),
  idea(
    'keys',
    `key, doors, gates, locked {door|gate}, {key|lock} and {door|lock|key|gate}, key {to|that|which|} {open|unlock} {the|a|} {door|gate|},
      key for, {unlock|unlocking|open|opening} {the|a|each|} {door|gate}`,
    'chìa khóa, chìa khóa {để|} mở {cửa|cổng|khóa}, chìa khóa {và|với} {cửa|cổng|ổ khóa}, {cửa|cổng} {bị|} khóa, mở {cửa|cổng|khóa}, cánh {cửa|cổng}',
  ),
  idea(
    'switches',
    'switch, lever, pressure plate, floor {button|switch}, {switch|lever|button} {to|that|which} {open|press|push|pull|flip}, {press|push|pull|flip|hit} {a|the|} {switch|lever}',
    '{bật|gạt|nhấn|bấm|đạp|} công tắc, cần gạt, nút bấm',
  ),
  idea(
    'flood',
    `rising {lava|magma}, {lava|magma} {that|which|is|keeps|that keeps|} {rise|rising|comes up|coming up|goes up}, lava flood, flood of lava, floor is lava`,
    '{dung nham|nham thạch} {đang|cứ|} {dâng|trào} {lên|cao|}',
  ),
  idea(
    'chase',
    `boulder, {rolling|runaway} {boulder|rock|stone}, boulder {chase|chasing|rolling|roll}, {rock|stone} {chase|chasing}, chased by a {giant|big|huge|} {rock|stone},
      chase {level|scene|sequence}`,
    '{tảng|hòn|cục|} đá {to|lớn|khổng lồ|} {đang|} {lăn|đuổi|rượt} {theo|đuổi|đuổi theo|}, màn rượt đuổi',
  ),
  idea(
    'darkness',
    'darkness, dark {level|stage|part|section|room|bit|area}, pitch {black|dark}, lights {out|off|go out}',
    'bóng tối, {màn|màn chơi|đoạn|chỗ|khu} tối, tối {om|đen|thui|mịt|đen như mực}',
  ),
  { sense: NIGHT, implies: { is: 'idea', idea: 'darkness' }, en: 'in the dark', vi: 'trong bóng tối' },
  { sense: NIGHT, implies: { is: 'idea', idea: 'darkness', faint: true }, en: 'dark', vi: 'tối, tối tăm' },
  {
    sense: { is: 'idea', idea: 'darkness', refuses: true },
    en: '{scared|afraid|frightened|terrified} of {the dark|darkness}',
    vi: 'sợ {bóng|} tối',
  },
];
