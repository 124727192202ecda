import type { Language, Place } from '../schema/vocabulary.ts';

/** Twelve for each place, from the way in to the heart of it. None names a season, which the maker can change. */
const NAMES: Record<Place, Record<Language, string>> = {
  meadow: {
    en: 'Garden Gate, Clover Hill, Breezy Fields, Pebble Brook, Old Orchard, Windmill Way, Thistle Patch, Haystack Hop, Bramble Lane, Molehill Mile, Long Acre, Hilltop Oak',
    vi: 'Cổng vườn, Đồi cỏ ba lá, Cánh đồng gió, Suối sỏi, Vườn quả xưa, Cối xay gió, Bãi cỏ may, Đống rơm, Ngõ tầm xuân, Gò mối, Bờ đê dài, Cây đa đầu đồi',
  },
  forest: {
    en: "Forest Edge, Mossy Trail, Fern Hollow, Acorn Alley, Toadstool Ring, Whisper Wood, Fallen Giant, Tangled Roots, Owl's Lookout, Hidden Glade, Deep Thicket, The Oldest Tree",
    vi: 'Bìa rừng, Lối rêu, Hẻm dương xỉ, Ngõ hạt dẻ, Vòng nấm, Rừng thì thầm, Thân cây đổ, Rễ cây rối, Chòi cú, Trảng cỏ kín, Rừng sâu, Cây cổ thụ',
  },
  jungle: {
    en: 'Leafy Landing, Vine Street, Parrot Perch, Muddy Bend, Orchid Path, Rope Bridge, Misty Falls, High Canopy, Drum Valley, Mossy Ruins, Green Tangle, Lost Temple',
    vi: 'Bến lá, Lối dây leo, Cành vẹt đậu, Khúc quanh bùn, Đường hoa lan, Cầu treo, Thác sương, Tán rừng cao, Lũng trống, Phế tích rêu, Bụi rậm xanh, Đền thất lạc',
  },
  desert: {
    en: 'First Dune, Dusty Trail, Cactus Corner, Little Oasis, Mirage Mile, Caravan Road, Red Canyon, Shifting Sands, Dry Bones, Windy Mesa, Buried Gate, Great Pyramid',
    vi: 'Đụn cát đầu, Đường bụi, Góc xương rồng, Ốc đảo nhỏ, Ảo ảnh, Lối lạc đà, Hẻm núi đỏ, Cát chảy, Bãi xương khô, Đồi gió, Cổng vùi, Kim tự tháp',
  },
  beach: {
    en: "Sandy Toes, Shell Shore, Rock Pools, Palm Parade, Driftwood Bay, Old Pier, High Tide, Gull Cliffs, Sandcastle Row, Shipwreck Cove, Smugglers' Way, The Lighthouse",
    vi: 'Bờ cát, Bãi vỏ sò, Vũng đá, Hàng dừa, Vịnh gỗ trôi, Cầu tàu cũ, Triều lên, Vách hải âu, Lâu đài cát, Vũng tàu đắm, Lối bí mật, Ngọn hải đăng',
  },
  underwater: {
    en: 'The Shallows, Bubble Lane, Coral Garden, Kelp Forest, Pearl Beds, Swift Current, Sunken Ship, Urchin Alley, Blue Hole, Glowing Reef, Deep Trench, Sunken Palace',
    vi: 'Vùng nước nông, Ngõ bong bóng, Vườn san hô, Rừng rong, Bãi ngọc trai, Dòng nước xiết, Con tàu chìm, Hẻm cầu gai, Hố xanh, Rạn phát sáng, Vực thẳm, Thủy cung',
  },
  mountain: {
    en: "Base Camp, The Foothills, Pine Slope, Goat Track, Echo Valley, Loose Stones, Windy Ledge, Narrow Pass, Eagle's Rest, Cloud Line, Last Ridge, The Summit",
    vi: 'Trại chân núi, Đồi thấp, Dốc thông, Lối dê đi, Lũng tiếng vọng, Bãi đá lở, Mỏm gió, Đèo hẹp, Tổ đại bàng, Biển mây, Sống núi cuối, Đỉnh núi',
  },
  cave: {
    en: 'Cave Mouth, Drip Drop Hall, Glow-worm Way, Echo Chamber, Old Mine, Crystal Garden, Tight Squeeze, Hidden Lake, Stone Teeth, The Long Dark, Deep Down, Glittering Heart',
    vi: 'Cửa hang, Sảnh tí tách, Lối đom đóm, Vòm tiếng vọng, Mỏ cũ, Vườn pha lê, Khe hẹp, Hồ ngầm, Rừng thạch nhũ, Đường hầm tối, Đáy sâu, Lòng hang lấp lánh',
  },
  volcano: {
    en: 'Warm Welcome, Ash Fields, Cinder Path, Steam Vents, Ember Steps, Rumble Ridge, Lava Falls, Black Glass, Smoky Bridge, The Furnace, Crater Rim, Heart of Fire',
    vi: 'Chân núi ấm, Đồng tro, Lối than hồng, Khe hơi nước, Bậc lửa, Sườn núi rung, Thác dung nham, Bãi đá đen, Cầu khói, Lò lửa, Miệng núi, Trái tim lửa',
  },
  castle: {
    en: 'The Drawbridge, Courtyard, Banner Hall, Royal Kitchen, Winding Stairs, The Armoury, Secret Passage, The Dungeon, High Walls, Bell Tower, Treasure Vault, Throne Room',
    vi: 'Cầu treo, Sân thành, Sảnh cờ, Bếp hoàng gia, Thang xoắn, Kho áo giáp, Lối đi bí mật, Hầm ngục, Tường cao, Tháp chuông, Kho báu, Phòng ngai vàng',
  },
  graveyard: {
    en: 'Creaky Gate, Pumpkin Path, Crooked Stones, Foggy Hollow, Cobweb Corner, Lantern Walk, Rattle Row, Weeping Willow, Old Chapel, Raven Hill, The Crypt, Midnight Bell',
    vi: 'Cổng kẽo kẹt, Lối bí ngô, Bia đá nghiêng, Lũng sương, Góc mạng nhện, Đường đèn lồng, Ngõ lách cách, Cây liễu rủ, Miếu cổ, Đồi quạ, Hầm mộ, Chuông nửa đêm',
  },
  city: {
    en: 'Corner Shop, Main Street, Back Alley, Market Square, Rush Hour, Fire Escape, Rooftop Run, Building Site, Old Bridge, Billboard Row, Clock Tower, Top Floor',
    vi: 'Tiệm đầu ngõ, Phố chính, Hẻm nhỏ, Khu chợ, Giờ cao điểm, Thang thoát hiểm, Trên mái nhà, Công trường, Cây cầu cũ, Phố biển hiệu, Tháp đồng hồ, Tầng thượng',
  },
  sky: {
    en: 'Lift-off, Cotton Clouds, Kite Corner, Gentle Breeze, Rainbow Bridge, Feather Fall, Drifting Isles, Updraught, Thunder Row, Thin Air, Silver Lining, Cloud Nine',
    vi: 'Cất cánh, Mây bông, Góc thả diều, Làn gió nhẹ, Cầu vồng, Lông vũ rơi, Đảo trôi, Luồng gió lên, Phố sấm, Tầng trời cao, Viền mây bạc, Chín tầng mây',
  },
  space: {
    en: "Launch Pad, Moon Walk, Crater Hop, Stardust Trail, Comet Tail, Asteroid Belt, Ring Road, Lost Satellite, Purple Nebula, The Far Side, Wormhole, Galaxy's Edge",
    vi: 'Bệ phóng, Dạo cung trăng, Miệng hố, Lối bụi sao, Đuôi sao chổi, Bãi thiên thạch, Đường vành đai, Vệ tinh lạc, Tinh vân tím, Vùng khuất, Lỗ sâu, Rìa thiên hà',
  },
  sweets: {
    en: 'Sugar Street, Sprinkle Hill, Lollipop Lane, Jelly Bounce, Wafer Bridge, Cocoa River, Toffee Trap, Gumdrop Grove, Fudge Cliffs, Sherbet Falls, Layer Cake, Cherry on Top',
    vi: 'Phố đường, Đồi kẹo cốm, Ngõ kẹo mút, Thạch nhún nhảy, Cầu bánh xốp, Sông ca cao, Bẫy kẹo kéo, Vườn kẹo dẻo, Vách sô cô la, Thác si rô, Bánh nhiều tầng, Đỉnh anh đào',
  },
  house: {
    en: 'The Doormat, Long Hallway, Sofa Summit, Kitchen Table, The Pantry, Laundry Pile, Up the Stairs, Bath Time, Toy Box, Under the Bed, Top Shelf, The Attic',
    vi: 'Thảm cửa, Hành lang dài, Đỉnh ghế bành, Bàn bếp, Chạn bát, Đống quần áo, Lên cầu thang, Giờ tắm, Thùng đồ chơi, Gầm giường, Kệ trên cùng, Gác mái',
  },
};

export function levelNamesFor(place: Place, language: Language): string[] {
  return NAMES[place][language].split(', ');
}
