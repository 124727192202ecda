export const RELATED_OBJECTS = `
orange < kumquat | quất, tắc
tomato < persimmon | quả hồng
apple < custard apple, soursop | quả na, mãng cầu
apple < star apple | vú sữa
blueberry < cranberry, currant | nam việt quất
cucumber < bitter melon | khổ qua, mướp đắng
spinach < kale | rau muống
sweet-potato < cassava, taro | sắn, khoai mì, khoai môn
almond < cashew, pistachio | hạt điều
chestnut < hazelnut | hạt phỉ
zucchini < winter melon, gourd | bí đao, mướp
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
bicycle < cyclo, pedicab | xích lô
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
cabbage < artichoke | atisô
meat < ribs | sườn nướng
`;
