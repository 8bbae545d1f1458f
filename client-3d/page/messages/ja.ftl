### What only Quarthaven's page says.

element = 属性
element-fire = 火
element-water = 水
element-stone = 石
element-wind = 風
element-fire-about = 魔弾は風に強く、水に弱い。固有の術「発火」は地面を燃やします。
element-water-about = 魔弾は火に強く、石に弱い。固有の術「治癒」は傷を癒やします。
element-stone-about = 魔弾は水に強く、風に弱い。固有の術「石壁」は障壁を築きます。
element-wind-about = 魔弾は石に強く、火に弱い。固有の術「突風」は人を吹き飛ばします。
wheel = 各属性は次の属性に勝ちます：
mana = マナ
spells = 呪文
spell-bolt = 魔弾
spell-ward = 結界
spell-kindle = 発火
spell-mend = 治癒
spell-wall = 石壁
spell-gust = 突風
spell-about = { $effect }マナを{ $mana }使い、{ $cooldown }秒後にまた使えます。
spell-bolt-about = 最大{ $range }歩飛び、壁に阻まれなければ体力を{ $power }奪います。
spell-ward-about = 最長{ $lasts }秒間、ダメージを{ $power }吸収します。
spell-kindle-about = { $range }歩以内の地面を燃やします。{ $lasts }秒間、中にいる人の体力を毎秒{ $power }奪います。
spell-mend-about = 自分か、{ $range }歩以内の人の体力を{ $power }回復します。
spell-wall-about = { $range }歩以内に石柱を{ $power }本立てます。{ $lasts }秒間、足と視線と魔弾を止め、声をさえぎります。
spell-gust-about = { $range }歩以内の人を{ $power }歩吹き飛ばします。
spell-hint = { $aims ->
    [ground] 地面か人を狙う
    [mend] 人を狙う、もう一度で自分に
   *[other] 人を狙う
}
spell-hint-picked = { $aims ->
    [ground] 地面を狙う、もう一度で{ $name }に
   *[other] 人を狙う、もう一度で{ $name }に
}
event-bolt = { $actor }の魔弾が{ $target }に当たった{ harm }。
event-bolt_warded = { $actor }の魔弾は{ $target }の結界で砕けた。
event-bolt_stopped = { $actor }の魔弾は壁で砕けた。
event-bolt_lost = { $actor }の魔弾は誰にも当たらなかった。
event-ward = { $actor }が結界を張った。
event-kindle = { $actor }が{ $target }の足元に火を放った。
event-kindle_ground = { $actor }が火を放った。
event-burn = 炎が{ $target }を焼いた{ harm }。
event-scorch = 炎が{ $things }を焼き尽くした。
event-mend = { $whom ->
    [self] { $actor }が自分を癒やした{ healing }。
   *[other] { $actor }が{ $target }を癒やした{ healing }。
}
event-wall = { $actor }が石壁を立てた。
event-gust = { $actor }が突風で{ $target }を吹き飛ばした。
refused-no_element = 属性を選んでください。
refused-no_spell = そんな呪文はありません。
refused-other_art = それは別の属性の術です。
refused-no_mana = マナが足りません。
refused-not_ready = その呪文はまだ使えません。
refused-at_nobody = 他の人を狙ってください。
refused-too_far = 届きません。
refused-blocked = 壁が邪魔です。
help-cast = 呪文を構える、もう一度で放つ
help-turn = 視点を回す（ドラッグでも）
help-magic-title = 魔法
help-magic = あなたも皆と同じルールで呪文を使います。マナは{ $mana }で、毎秒{ $regain }回復します。ここでの攻撃は、近づいて魔弾を放つことです。
help-wheel-title = 属性の輪
help-wheel-turn = { $winner }は{ $loser }に勝ちます。
help-wheel = { $turns } 魔弾の威力は、勝つ属性には1.5倍、負ける属性には半分です。
help-own-spell = { $spell }（{ $element }のみ）
quality = 画質
quality-auto = 自動
quality-auto-at = { $level ->
    [low] 自動（現在：低）
    [medium] 自動（現在：中）
   *[high] 自動（現在：高）
}
quality-high = 高
quality-medium = 中
quality-low = 低
opening-magic = あなたも魔術師です。呪文を選び、次に相手を選びます。
hint-perform = { $input ->
    [touch] 「結界」をタップして張ります。魔弾はタップしてから相手を選択。恨まれますよ。
   *[keys] 2 で結界を張ります。魔弾は 1 を押して相手をクリック。恨まれますよ。
}
action-cast = 唱える
action-bolt = { spell-bolt }
action-ward = { spell-ward }
action-kindle = { spell-kindle }
action-mend = { spell-mend }
action-wall = { spell-wall }
action-gust = { spell-gust }
