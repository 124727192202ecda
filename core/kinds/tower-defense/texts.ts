import type { Language } from '../../schema/vocabulary.ts';
import { arcadeTexts } from '../arcade/texts.ts';
import type { Shape } from './roads.ts';

const ENGLISH = {
  wave: 'Wave {0}',
  'next-wave': 'Next',
  tries: 'Lives {0}',
  'boss-next': 'Boss',
  'last-wave': 'Last wave!',
  'boss-wave': 'Here comes the boss!',
  overrun: 'Overrun! Try another plan',
  'too-dear': 'Not enough coins',
  'star-hearts': '{0}+ hearts',
  'star-no-leak': 'No leaks',
  'build.keys': 'Click beside the road to build, or use arrows and Space',
  'build.pad': 'Move beside the road and press A to build',
  'build.touch': 'Tap beside the road to build',
  'choose.keys': 'Click one, or ← → and Space',
  'choose.pad': '← → and A. B goes back',
  'choose.touch': 'Tap one to see its range, and again to build',
  'improve.keys': 'Click a tower, or press Space on it, to upgrade it',
  'improve.pad': 'Press A on a tower to upgrade it',
  'improve.touch': 'Tap a tower to upgrade it',
  gather: 'Move onto what they drop for extra coins',
  'gather.touch': 'Tap what they drop for extra coins',
  'hurry.keys': 'X calls the next wave early. V doubles the speed',
  'hurry.pad': 'X calls the next wave early. Y doubles the speed',
  'hurry.touch': 'Call the next wave early for extra coins',
  'meet-fast': 'Fast ones are next. Slow them down!',
  'meet-armoured': 'Armour is next. Long shots go through it',
  'meet-flying': 'Fliers are next. They leave the road, and bombs miss',
  'meet-swarming': 'A swarm is next. Splash it!',
  'meet-boss': 'The boss stuns towers near it. Spread them out',
  'job-rapid': '{0}: fires fast',
  'job-long': '{0}: fires far, through armour',
  'job-splash': '{0}: hits a crowd on the ground',
  'job-slow': '{0}: slows everyone near',
  upgrade: 'Upgrade {0}: hits harder and further',
  'top-rank': '{0} is at its best',
  sell: 'Sell {0}',
  clear: 'Clear away {0}',
};

const VIETNAMESE: typeof ENGLISH = {
  wave: 'Đợt {0}',
  'next-wave': 'Sắp tới',
  tries: 'Mạng {0}',
  'boss-next': 'Trùm',
  'last-wave': 'Đợt cuối!',
  'boss-wave': 'Trùm tới rồi!',
  overrun: 'Thất thủ! Thử cách khác nhé',
  'too-dear': 'Chưa đủ tiền',
  'star-hearts': '{0}+ tim',
  'star-no-leak': 'Kín cổng',
  'build.keys': 'Bấm cạnh đường để xây, hoặc dùng mũi tên và phím cách',
  'build.pad': 'Tới cạnh đường rồi nhấn A để xây',
  'build.touch': 'Chạm cạnh đường để xây',
  'choose.keys': 'Bấm một tháp, hoặc ← → và phím cách',
  'choose.pad': '← → rồi A. B để quay lại',
  'choose.touch': 'Chạm để xem tầm bắn, chạm nữa để xây',
  'improve.keys': 'Bấm vào tháp, hoặc nhấn phím cách, để nâng cấp',
  'improve.pad': 'Nhấn A ở tháp để nâng cấp',
  'improve.touch': 'Chạm vào tháp để nâng cấp',
  gather: 'Tới nhặt đồ rơi để có thêm tiền',
  'gather.touch': 'Chạm vào đồ rơi để có thêm tiền',
  'hurry.keys': 'X gọi đợt sau tới sớm. V tăng tốc gấp đôi',
  'hurry.pad': 'X gọi đợt sau tới sớm. Y tăng tốc gấp đôi',
  'hurry.touch': 'Gọi đợt sau tới sớm để có thêm tiền',
  'meet-fast': 'Sắp có quân chạy nhanh. Hãy làm chậm chúng!',
  'meet-armoured': 'Sắp có quân mặc giáp. Tháp bắn xa xuyên được',
  'meet-flying': 'Sắp có quân bay. Chúng đi tắt và né được bom',
  'meet-swarming': 'Sắp có cả bầy. Dùng tháp nổ lan!',
  'meet-boss': 'Trùm làm choáng tháp ở gần. Hãy xây rải ra',
  'job-rapid': '{0}: bắn nhanh',
  'job-long': '{0}: bắn xa, xuyên giáp',
  'job-splash': '{0}: nổ lan trên mặt đất',
  'job-slow': '{0}: làm chậm xung quanh',
  upgrade: 'Nâng cấp {0}: mạnh hơn, xa hơn',
  'top-rank': '{0} đã đạt cấp cao nhất',
  sell: 'Bán {0}',
  clear: 'Dọn {0}',
};

export const TOWER_DEFENSE_TEXTS = arcadeTexts(ENGLISH, VIETNAMESE);

const MAP_NAMES: Record<Shape, Record<Language, string>> = {
  winding: { en: 'The Winding Road', vi: 'Con đường quanh co' },
  fork: { en: 'The Fork', vi: 'Ngã rẽ' },
  switchback: { en: 'Hairpin Bends', vi: 'Khúc cua tay áo' },
  spiral: { en: 'The Spiral', vi: 'Vòng xoáy' },
  'two-gates': { en: 'Two Gates', vi: 'Hai ngả tấn công' },
};

/** `earlier` maps of the game have the same shape. */
export function mapName(language: Language, shape: Shape, earlier: number): string {
  return `${MAP_NAMES[shape][language]}${earlier > 0 ? ` ${earlier + 1}` : ''}`;
}

export const REMARKS = {
  en: {
    gloom: {
      about: 'enemies',
      message: 'There are too few enemies to fill the waves, so soot balls make up the rest.',
    },
    towers: { about: 'towers', message: 'This kind of game cannot do without towers, so some were chosen for it.' },
    counted: (name: string) => `${name} can be built as often as the coins allow, so that number was left out.`,
  },
  vi: {
    gloom: { about: 'kẻ địch', message: 'Không đủ kẻ địch cho các đợt, nên mình đã thêm mấy cục bồ hóng.' },
    towers: { about: 'tháp', message: 'Kiểu trò chơi này không thể thiếu tháp, nên mình đã chọn sẵn vài loại.' },
    counted: (name: string) => `Cứ đủ tiền là xây được ${name}, nên mình đã bỏ qua con số đó.`,
  },
};
