export const RELATED_CREATURES = `
leopard < cougar, puma, mountain lion | báo sư tử
leopard < ocelot, serval | mèo rừng
wolf < coyote | sói đồng cỏ
wolf < jackal, dingo | chó rừng
dog < chihuahua, terrier, shiba | chó cảnh
dog < german shepherd, sheepdog, collie | chó béc giê
otter < mongoose | cầy, cầy mangut
badger < wolverine, honey badger | lửng mật
rat < opossum, possum | chồn túi
hamster < gerbil, chinchilla, lemming | chuột nhảy
mouse < shrew, vole, dormouse | chuột chù
beaver < groundhog, marmot, gopher, prairie dog | mác mốt
hedgehog < echidna | thú lông nhím
kangaroo < quokka | chuột túi quokka
monkey < gibbon | vượn
monkey < baboon, mandrill | khỉ đầu chó
bison < yak | bò tây tạng
bison < wildebeest, gnu | linh dương đầu bò
pig < tapir | heo vòi
boar < warthog | lợn bướu
zebra < okapi | hươu đùi vằn
dolphin < beluga | cá voi trắng
eagle < hawk, falcon, osprey, buzzard | diều hâu, chim ưng, chim cắt
bird < sparrow, finch, wren | chim sẻ
bird < robin, cardinal | chim cổ đỏ
bird < swallow | chim én, én
bird < canary, nightingale | hoàng yến, họa mi, chào mào
bird < kingfisher, blue jay | chim bói cá
crow < magpie | chim ác là
parrot < cockatoo, budgie, cockatiel | vẹt mào, yến phụng
flamingo < heron, egret, crane | sếu, hạc, diệc
ostrich < emu, cassowary | đà điểu emu
ostrich < roadrunner | gà lôi đuôi dài
rooster < pheasant | chim trĩ, gà lôi
chick < quail, partridge | chim cút
seagull < albatross | hải âu lớn
frog < tree frog | nhái
lizard < komodo dragon, monitor lizard | kỳ đà, rồng komodo
lizard < salamander, newt | cá cóc
snake < rattlesnake | rắn đuôi chuông
snake < anaconda, boa | trăn anaconda
turtle < terrapin | ba ba
t-rex < allosaurus, carnotaurus | khủng long ăn thịt
shark < megalodon | siêu cá mập
shark < barracuda | cá nhồng
fish < salmon, trout | cá hồi
fish < tuna | cá ngừ
fish < cod, sardine, herring, mackerel | cá thu, cá mòi
fish < carp, koi | cá chép
fish < catfish | cá trê, cá tra
fish < tilapia, perch | cá rô, cá lóc
tropical-fish < betta, guppy | cá bảy màu, cá chọi
crab < hermit crab | ốc mượn hồn
squid < cuttlefish | mực nang
oyster < mussel, scallop | trai biển, hến
shrimp < krill, plankton | sinh vật phù du
worm < leech | đỉa
worm < maggot | giòi
caterpillar < millipede | cuốn chiếu
caterpillar < silkworm | tằm
ant < termite | con mối
beetle < flea, tick, louse | bọ chét, chấy, rận
beetle < stink bug, weevil | bọ xít
grasshopper < stick insect | bọ que
housefly < cicada | ve sầu
ghost < poltergeist, banshee | ma xó
lion < chimera, manticore | quái vật đầu sư tử
eagle < harpy, thunderbird | chim thần
lynx < wildcat, caracal | mèo hoang
pug < bulldog | chó bun
chimpanzee < bonobo | tinh tinh lùn
antelope < impala, oryx | linh dương sừng kiếm
anteater < aardvark | thú đào đất
gnome < leprechaun | yêu tinh may mắn
elf < hobbit, halfling | người tí hon
zombie < frankenstein | quái vật frankenstein
t-rex < godzilla, kaiju | quái thú khổng lồ
troll < wendigo, chupacabra | quỷ rừng
athlete < lifeguard | nhân viên cứu hộ, vận động viên bơi
athlete < acrobat | diễn viên nhào lộn
athlete < skier, snowboarder, surfer, skater | người trượt tuyết
ballerina < cheerleader | hoạt náo viên
office-worker < judge | thẩm phán
singer < actor, actress | diễn viên
artist < hairdresser, barber | thợ cắt tóc
artist < tailor | thợ may
builder < blacksmith | thợ rèn
chef < butcher | người bán thịt
farmer < shepherd, beekeeper | người chăn cừu
`;
