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
fox < fennec, fennec fox, kitsune | cáo chín đuôi, cáo sa mạc
dog < great dane, rottweiler, doberman, greyhound, spaniel, schnauzer, saint bernard, pomeranian, shih tzu, whippet, yorkie | chó săn, chó phốc, chó ngao
bulldog < pitbull, pit bull, boxer dog, mastiff | chó pitbull
poodle < labradoodle, goldendoodle, cockapoo, cavapoo, bichon, maltese | chó bông
husky < malamute, samoyed | chó alaska
monkey < langur, macaque, marmoset, tamarin, capuchin | voọc
lemur < loris, slow loris, tarsier, aye-aye, bushbaby | cu li
deer < muntjac | hoẵng
antelope < saola, ibex, springbok, kudu | sao la
ferret < marten, polecat, civet, ermine | cầy hương
raccoon < tanuki, coati, binturong, kinkajou | lửng chó
possum < bandicoot, bilby, numbat, quoll | chuột túi đất
beaver < muskrat, coypu | chuột xạ
hamster < pika, jerboa, degu | thỏ cộc
mole < naked mole rat, mole rat | dúi
bird < starling, myna, lark, thrush, cuckoo, warbler, oriole, chickadee | chim sáo, chim sâu, chích chòe, chim cu gáy, chim sơn ca, chim vàng anh, chìa vôi
parrot < lovebird, lorikeet, kakapo, kea | vẹt yến
toucan < hornbill | hồng hoàng
stork < shoebill, ibis, spoonbill | cò quăm, vạc đêm
vulture < condor | thần ưng
duck < teal duck, coot, moorhen, loon | le le
seagull < tern, gannet, cormorant, sandpiper | nhạn biển
hawk < kestrel | chim ó
lizard < gila monster, skink, bearded dragon | rắn mối
newt < olm, mudpuppy | kỳ giông
crocodile < caiman, gharial | cá sấu mõm dài
spinosaurus < dimetrodon, baryonyx | khủng long lưng buồm
raptor < dilophosaurus, deinonychus, compsognathus | khủng long hai mào
parasaurolophus < pachycephalosaurus, iguanodon, hadrosaur | khủng long mỏ vịt
shark < whale shark | cá nhám
tropical-fish < lionfish, parrotfish, blue tang | cá sư tử
fish < anchovy, pike, bass, flounder, sunfish, mudskipper, sturgeon | cá cơm, cá bống, cá rô phi, cá quả, cá bơn
oyster < barnacle, limpet, abalone | bào ngư
slug < sea cucumber, sea slug, nudibranch | hải sâm
starfish < sand dollar | cầu gai dẹt
squid < nautilus, ammonite | ốc anh vũ
crab < horseshoe crab, trilobite | sam biển
germ < amoeba, paramecium, protozoa, parasite | trùng biến hình, a míp, ký sinh trùng
caterpillar < tardigrade, water bear, larva, chrysalis, cocoon | gấu nước, nhộng, ấu trùng
beetle < woodlouse, roly poly, pill bug, isopod, earwig, aphid, mite, bedbug, silverfish | cà cuống, rệp, mọt
firefly < glow worm, glowworm | sâu phát sáng
tadpole < wriggler | lăng quăng, bọ gậy
dragonfly < mayfly, lacewing | phù du
unicorn < alicorn | ngựa một sừng có cánh
lion < lion dancer, qilin | lân, nghê, đầu lân
smiley < stickman, stick figure | người que
guard < bodyguard, bouncer | vệ sĩ, bác bảo vệ
scientist < zoologist, paleontologist, biologist, geologist | nhà sinh vật học
mail-carrier < milkman, paperboy | người giao báo
warrior < swordswoman, valkyrie, spartan, musketeer, general | tướng quân, nữ tướng
wizard < druid, shaman, alchemist | ông bụt, đạo sĩ, ông tiên, thầy cúng
king < sultan, chieftain | ngọc hoàng, ông địa, ông táo, thần tài
devil < yaksha | quỷ dạ xoa
`;
