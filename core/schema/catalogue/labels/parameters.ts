import { type Label, table } from './table.ts';

interface Named {
  component: string;
  parameter: string;
}

/** By `component.parameter`, or by the parameter alone for any component that has no line of its own. */
const PARAMETERS = table(`
  speed | Speed | Tốc độ
  points | Health | Máu
  levelPacePercent | Pace of this level | Nhịp của màn này
  offerTicks | How long it stays | Thời gian xuất hiện
  toEat | What must be eaten | Phải ăn
  huntTicks | Time spent hunting | Thời gian săn đuổi
  scatterTicks | Time spent scattered | Thời gian tản ra
  frightTicks | Length of the power | Thời gian có sức mạnh
  denTicks | Rest after being eaten | Nghỉ sau khi bị ăn
  temperament | Temperament | Tính nết
  popUp.everyTicks | Time between risings | Thời gian giữa hai lần trồi lên
  servings | Food out at once | Số mồi cùng lúc
  servesAll | All the food at once | Bày hết mồi cùng lúc
  refills | Food keeps coming | Mồi ra mãi
  startTiles | Length at the start | Độ dài ban đầu
  growTiles | Growth for each meal | Dài thêm mỗi lần ăn
  brinkTicks | Pause before a crash | Khựng lại trước khi đâm
  stalkPercent | Urge to follow the hero | Mức bám theo nhân vật
  graceTicks | Safe time after a hit | An toàn sau khi trúng đòn
  score | Points | Điểm
  damage | Damage | Sát thương
  startTicks | Time to reach full speed | Thời gian lấy đà
  rangeTiles | How far it roams | Phạm vi đi lại
  restTicks | Pause between moves | Nghỉ giữa các đợt
  warningTicks | Warning before it strikes | Báo trước khi ra đòn
  everyTicks | Time between shots | Nghỉ giữa hai phát bắn
  depthTiles | How low it goes | Độ sà xuống
  blastTiles | Size of the blast | Tầm nổ
  seconds | Time to hold out | Thời gian phải trụ
  flies | Flies | Biết bay
  jump.heightTiles, hop.heightTiles, pounce.heightTiles | Jump height | Độ cao cú nhảy
  jump.riseTicks | Time to the top of a jump | Thời gian lên tới đỉnh
  jump.airJumps | Extra jumps in the air | Số lần nhảy trên không
  glide.speed | Sinking speed in a glide | Tốc độ rơi khi lượn
  wallJump.speed | Sliding speed on walls | Tốc độ trượt tường
  climb.speed | Climbing speed | Tốc độ leo
  paddle.speed | Swimming speed | Tốc độ bơi
  dash.speed | Dash speed | Tốc độ lướt
  dash.dashTicks | Length of a dash | Thời gian lướt
  dash.restTicks | Time between dashes | Nghỉ giữa hai lần lướt
  steer.knockTiles | Knockback | Độ văng khi trúng đòn
  fly.waveTiles | Rise and dip | Độ nhấp nhô
  bite.reachTiles | Reach of its bite | Tầm cắn
  haunt.rangeTiles | How far it follows | Tầm đuổi theo
  harm.damage | Damage on touch | Sát thương khi chạm
  stomp.bounceTiles | Bounce off enemies | Độ nảy khi giẫm
  sword.reachTiles | Sword reach | Tầm kiếm
  sword.everyTicks, autoBlade.everyTicks | Time between slashes | Nghỉ giữa hai nhát chém
  sword.damage | Sword damage | Sát thương của kiếm
  shoot.speed, volley.speed, rain.speed, cannon.speed, blaster.speed, barrage.speed, spit.speed, autoGun.speed | Shot speed | Tốc độ đạn
  shoot.rangeTiles | Shot range | Tầm bắn
  shotsPerDrop | Shots before the ceiling drops | Số lượt bắn trước khi trần hạ
  launcher.speed | Bubble speed | Tốc độ bong bóng
  bubbleMix.colours | Colours | Số màu
  guideTiles | Length of the aiming guide | Độ dài đường ngắm
  luckPercent | Luck with colours | Độ may mắn về màu
  bombBubbles.everyShots | Shots between bombs | Số lượt giữa hai quả bom
  meddler.everyShots | Shots between its throws | Số lượt giữa hai lần ném
  meddler.bubbles | Bubbles in a throw | Số bóng mỗi lần ném
  everyBricks | Bricks for each power-up | Số gạch cho mỗi quà
  brickWall.balls | Balls at once | Số bóng cùng lúc
  ball.speed | Ball speed | Tốc độ bóng
  ball.gainPercent | Speeding up in a rally | Mức tăng tốc khi đỡ lâu
  racket.widthTiles | Paddle width | Độ rộng thanh đỡ
  pester.speed | Shot speed | Tốc độ đạn
  bomb.fuseTicks | Bomb fuse | Thời gian chờ nổ
  bomb.damage, nova.damage | Bomb damage | Sát thương của bom
  bomb.restTicks, autoBomb.everyTicks | Time between bombs | Nghỉ giữa hai quả bom
  shield.rechargeTicks | Shield recharge | Thời gian hồi khiên
  powers.lastTicks, perks.lastTicks | Power-ups last | Thời gian của vật phẩm
  swarm.count | Size of its swarm | Số con trong bầy
  swarm.speed | Speed of its swarm | Tốc độ của bầy
  boss.dizzyTicks | Stays dizzy for | Thời gian choáng
  charge.speed | Charging speed | Tốc độ lao tới
  surge.speed, shuttle.speed | Speed | Tốc độ
  crumble.holdTicks | Holds for | Trụ được trong
  crumble.returnTicks | Comes back after | Hiện lại sau
  spring.heightTiles | Bounce height | Độ cao cú bật
  lamp.radiusTiles | How far it shines | Tầm chiếu sáng
  farmhand.workTicks | Time for one chore | Thời gian mỗi việc
  angler.easePercent | Ease of fishing | Độ dễ khi câu cá
  calendar.daySeconds | Length of a day | Độ dài một ngày
  calendar.rainPercent | Chance of rain | Khả năng mưa
  ledger.goalCoins | Money goal | Mục tiêu tiền
  ledger.startCoins | Money on a new farm | Tiền vốn ban đầu
  crop.nights | Nights to grow | Số đêm để lớn
  crop.seedPrice | Price of a seed | Giá một hạt giống
  crop.form | Grows as | Dáng cây
  goods.price | Sells for | Giá bán
  pest.wants | Comes for | Đến để ăn
  source.strokes | Strokes it takes | Số nhát cần bổ
  source.returnDays | Days until it is back | Số ngày để mọc lại
  course.startPercent | Pace at the start | Nhịp lúc xuất phát
  course.endPercent | Pace at the finish | Nhịp lúc về đích
  sprint.gapPercent | Width of the gaps | Độ rộng khe hở
  flap.liftPercent | Height of a flap | Độ cao mỗi lần vỗ cánh
  headOn.gait | How it comes | Cách lao tới
  hotPursuit.restTicks | Time to shake it off | Thời gian để bỏ xa
  forecast.fallPercent | Falling speed in this level | Tốc độ rơi ở màn này
  downpour.effortPercent | How far apart things fall | Độ xa giữa các món rơi
  downpour.roomTiles | Room beside danger | Khoảng né
  forecast.keepsTally | Catches count in a repeated wave | Giữ số đã hứng khi lặp lại đợt
  faller.descent | How it falls | Cách rơi
  catcher.widthTiles | Basket width | Độ rộng giỏ
  chain.holdTicks | A combo waits for | Thời gian giữ chuỗi
  chain.linksPerStep | Hits to raise a combo | Số lần trúng để lên chuỗi
  chain.most | Highest combo | Chuỗi cao nhất
  nova.bombs | Bombs to start with | Số bom ban đầu
  barrage.density | Thickness of its fire | Độ dày làn đạn
  barrage.warningTicks | Warning before it fires | Báo trước khi bắn
  barrage.restTicks | Time between volleys | Nghỉ giữa hai loạt đạn
  spikeTrap.everyTicks | Springs up every | Bật gai sau mỗi
  hoard.gift | Gift inside | Quà bên trong
  onslaught.seconds | Length of the run | Độ dài trận
  horde.growth | How tough the horde grows | Quái mạnh dần tới mức
  horde.mostAlive | Most enemies at once | Số quái tối đa cùng lúc
  gunnery.warningTicks | Warning before they fire | Báo trước khi quái bắn
  spoils.supplySeconds | Time between supplies | Thời gian giữa các lần tiếp tế
  loom.armour | Armour | Giáp
  arsenal.slots | Weapons held | Số vũ khí mang theo
  arsenal.magnetTiles | Pull on gems | Tầm hút ngọc
  draft.levels | Level-ups in a run | Số lần lên cấp mỗi trận
  autoGun.startingRank | Starting rank of the gun | Cấp súng ban đầu
  autoBlade.startingRank | Starting rank of the blade | Cấp kiếm ban đầu
  autoBomb.startingRank | Starting rank of the bombs | Cấp bom ban đầu
  race.laps | Laps | Số vòng
  race.topPlaces | Lowest place that wins | Hạng thấp nhất vẫn thắng
  race.widthPercent | Width of the road | Độ rộng của đường
  race.clockPercent | Time allowed | Thời gian cho phép
  drive.steerPercent | Steering speed | Tốc độ bẻ lái
  drive.gripPercent | Grip | Độ bám đường
  drive.vergePercent | Speed off the road | Tốc độ ngoài lề
  drive.guidePercent | Help round bends | Hỗ trợ vào cua
  nitro.burstPercent | Boost speed | Tốc độ khi tăng tốc
  nitro.burstTicks | Length of a boost | Thời gian tăng tốc
  nitro.refillPercent | Boost refill | Tốc độ nạp bình
  roadGun.speed | Shot speed | Tốc độ đạn
  motorist.races | Races for a place | Tham gia đua
  roadFeature.effect | What it does | Tác dụng
  seat.travels | How it races | Cách di chuyển
  defence.waves | Waves on each map | Số đợt mỗi màn
  defence.startCoins | Coins to start with | Tiền ban đầu
  defence.incomePercent | What invaders pay | Tiền thưởng diệt địch
  defence.threatPercent | Toughness of invaders | Độ trâu của địch
  defence.breakSeconds | Time between waves | Nghỉ giữa hai đợt
  defence.refundPercent | Refund for a sold tower | Tiền hoàn khi bán tháp
  tower.job | Job | Kiểu đánh
  tower.price | Price | Giá xây
  tower.reachTiles | Range | Tầm bắn
  march.strain | Comes as | Kiểu quân
  quake.quakeTicks | Time between quakes | Nghỉ giữa hai lần giậm
  quake.stunTicks | Stuns towers for | Thời gian tháp bị choáng
  clutter.price | Price to clear it | Giá dọn dẹp
  autoGun.pierce | Enemies a shot goes through | Số quái đạn xuyên qua
`);

export function labelOf({ component, parameter }: Named): Label | undefined {
  return PARAMETERS.get(`${component}.${parameter}`) ?? PARAMETERS.get(parameter);
}
