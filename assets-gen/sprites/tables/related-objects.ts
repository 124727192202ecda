export const RELATED_OBJECTS = `
peach < apricot | quả mơ
orange < grapefruit, pomelo | bưởi
orange < kumquat | quất, tắc
tomato < persimmon | quả hồng
pear < guava | ổi
pear < fig | quả sung
apple < pomegranate | lựu
apple < custard apple, soursop | quả na, mãng cầu
apple < star apple | vú sữa
blueberry < cranberry, currant | nam việt quất
grape < raisin | nho khô
cucumber < zucchini, courgette | bí ngòi, bí đao, mướp
cucumber < bitter melon | khổ qua, mướp đắng
lettuce < spinach, kale | rau muống, rau chân vịt
lettuce < celery, leek | cần tây, tỏi tây
lettuce < asparagus | măng tây
sweet-potato < cassava, taro | sắn, khoai mì, khoai môn
peanut < almond, cashew, pistachio | hạnh nhân, hạt điều
chestnut < walnut, hazelnut | óc chó
pea < green bean | đậu đũa, đậu que
rice < fried rice | cơm rang, cơm chiên, cơm tấm
rice < sticky rice | xôi
pudding < sweet soup | chè
honey < syrup, peanut butter | si rô
flower < dandelion | bồ công anh
flower < orchid | hoa lan
flower < lily, daffodil | hoa huệ, thủy tiên
flower < poppy | hoa anh túc
flower < jasmine, apricot blossom | hoa nhài, hoa mai
tree < willow, birch | cây liễu
tree < banyan | cây đa
herb < vine, ivy | dây leo
herb < moss | rêu
car < convertible | xe mui trần
tractor < combine harvester | máy gặt
van < caravan, trailer | xe moóc
motorcycle < quad bike, atv | xe bốn bánh
bicycle < cyclo, pedicab | xích lô
skateboard < hoverboard | ván bay
ship < battleship, warship | tàu chiến
small-plane < glider, biplane, seaplane | thủy phi cơ
rocket < space shuttle | tàu con thoi
rocket < missile, torpedo | ngư lôi
satellite < space station | trạm vũ trụ
bed < mattress | nệm, đệm
bed < hammock | võng
crayon < chalk | phấn
paperclip < stapler | dập ghim
shampoo < perfume | nước hoa
wrench < pliers | kìm
bolt < nail | cái đinh
coat < raincoat | áo mưa
dress < ao dai | áo dài
shirt < pajamas, pyjamas | đồ ngủ
ring < earring | bông tai, khuyên tai
flute < clarinet, oboe | kèn clarinet
flute < harmonica | kèn harmonica
trumpet < trombone, tuba | kèn đồng
violin < cello | đàn cello
guitar < ukulele | đàn ukulele
bow < crossbow | nỏ
bomb < grenade | lựu đạn
hammer < mace, club | chùy
castle < fort | pháo đài
house < cabin, treehouse, mansion | nhà gỗ, biệt thự
rock < fossil | hóa thạch
rock < coal, ore | than đá, quặng
whirlpool < black hole, galaxy | hố đen, thiên hà
planet < mars, jupiter, venus, neptune | sao hỏa, sao mộc, sao kim
star < sticker, badge | hình dán, huy hiệu
pancake < crepe | bánh crepe
taco < quesadilla | bánh quesadilla
dumpling < ravioli | bánh ravioli
cinnamon-roll < churro | bánh churro
drum < cymbal | chũm chọe
`;
