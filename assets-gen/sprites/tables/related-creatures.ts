export const RELATED_CREATURES = `
leopard < ocelot, serval | mèo rừng
coyote < dingo | chó rừng
dog < terrier | chó cảnh
otter < mongoose | cầy, cầy mangut
badger < wolverine, honey badger | lửng mật
gerbil < lemming | chuột lemming
mouse < shrew, vole, dormouse | chuột chù
hedgehog < echidna | thú lông nhím
monkey < gibbon | vượn
bison < wildebeest, gnu | linh dương đầu bò
zebra < okapi | hươu đùi vằn
hawk < osprey, buzzard | ó cá
sparrow < finch, wren | chim ri
bird < swallow | chim én, én
bird < nightingale | họa mi, chào mào
crow < magpie | chim ác là
heron < crane | sếu, hạc
emu < cassowary | đà điểu đầu mào
ostrich < roadrunner | gà lôi đuôi dài
rooster < pheasant | chim trĩ, gà lôi
chick < quail, partridge | chim cút
seagull < albatross | hải âu lớn
frog < tree frog | nhái
snake < anaconda, boa | trăn anaconda
turtle < terrapin | ba ba
t-rex < allosaurus, carnotaurus | khủng long ăn thịt
shark < barracuda | cá nhồng
fish < cod, sardine, herring, mackerel | cá thu, cá mòi
fish < tilapia, perch | cá rô, cá lóc
tropical-fish < betta, guppy | cá bảy màu, cá chọi
squid < cuttlefish | mực nang
oyster < mussel, scallop | trai biển, hến
shrimp < krill, plankton | sinh vật phù du
worm < leech | đỉa
worm < maggot | giòi
caterpillar < millipede | cuốn chiếu
caterpillar < silkworm | tằm
beetle < tick, louse | chấy, rận
beetle < stink bug, weevil | bọ xít
housefly < cicada | ve sầu
ghost < poltergeist | ma xó
eagle < thunderbird | chim thần
lynx < wildcat, caracal | mèo hoang
chimpanzee < bonobo | tinh tinh lùn
antelope < impala, oryx | linh dương sừng kiếm
troll < wendigo, chupacabra | quỷ rừng
gamer < youtuber, streamer | người làm video
police-officer < security guard | nhân viên bảo vệ
singer < rapper | ca sĩ nhạc rap
gardener < florist | người bán hoa
groom < butler | quản gia
waiter < barista | người pha chế
moai < statue | bức tượng
kaiju < godzilla | quái vật godzilla
driver < truck driver | tài xế xe tải
kingfisher < kookaburra | chim bói cá úc
moth < mothman | người bướm đêm
monk < priest, vicar | linh mục
dark-knight < headless horseman | kỵ sĩ không đầu
coral < sea anemone | hải quỳ
`;
