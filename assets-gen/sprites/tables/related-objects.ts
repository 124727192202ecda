export const RELATED_OBJECTS = `
orange < kumquat | quất, tắc
tomato < persimmon | quả hồng
apple < custard apple, soursop | quả na, mãng cầu
apple < star apple | vú sữa
blueberry < cranberry, currant | nam việt quất
sweet-potato < taro | khoai môn
almond < cashew, pistachio | hạt điều
chestnut < hazelnut | hạt phỉ
rice < broken rice | cơm tấm
rice < sticky rice | xôi
pudding < sweet soup | chè
flower < dandelion | bồ công anh
flower < orchid | hoa lan
flower < lily, daffodil | hoa huệ, thủy tiên
flower < poppy | hoa anh túc
flower < jasmine, apricot blossom | hoa nhài, hoa mai
tree < willow, birch | cây liễu
tree < banyan | cây đa
herb < vine, ivy | dây leo
herb < moss | rêu
biplane < seaplane | thủy phi cơ
rocket < missile, torpedo | ngư lôi
dress < ao dai | áo dài
ring < earring | bông tai, khuyên tai
flute < clarinet, oboe | kèn clarinet
violin < cello | đàn cello
bow < crossbow | nỏ
bomb < grenade | lựu đạn
hammer < mace, club | chùy
castle < fort | pháo đài
house < cabin, mansion | nhà gỗ, biệt thự
rock < coal, ore | than đá, quặng
whirlpool < galaxy | thiên hà
planet < venus, neptune | sao kim
star < badge | huy hiệu
meatball < falafel | chả đậu gà
lettuce < bok choy | cải thìa
temple < museum | bảo tàng
haunted-house < ruin | tàn tích
shampoo < sunscreen, lotion | kem chống nắng
vest < life jacket | áo phao
sweater < hoodie | áo hoodie
lavender < hyacinth | dạ lan hương
herb < fern | dương xỉ
satellite-dish < antenna | ăng ten
lunchbox < bento | cơm hộp nhật
washing-machine < dryer, tumble dryer | máy sấy quần áo
tissue < napkin | khăn ăn
plug < charger | cục sạc
slide < water slide | cầu trượt nước
bullet-train < monorail | tàu một ray
scooter < segway | xe cân bằng
meat < ribs | sườn nướng
lightning < laser, laser bolt | tia laser, laser, la de
raindrop < water, nectar, dew | nước, nước lọc
salt < flour, sugar, sugar cube, spice | bột mì, bột, đường phèn, đường cát
bamboo < bamboo shoot, reed | măng, lau sậy
spikes < thorn, bramble, nettle, barbed wire, stalagmite, broken glass | bụi gai, kẽm gai, mảnh chai
icicle < stalactite | thạch nhũ, nhũ đá
mousetrap < bear trap, snare | bẫy gấu, bẫy kẹp
slime < mud, quicksand, sludge, tar, slime ball | bùn, vũng bùn, cát lún
potion < acid, venom, antidote | a xít, thuốc độc, thuốc giải
cloud < smoke, steam | khói, hơi nước
candy < sprinkles, sprinkle, dried fruit | ô mai, cốm
chocolate < chocolate chip, truffle | sô cô la chip
cookie < pop tart, dog treat, kibble, cat food, dog food, treat | thức ăn cho mèo, pa tê
cheese < cheeseball, cheese puff | phô mai que
baguette < breadstick | quẩy
meat < meatloaf, jerky, pork | thịt kho, thịt nướng, giò lụa
salad < coleslaw, kimchi | kim chi, dưa muối
spring-roll < rice roll | bánh cuốn, bánh tráng trộn
banh-chung < leaf dumpling | bánh giò, bánh ú, bánh ít
donut < fritter, beignet | bánh rán, bánh tiêu, bánh cam
mochi < rice cake | bánh trôi, bánh dày, bánh bèo, bánh giầy
meatball < fish ball | cá viên
blueberry < gooseberry, elderberry, lingonberry, huckleberry | quả sim
mangosteen < passion fruit | chanh dây, chanh leo
pear < quince, rose apple | quả roi, trái roi
peanut < tamarind | quả me, trái me
mango < ambarella | quả cóc, trái cóc
orange < gac fruit, yuzu | quả gấc, quả thị
parsnip < lotus root, jicama | củ sen, củ đậu
sprout < bean sprout | giá đỗ
herb < mint, basil, parsley, catnip, cinnamon, holly, mistletoe | bạc hà, rau mùi
tea < teabag, tea bag | trà túi lọc
flower < petal, pollen, buttercup, bluebell, violet flower | cánh hoa, phấn hoa, hoa phượng, hoa giấy
palm-tree < banana tree | cây chuối, cây cau
tree < maple tree, baobab | cây bàng, cây phượng
gem < opal, jade, topaz, amber, quartz | ngọc rồng, hổ phách, cẩm thạch
gold-bar < silver bar | nén bạc, thỏi bạc
disco-ball < bauble, ornament | quả châu
bouquet < wreath, garland | vòng hoa
ticket < stamp, coupon | tem, phiếu bé ngoan
painting < photo, photograph, postcard | bức ảnh, tấm ảnh
plate < tray, lunch tray | mâm, khay
teddy-bear < squishy, squishmallow | tò he, thú nhồi bông
moon-rover < moon lander, lunar lander | tàu đổ bộ
hat < beanie, beret, bonnet | mũ len
stick < nunchucks, staff, cane | gậy như ý, côn nhị khúc
axe < scythe, sickle | lưỡi hái, liềm
jar < inkwell | lọ mực
banjo < lute, zither | đàn bầu, đàn tranh
rug < mat | chiếu
spoon < ladle | gáo, muôi
rock < lump of coal, grain of sand | cục than, hạt cát
gear < scrap, scrap metal, spare part, microchip | phế liệu, linh kiện
trash-can < trash, garbage, rubbish, litter | rác, rác thải
`;
