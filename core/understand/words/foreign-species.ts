/** Crops, herds and pests abroad, with the plurals and cases that no rule of endings finds. */
export const FOREIGN_SPECIES: string = `
potato: patata, pomme de terre, pommes de terre, patate, kartoffel, batata, картошка, картофель, kentang, aardappel, ziemniaki, じゃがいも, 土豆, 马铃薯, 감자
sweet-potato: boniato, camote, {patate douce|patates douces}, süßkartoffel, {batata doce|batatas doces}, ubi, さつまいも, さつま芋, 红薯, 地瓜, 고구마
carrot: carota, морковка, морковь, wortel, marchew, marchewki, 人参, 당근
tomato: tomate, jitomate, pomodoro, помидор, томат, tomat, tomaat, pomidory, トマト, 西红柿, 番茄, 토마토
corn: maíz, maiz, elote, choclo, maïs, mais, milho, granoturco, кукуруза, jagung, とうもろこし, 玉米, 옥수수
wheat: trigo, blé, weizen, getreide, пшеница, gandum, tarwe, 小麦, 밀
rice-plant: padi, рис, 水稻, 벼, 쌀
cabbage: repollo, chou, kohl, repolho, cavolo, капуста, kubis, キャベツ, 白菜, 배추, 양배추
lettuce: lechuga, laitue, alface, lattuga, insalata, салат, selada, sawi, 青菜, 상추
onion: cebolla, oignon, zwiebel, cebola, cipolla, лук, bawang, 玉ねぎ, たまねぎ, ねぎ, 洋葱, 양파
garlic: ajo, knoblauch, alho, aglio, чеснок, にんにく, 大蒜, 마늘
leek: puerro, poireau, lauch, porro
bean: frijol, judía, alubia, haricot, bohne, feijão, feijões, fagiolo, фасоль, kacang, 大豆, 豆, 콩
pea: guisante, petits pois, erbse, ervilha, pisello, горох, 豌豆
cucumber: pepino, concombre, gurke, cetriolo, огурец, огурцы, timun, mentimun, きゅうり, 黄瓜, 오이
zucchini: calabacín, calabacines, abobrinha, zucchina, кабачок, кабачки
pumpkin: zapallo, potiron, zucca, zucche, тыква, labu, pompoen, 호박
eggplant: berenjena, berinjela, melanzana, баклажан, terong, なす, 茄子, 가지
bell-pepper: pimiento, poivron, paprika, pimentão, pimentões, peperone, перец, ピーマン
chili: chile, piment, pimenta, peperoncino, cabai, cabe, 唐辛子, 辣椒, 고추
radish: rábano, radis, radieschen, rabanete, ravanello, редиска
beetroot: remolacha, betterave, rote bete, beterraba, свёкла, свекла
spinach: espinaca, épinard, spinat, espinafre, spinaci, bayam, ほうれん草, 菠菜
strawberry: fresa, frutilla, fraise, erdbeere, morango, fragola, клубника, stroberi, aardbei, truskawki, いちご, 苺, 草莓, 딸기
watermelon: sandía, pastèque, wassermelone, melancia, anguria, арбуз, semangka, すいか, 西瓜, 수박
grape: uva, traube, weintraube, виноград, anggur, ぶどう, 葡萄, 포도
apple: manzana, manzano, pommier, apfelbaum, apfelbäume, mela, яблоко, яблоки, яблоня, apel, 사과
orange: naranja, naranjo, laranja, arancia, arance, апельсин, jeruk, みかん, 橘子, 橙子, 귤
banana: pisang
sunflower: girasol, tournesol, sonnenblume, girassol, girassóis, girasole, girasoli, подсолнух, ひまわり, 向日葵, 해바라기
flower: fiore, fiori, цветы, bunga, 꽃
cow: vaca, vache, kuh, kühe, kühen, mucca, mucche, корова, sapi, koe, koeien, krowy, うし, 奶牛, 소, 젖소
pig: cerdito, maiale, maiali, свинья, свиньи, свиней, поросята, поросят, babi, varken, 豚, 돼지
sheep: oveja, mouton, brebis, schaf, ovelha, pecora, овца, овец, domba, schapen, ひつじ, 绵羊
goat: cabra, chèvre, ziege, capra, коза, kambing, geit, やぎ, 山羊, 염소
horse: caballo, cheval, chevaux, pferd, cavalo, cavallo, лошадь, kuda, 馬, 马
chicken: poulet, hühner, hühnern, курица, куры, кур, курочка, ayam, kip, kippen, kury, 鶏, 닭
duck: pato, canard, ente, anatra, papera, утка, уток, bebek, itik, あひる, 鸭, 鸭子, 오리
goose: ganso, oie, gans, gänse, gänsen, oca, oche, гусь, angsa, 鹅, 거위
bee: api, пчела, пчёлы, пчёл, lebah, みつばち, 꿀벌
rabbit: coniglio, conigli, кролик, заяц, зайцы, зайцев, kelinci, konijn, 토끼
crow: cornacchia, cornacchie, corneille, ворона, gagak, kraai, 까마귀
bird: uccello, птица, burung, vögel
sparrow: gorrión, gorriones, moineau, spatz, pardal, pardais, воробьи, すずめ, 麻雀, 참새
mouse: ratones, topi, мышь, мышка, tikus, muizen, 田鼠, 쥐
fox: zorro, füchse, volpe, volpi, лиса, rubah, 여우
wolf: wölfe, lupo, волк, serigala, 늑대
mole: maulwürfe, talpa, крот, 두더지
boar: jabalí, jabalíes, sanglier, wildschwein, javali, cinghiale, cinghiali, кабан, babi hutan, いのしし, 野猪, 멧돼지
deer: ciervo, venado, cerf, chevreuil, reh, hirsch, veado, cervo, олень, rusa, 鹿, 사슴, 고라니
snail: caracol, caracóis, escargot, schnecke, lumaca, lumache, улитка, слизни, siput, keong, かたつむり, なめくじ, 蜗牛, 달팽이
caterpillar: oruga, chenille, raupe, lagarta, bruco, bruchi, гусеница, ulat, 青虫, 毛虫, 毛毛虫, 애벌레
grasshopper: saltamontes, sauterelle, criquet, heuschrecke, gafanhoto, cavalletta, саранча, belalang, ばった, 蝗虫, 메뚜기
beetle: escarabajo, doryphore, käfer, kartoffelkäfer, besouro, жук, 虫子, 벌레
monkey: monyet, 원숭이
cat: kucing, кот, кошка, 고양이
dog: anjing, 강아지
`;
