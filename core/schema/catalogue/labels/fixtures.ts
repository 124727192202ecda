import { type Label, table } from './table.ts';

/** The parts of levels, by their ids in the cast, or by `id.picture` where the picture makes it something else. */
const FIXTURES = table(`
  checkpoint | Checkpoint | Điểm lưu
  exit, gate, portal | Way out | Lối ra
  labyrinth | Maze | Mê cung
  feast | Field | Sân chơi
  energizer | Power pickup | Viên sức mạnh
  treat | Bonus fruit | Quả thưởng
  wormhole | Portal | Cổng dịch chuyển
  maze-gate | Gate | Cổng sắt
  berry | Berry | Quả mọng
  spring | Spring | Lò xo
  race, finish-line | Finish line | Vạch đích
  road-bend | Bend | Khúc cua
  road-boost | Boost arrows | Mũi tên tăng tốc
  road-ramp | Ramp | Bệ nhảy
  road-oil | Oil slick | Vũng dầu
  road-shield | Shield | Khiên
  road-magnet | Magnet | Nam châm
  road-heart | Heart | Tim
  keep | What is defended | Nơi cần bảo vệ
  inlet | Way in | Lối vào
  gloom | Soot ball | Cục bồ hóng
  lift | Moving platform | Bục di động
  crumble | Crumbling block | Khối đá vỡ
  medal | Star medal | Huy chương sao
  playfield | Board | Bàn chơi
  finish-arch | Finish line | Vạch đích
  holder | Basket | Giỏ hứng
  twinkle | Bonus star | Sao thưởng
  pebble | Rock | Hòn đá
  token-shield | Shield | Khiên
  token-magnet | Magnet | Nam châm
  token-slow | Slow motion | Chậm lại
  token-wide | Wider basket | Giỏ rộng
  token-double | Double score | Nhân đôi điểm
  token-heart | Heart | Tim
  signpost | Signpost | Biển chỉ đường
  hero-shot.rally-ball | Ball | Bóng
  hero-shot, enemy-shot | Shot | Đạn
  key | Key | Chìa khóa
  switch | Switch | Công tắc
  door | Door | Cửa
  rune-gate, shutter | Gate | Cổng sắt
  bridge | Bridge | Cây cầu
  crate, crates | Crate | Thùng gỗ
  lava | Lava | Dung nham
  boulder | Boulder | Tảng đá lăn
  lamp | Lamp | Cột đèn
  turret | Turret | Ụ súng
  siege | Storm cloud | Mây bão
  power-heart, heart, boost-heart | Extra heart | Tim hồi máu
  power-star | Power star | Sao sức mạnh
  power-magnet | Magnet | Nam châm
  pot | Pot | Hũ đất
  keg | Powder keg | Thùng thuốc nổ
  chest | Chest | Rương
  spike-trap | Spike trap | Bẫy chông
  blade | Saw blade | Lưỡi cưa
  hoop | Hoop | Vòng điểm
  boost-gun | Extra gun | Thêm nòng súng
  boost-spread | Spread shot | Đạn tỏa
  boost-homing | Seekers | Đạn đuổi
  boost-shield | Shield | Khiên
  boost-bomb | Bomb | Bom
  house | Farmhouse | Ngôi nhà
  stall | Seed shop | Quầy hạt giống
  bin | Selling bin | Thùng bán hàng
  bench | Workbench | Bàn chế tạo
  bed | Bed | Giường
  trough | Trough | Máng ăn
`);

export function fixtureLabel(id: string, picture?: string): Label | undefined {
  return FIXTURES.get(`${id}.${picture}`) ?? FIXTURES.get(id);
}
