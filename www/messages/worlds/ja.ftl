### The bundled worlds' own texts, translated from en.ftl in this folder.

## Each world as a whole

blurb-oakhollow = 門は閉ざされ、パンは尽きかけ、鍵のかかった穀倉から十二袋が消えた。犯人は十人の村人の誰か。世界ごとに抽選されます。
opening-oakhollow = あなたは門が閉ざされる直前に村へ入った。今は穀物が消え、よそ者には疑いの目が向く。行方を知る者が、この村にいる。
question-oakhollow = 穀倉を荒らしたのは誰？
blurb-quarthaven = 大魔術師は姿を消し、「帳」が島を封じ、魔導書が失われた。十二人の魔術師が、次の長をめぐって争っている。
opening-quarthaven = 一週間学ぶつもりで来たあなたの背後で、「帳」が閉じた。どの塔もあなたの支持を欲しがり、どの塔もあなたを信じていない。
question-quarthaven = 「潮の魔導書」を奪ったのは誰？

## Places

place-square = 広場
place-well = 井戸
place-market-stall = 露店
place-tavern = 酒場
place-bar = カウンター
place-chapel = 礼拝堂
place-graveyard = 墓地
place-smithy = 鍛冶場
place-anvil = 金床
place-granary = 穀倉
place-gate = 門
place-fields = 畑
place-pond = 池
place-guardhouse = 番小屋
place-osrics-house = Osricの家
place-hildes-house = Hildeの家
place-agness-cottage = Agnesの家
place-elsbeths-cottage = Elsbethの家
place-wats-cottage = Watの家
place-rowans-hut = Rowanの小屋
place-moonpool = 月の泉
place-hall = 大広間
place-obelisk = オベリスク
place-fire-tower = 火の塔
place-water-tower = 水の塔
place-stone-tower = 石の塔
place-wind-tower = 風の塔
place-hall-steps = 大広間の階段
place-crystal-grove = 水晶の林
place-landing = 船着き場
place-south-path = 南の小道

## Roles

role-traveller = 旅人
role-pedlar = 行商人
role-pilgrim = 巡礼者
role-minstrel = 吟遊詩人
role-hunter = 狩人
role-guard = 番兵
role-cleric = 司祭
role-tavern-keeper = 酒場の主
role-smith = 鍛冶屋
role-merchant = 商人
role-granary-keeper = 穀倉番
role-widow = 未亡人
role-herbalist = 薬草師
role-farmhand = 作男
role-poacher = 密猟者
role-apprentice = 弟子
role-scholar = 学者
role-envoy = 使者
role-hedge-mage = 野良魔術師
role-warden-of-fire = 火の守り手
role-young-pyromancer = 若き火術師
role-keeper-of-lamps = 灯の番人
role-warden-of-water = 水の守り手
role-healer = 癒やし手
role-seer = 予見者
role-warden-of-stone = 石の守り手
role-battle-mage = 戦魔術師
role-archivist = 書庫番
role-warden-of-wind = 風の守り手
role-courier = 伝令
role-novice = 見習い
