import { type Label, table } from './table.ts';

/** The values of the choices that a maker is shown, and the ways of getting about. */
const CHOICES = table(`
  patrol | Walks | Đi bộ
  wheels | On its own wheels | Bằng bánh xe
  saddle | With a rider | Có người lái
  kart | In a kart | Ngồi xe kart
  feet | On foot | Chạy bộ
  air | In the air | Bay lượn
  ramp | Jump | Bật nhảy
  oil | Skid | Trượt bánh
  boost | Boost | Tăng tốc
  rapid | Rapid fire | Bắn nhanh
  long | Long range | Bắn xa
  splash | Splash | Nổ lan
  slow | Slowing | Làm chậm
  mixed | A bit of everything | Đủ loại
  plain | Ordinary | Bình thường
  fast | Fast | Chạy nhanh
  armoured | Armoured | Mặc giáp
  swarming | A swarm | Cả bầy
  hop | Hops | Nhảy
  fly | Flies | Bay
  swoop | Swoops | Sà xuống
  swim | Swims | Bơi
  rush, charge | Charges | Lao tới
  dangle | Dangles | Đu dây
  everything | Everything | Tất cả
  pickups | Only the pickups | Chỉ vật phẩm
  nothing | Nothing | Không cần
  hunter | Follows | Bám đuôi
  ambusher | Cuts you off | Chặn đầu
  wanderer | Roams | Lang thang
  shy | Shy | Nhút nhát
  bite | Snaps | Đớp
  haunt | Haunts | Ám theo
  still | Stays put | Đứng yên
  chase | Chases | Đuổi theo
  pounce | Pounces | Nhảy vồ
  burrow | Burrows | Đào đất
  guard | Blocks | Đỡ đòn
  snipe | Snipes | Bắn tỉa
  burst | Bursts | Bùng nổ
  walking | Walks | Đi bộ
  hopping | Hops | Nhảy
  flying | Flies | Bay
  plummet | Straight down | Rơi thẳng
  flutter | Flutters | Chao lượn
  aimed | At the hero | Nhắm vào nhân vật
  drifter | Straight | Bay thẳng
  tumbler | Tumbles | Lăn lộn
  weaver | Weaves | Lượn sóng
  looper | Loops | Nhào vòng
  diver | Dives | Bổ nhào
  gunship | Hovers | Lơ lửng
  marcher | Marches | Hành quân
  root | Root | Củ
  leafy | Leaves | Rau lá
  bush | Bush | Bụi
  stalk | Stalk | Thân cao
  tree | Tree | Cây to
  seed | Seeds | Hạt giống
  crop | Crops | Hoa màu
  poultry | Poultry | Gia cầm
  gold | Gold | Vàng
  vigour | A heart | Thêm tim
  fury | Faster attacks | Đánh nhanh hơn
`);

export function choiceLabel(value: string): Label | undefined {
  return CHOICES.get(value);
}
