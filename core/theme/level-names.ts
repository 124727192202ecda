import { Idea } from '../kinds/platformer/brief.ts';
import type { Language, Place } from '../schema/vocabulary.ts';
import { PLACE_WORDS } from './scene.ts';

type Lists = readonly [en: string, vi: string];

/** Six spots in each place, from the way in to the heart of it. None names a season, which the maker can change. */
const SPOTS: Record<Place, Lists> = {
  meadow: ['Fields, Lane, Orchard, Hill, Hollow, Pasture', 'Cánh đồng, Lối mòn, Khu vườn, Ngọn đồi, Thung lũng, Bờ đê'],
  forest: ['Trail, Glade, Grove, Thicket, Hollow, Wood', 'Bìa rừng, Lối rêu, Rặng thông, Trảng cỏ, Rừng sồi, Rừng già'],
  jungle: ['Trail, Vines, Canopy, Ruins, Gorge, Temple', 'Lối mòn, Rặng tre, Tán rừng, Phế tích, Khe núi, Ngôi đền'],
  desert: ['Dunes, Trail, Canyon, Oasis, Mesa, Tomb', 'Đồi cát, Lối mòn, Hẻm núi, Ốc đảo, Bãi đá, Lăng mộ'],
  beach: ['Shore, Bay, Pier, Cove, Cliffs, Island', 'Bờ cát, Hàng dừa, Cầu tàu, Ghềnh đá, Làng chài, Hòn đảo'],
  underwater: [
    'Shallows, Reef, Kelp, Wreck, Grotto, Trench',
    'Bãi sò, Rạn san hô, Rừng rong, Xác tàu, Hang biển, Vực sâu',
  ],
  mountain: ['Foothills, Slope, Pass, Crags, Ridge, Peak', 'Chân núi, Con dốc, Đường đèo, Vách đá, Sườn núi, Đỉnh núi'],
  cave: ['Tunnel, Grotto, Mine, Chamber, Chasm, Cavern', 'Cửa hang, Đường hầm, Khu mỏ, Vòm đá, Khe sâu, Lòng hang'],
  volcano: ['Slope, Cinders, Ridge, Furnace, Rim, Crater', 'Chân núi, Đồng tro, Sườn núi, Bãi đá, Khe nứt, Miệng núi'],
  castle: [
    'Courtyard, Hall, Gate, Dungeon, Ramparts, Tower',
    'Sân thành, Đại sảnh, Cổng thành, Hầm ngục, Tường thành, Tòa tháp',
  ],
  graveyard: ['Path, Stones, Gate, Hollow, Chapel, Crypt', 'Lối mòn, Bãi bia, Rặng liễu, Đồi quạ, Miếu cổ, Hầm mộ'],
  city: ['Street, Alley, Market, Rooftops, Station, Tower', 'Con phố, Ngõ nhỏ, Khu chợ, Mái nhà, Nhà ga, Tòa tháp'],
  sky: ['Clouds, Isles, Bridge, Skyway, Rainbow, Palace', 'Tầng mây, Đảo mây, Cầu mây, Đường mây, Cầu vồng, Cung mây'],
  space: [
    'Moon, Crater, Comet, Station, Nebula, Planet',
    'Bệ phóng, Cung trăng, Sao chổi, Trạm sao, Tinh vân, Hành tinh',
  ],
  sweets: [
    'Sprinkles, Wafers, Toffee, Gumdrops, Fudge, Cake',
    'Phố kẹo, Đồi kem, Cầu bánh, Vườn kẹo, Lò bánh, Tháp bánh',
  ],
  house: [
    'Hallway, Kitchen, Playroom, Cellar, Landing, Attic',
    'Hành lang, Gian bếp, Phòng khách, Tầng hầm, Phòng ngủ, Gác mái',
  ],
};

/** Two ways to say each idea: the second is for when the spots come round again. */
const EPITHETS: Record<Idea | 'plain', Lists> = {
  plain: ['Quiet, Gentle', 'yên ả, êm đềm'],
  leaps: ['Leapfrog, Hopscotch', 'gập ghềnh, cách trở'],
  heights: ['Towering, Dizzy', 'cao vút, chót vót'],
  springs: ['Bouncy, Springy', 'nhún nhảy, lò xo'],
  lifts: ['Drifting, Shifting', 'bồng bềnh, đung đưa'],
  crumbles: ['Crumbling, Shaky', 'lung lay, sụt lở'],
  ladders: ["Climber's, Ladder", 'leo trèo, bắc thang'],
  water: ['Splashy, Sunken', 'ngập nước, bì bõm'],
  wind: ['Windy, Gusty', 'lộng gió, gió cuốn'],
  ice: ['Slippery, Icy', 'trơn trượt, đóng băng'],
  conveyors: ['Clockwork, Whirring', 'băng chuyền, máy móc'],
  keys: ['The Locked, Keyhole', 'khóa kín, then cài'],
  switches: ['Puzzling, Push-Button', 'bí hiểm, nút bấm'],
  flood: ['Molten, Scorching', 'sôi sục, nóng bỏng'],
  chase: ['Rumbling, Boulder', 'đá lăn, ầm ầm'],
  darkness: ['Shadowy, Pitch-Black', 'tối om, mịt mù'],
};

/**
 * Names a level for where it is and what it is built around: an `Idea`, `plain` or `boss`. Each index has its own
 * spot and wording, so no two levels of a game share a name.
 */
export function levelName(
  { place, language }: { place: Place; language: Language },
  idea: string,
  index: number,
): string {
  const [noun, , , viNoun] = PLACE_WORDS[place];
  if (idea === 'boss') return language === 'en' ? `${noun} Showdown` : `Đại chiến ${viNoun}`;
  const wordsOf = ([en, vi]: Lists): string[] => (language === 'en' ? en : vi).split(', ');
  const spots = wordsOf(SPOTS[place]);
  const spot = spots[index % spots.length];
  const epithet = wordsOf(EPITHETS[Idea.safeParse(idea).data ?? 'plain'])[Math.floor(index / spots.length)];
  return language === 'en' ? `${epithet} ${spot}` : `${spot} ${epithet}`;
}
