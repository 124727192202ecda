export const RELATED_CREATURES = `
tiger < sabre-tooth tiger, saber tooth tiger, sabertooth | hổ răng kiếm
leopard < cougar, puma, mountain lion | báo sư tử
leopard < ocelot, serval | mèo rừng
cat < lynx, bobcat, wildcat | linh miêu
wolf < coyote | sói đồng cỏ
wolf < jackal, dingo | chó rừng
dog < corgi | chó corgi
dog < pug, bulldog | chó mặt xệ
dog < chihuahua, dachshund, sausage dog, terrier, shiba | chó cảnh
dog < german shepherd, sheepdog, collie | chó béc giê
otter < weasel, ferret, stoat, mink | chồn
otter < mongoose | cầy, cầy mangut
badger < wolverine, honey badger | lửng mật
bear < wombat | gấu túi mũi trần
rat < opossum, possum | chồn túi
hamster < gerbil, chinchilla, lemming | chuột nhảy
mouse < shrew, vole, dormouse | chuột chù
beaver < groundhog, marmot, gopher, prairie dog | mác mốt
hedgehog < echidna | thú lông nhím
kangaroo < quokka | chuột túi quokka
monkey < chimpanzee, chimp, bonobo | tinh tinh
monkey < gibbon | vượn
monkey < baboon, mandrill | khỉ đầu chó
deer < antelope, gazelle, impala | linh dương
bison < yak | bò tây tạng
bison < wildebeest, gnu | linh dương đầu bò
pig < tapir | heo vòi
pig < aardvark | lợn đất
boar < warthog | lợn bướu
zebra < okapi | hươu đùi vằn
seal < manatee, dugong, sea cow | lợn biển, bò biển
dolphin < beluga | cá voi trắng
eagle < hawk, falcon, osprey, buzzard | diều hâu, chim ưng, chim cắt
bird < sparrow, finch, wren | chim sẻ
bird < robin, cardinal | chim cổ đỏ
bird < swallow | chim én, én
bird < canary, nightingale | hoàng yến, họa mi, chào mào
bird < kingfisher, blue jay | chim bói cá
crow < magpie | chim ác là
dove < pigeon | chim câu
parrot < cockatoo, budgie, cockatiel | vẹt mào, yến phụng
flamingo < stork, heron, egret, crane | cò, sếu, hạc, diệc
ostrich < emu, cassowary | đà điểu emu
ostrich < roadrunner | gà lôi đuôi dài
rooster < pheasant | chim trĩ, gà lôi
chick < quail, partridge | chim cút
dodo < kiwi bird | chim kiwi
penguin < puffin | hải âu cổ rụt
seagull < albatross | hải âu lớn
frog < toad | cóc
frog < tree frog | nhái
fish < tadpole | nòng nọc
lizard < iguana | cự đà, kỳ nhông
lizard < komodo dragon, monitor lizard | kỳ đà, rồng komodo
lizard < salamander, newt | cá cóc
snake < cobra | rắn hổ mang
snake < rattlesnake | rắn đuôi chuông
snake < anaconda, boa | trăn anaconda
turtle < terrapin | ba ba
t-rex < spinosaurus, allosaurus, carnotaurus | khủng long ăn thịt
brontosaurus < plesiosaur, loch ness monster, nessie | thằn lằn cổ rắn
shark < hammerhead, hammerhead shark | cá mập đầu búa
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
snail < slug | sên
worm < leech | đỉa
worm < maggot | giòi
caterpillar < centipede, millipede | rết, cuốn chiếu
caterpillar < silkworm | tằm
ant < termite | con mối
beetle < flea, tick, louse | bọ chét, chấy, rận
beetle < stink bug, weevil | bọ xít
grasshopper < mantis, praying mantis | bọ ngựa
grasshopper < stick insect | bọ que
housefly < cicada | ve sầu
butterfly < moth | bướm đêm, ngài
bee < wasp, hornet | ong bắp cày, ong vò vẽ
ghost < poltergeist, banshee | ma xó
horse < centaur | nhân mã
lion < sphinx | nhân sư
lion < chimera, manticore | quái vật đầu sư tử
dog < cerberus, hellhound | chó ba đầu
snake < basilisk | tử xà
snake < sea serpent, leviathan | thuồng luồng
eagle < harpy, thunderbird | chim thần
`;
