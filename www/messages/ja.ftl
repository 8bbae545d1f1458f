# Translated from en.ftl by a language model.

language = 言語
language-name = 日本語
language-in-english = Japanese
language-about = 画面の文言は言語モデルによる翻訳です。

product = Unscripted
tagline = ここには、台本がない。
pitch = このタブで遊べる推理ゲームです。容疑者の一歩も、ひと言も、すべて目の前で言語モデルが決めています。ささやく、交渉する、嘘をつく、喧嘩を売る。彼らは覚えています。

loading = { $game } を読み込み中…
needs-script = このゲームには JavaScript が必要です。このページで許可して、再読み込みしてください。
fault-webgl = このブラウザーでは WebGL 2 が使えないため、描画できません。設定でハードウェアアクセラレーションを有効にするか、別のブラウザーをお試しください。
fault-start = ゲームを開始できませんでした。接続を確認して、再読み込みしてください。
workshop-back = 工房に戻る
workshop-copy = 工房にコピー
workshop-copy-about = 工房ではこの世界の秘密が見えます。
fault-link-damaged = このリンクは途中で切れているか、壊れています。長いリンクを短くするチャットもあります。もう一度送ってもらうか、世界のファイルをもらってください。
fault-link-huge = このリンクの中身は世界の上限より大きいため、開きませんでした。
fault-link-later = このリンクは、このサイトのもっと新しい版で作られました。
fault-world = この世界は遊べません：
fault-lost = ブラウザーがこのページの描画を止めました。自然に戻らなければ、再読み込みしてください。
fault-crash = エラーでゲームが止まりました。再読み込みすると、また遊べます。
reload = 再読み込み

join-you = あなたは誰？
join-name = 名前
join-no-name = 呼び名を入力してください。
join-role = 生業
join-preview = あなたの姿
join-shuffle = おまかせ
join-dress = 姿を変える
join-play = 遊ぶ
join-names = ツバメ ハルカ ソラ カエデ ミナト イブキ アオイ ヒナタ
join-sign-in = OpenRouter でサインイン
join-sign-in-about = モデルの利用料は1時間およそ10セントで、1日の上限付きです。
join-other-minds = キーの貼り付けなど
join-change = 変更
join-stay = このブラウザでサインインしたままにする
join-whither = 友だちと設定
join-watch = 録画を見る
find-server = 自分のサーバーを探す
find-looking = このコンピューターを探しています…
find-none = このコンピューターでは Ollama も LM Studio も llama-server も応答しません。起動してからもう一度探してください。
glance-free = 無料です。
glance-cap = 1日に使うのは最大 ${ $usd } です。
done = 完了
join-continue = 続きから
join-mindless = モデルなしで見て回る
look-skin = 肌
look-hair = 髪型
look-hair_colour = 髪の色
look-beard = ひげ
look-hat = 帽子
look-outfit = 服
look-colour = 色
look-tool = 持ち物
look-spectacles = 眼鏡
part-none = なし
part-tan = 小麦色
part-pale = 色白
part-ruddy = 赤ら顔
part-dark = 褐色
part-short = 短い
part-long = 長い
part-braid = 三つ編み
part-bun = お団子
part-curly = 巻き毛
part-bald = 坊主
part-blond = 金
part-hood = フード
part-cap = 縁なし帽
part-straw = 麦わら
part-kerchief = 頭巾
part-helmet = 兜
part-pointed = 三角帽
part-tunic = 上衣
part-dress = ドレス
part-robe = ローブ
part-apron = 前掛け
part-armour = 鎧
part-green = 緑
part-teal = 青緑
part-blue = 青
part-purple = 紫
part-rose = 桃
part-red = 赤
part-orange = 橙
part-yellow = 黄
part-brown = 茶
part-white = 白
part-grey = 灰
part-black = 黒
part-staff = 杖
part-spear = 槍
part-hammer = 金槌
part-hoe = 鍬
part-basket = かご
part-keys = 鍵束
part-bow = 弓
part-fedora = 中折れ帽
part-bowler = 山高帽
part-top_hat = シルクハット
part-cloche = クロッシェ
part-peaked_cap = 制帽
part-beanie = ニット帽
part-space_helmet = 宇宙ヘルメット
part-suit = スーツ
part-coat = コート
part-uniform = 制服
part-overalls = つなぎ
part-round = 丸眼鏡
part-shades = サングラス

venue-title = どこで、誰と？
venue-invited = 招待
venue-known = 非公開
venue-alone = ひとりで
venue-public = 公開
venue-private = 非公開を作る
venue-invited-about = リンク先の非公開の世界です。
venue-known-about = 以前に遊んだ非公開の世界です。そのときの自分として戻ります。
venue-personal-about = これは本人用のリンクです。リンクを作った人として入ります。
venue-alone-about = このタブの中の、自分だけの世界。
venue-public-about = リレーに接続できる人なら誰でも入れる世界。
venue-private-about = 招待した人だけの世界。入るとリンクがもらえます。
pace = テンポ
pace-lively = 軽快：すぐ答える
pace-human = 人間：入力を待つ
venue-relay = リレー
venue-relay-about = 世界を共有するプログラムのアドレスです。友だちの誰かが動かします。
whose-public = { $relay } の公開の世界です。
whose-private = { $relay } にある、あなたの非公開の世界です。
whose-invited = { $relay } の非公開の世界です。あなたはゲストです。
venue-bad-relay = リレーのアドレスを入力してください。例：wss://relay.example.org、192.168.1.20:9000
venue-relay-thinks = このリレーは自分で登場人物の思考を担うので、キーは不要です。あなたの発言はそのモデルに送られます。

setup-title = 登場人物の頭脳は？
setup-openrouter = OpenRouter
setup-server = 自分のサーバー
setup-tab = このタブ
setup-key = OpenRouter のキー
setup-paste-key = またはキーを貼り付け
setup-get-key = 入手
setup-models = モデルと予備
setup-default-models = 既定のモデル
setup-preset = サーバーの種類
setup-any-url = または OpenAI 互換のアドレス
preset-other = 選択…
presets-home = 自宅
presets-hosted = クラウド
preset-ollama = Ollama
preset-lmstudio = LM Studio
preset-llama = llama-server
setup-url = アドレス
setup-model = モデル
setup-server-key = キー（必要なら）
setup-slow = 遅いサーバー：一件ずつ尋ねて待つ
setup-free = このサーバーは無料
setup-price = 100万トークンあたりの料金：
setup-price-in = 入力 $
setup-price-out = 出力 $
setup-unpriced = 料金が不明だと回数しか制限できません。1日の回数：
setup-remember = キーをここに保存
setup-cap = 1日の支出の上限 $
setup-others = うち他のプレイヤー分 $
setup-ceiling = 毎分の呼び出し
setup-bad-calls = 呼び出し回数を、1から{ $most }の整数で入力してください。
setup-bad-amount = 0から{ $most }までの金額を入力してください。例：0.25
setup-sharing = キーがリレーに送られることはありません。代わりに、支払う人のタブにプロンプトが届きます。そこには秘密や聞こえたささやき（あなたのものも）が含まれ、支払う人はその気になれば読むことも、返答を偽ることもできます。
setup-agree = プロンプトを受け取り、その費用を払うことに同意します
setup-must-agree = この世界に頭脳を貸すにはチェックを入れてください。頭脳なしでも入れます。
setup-privacy = キーはそのサーバーにだけ送られます。ゲーム内の発言や登場人物の秘密を含むプロンプトも同様です。
setup-privacy-tab = キーも費用も不要です。あなたの発言はどこにも送られません。
setup-plain-http = このページは暗号化なしの HTTP で届いたため、ネットワーク上の誰かが書き換えた可能性があります。支出上限の低いキーだけを使ってください。
setup-use = この頭脳を使う
setup-bad_url = サーバーのアドレスを入力してください。例：http://localhost:11434/v1
setup-secret_in_url = アドレスにパスワードや「?」は入れられません。キーは専用の欄に入力します。
setup-no_key = 登場人物にはモデルが必要です。サインインするか、キーを入力してください。
setup-bad_key = 空白や不正な文字が含まれており、キーではありません。もう一度コピーしてください。
setup-no_model = モデルを指定してください。
setup-bad_models = モデルは三つまで、カンマで区切って指定してください。
setup-batch_model = 「:batch」のモデルは会話に使えません。その末尾を外してください。

sign-in = サインイン
sign-in-waiting = 開いたウィンドウでサインインを完了してください。
sign-in-blocked = ブラウザーがサインインのウィンドウをブロックしました。ポップアップを許可するか、キーを貼り付けてください。
sign-in-refused = サインインが完了しませんでした。やり直すか、キーを貼り付けてください。
sign-in-failed = OpenRouter からキーが届きませんでした。期限切れかもしれません。もう一度サインインしてください。
sign-in-done = このウィンドウを閉じて、ゲームに戻れます。
key-checking = キーを確認中…
key-good = キーは有効です。
key-limited = キーは有効で、あと ${ $usd } 使えます。
key-free-tier = キーは有効です。ただし多くのモデルに必要なクレジットが、まだ購入されていません。
key-used-up = このキーは自身の支出上限に達しました。OpenRouter で引き上げるか、別のキーを使ってください。
key-unchecked = OpenRouter が応答しないため、キーは未確認です。
models-browse = モデル一覧
models-title = OpenRouter のモデル
models-about = 価格は、ひとりで1時間話し続けた場合の定価です。小さく速いモデルが向いています。
models-search = 検索
models-loading = モデルを問い合わせ中…
models-unreachable = OpenRouter から一覧が届きませんでした。モデル名は直接入力できます。
models-count = { $count ->
    [0] その名前のモデルはありません。
   *[other] { $count }件中{ $shown }件。既定のモデル、次に安い順です。
  }
models-no-defaults = 既定のモデルはすべて提供終了になりました。別のものを選んでください。
model-unknown = OpenRouter に { $id } というモデルはありません。一覧から選んでください。
model-price = 1時間あたり約 ${ $usd }
model-free = 無料
model-unpriced = 価格は変動
model-must-reason = 先に推論が必要です。表示より遅く高くなり、答えないこともあります。
model-rationed = 無料モデルは1日50回まで、数分のプレイ分です。
model-retires = { $date } に提供終了します。
models-retires = { $id } は { $date } に提供終了します。その後は別のモデルが必要です。
models-default-retires = 既定の { $id } は { $date } に提供終了します。その後は次の既定モデルに替わり、料金が変わることがあります。
server-list = 接続
server-needs-key = このサービスのキーを貼り付けて、「接続」を押してください。
server-models = { $count ->
    [1] モデルは一つです：{ $names }
   *[other] モデルは{ $count }個あります：{ $names } など
  }
server-no-models = サーバーは応答しますが、チャット用モデルがありません。{ $kind ->
    [ollama] 次のコマンドで入手できます：ollama pull llama3.2
   *[other] モデルを読み込んでから、接続し直してください。
  }
cure-cors = { $kind ->
    [ollama] Ollama は動いていますが、このページを受け付けません。次の設定で再起動してください：OLLAMA_ORIGINS={ $origin }
    [lmstudio] LM Studio は動いていますが、ページを受け付けません。サーバー設定で「Enable CORS」を有効にするか、次を実行してください：lms server start --cors
    [llama] llama-server は動いていますが、このページを受け付けません。次を付けて再起動してください：--cors-origins { $origin }
   *[other] サーバーは動いていますが、このページを受け付けません。CORS の設定でオリジン { $origin } を許可してください。
  }
cure-down = { $server } から応答がありません。{ $kind ->
    [ollama] Ollama を起動するか、次を実行してください：ollama serve
    [lmstudio] LM Studio のサーバーを起動するか、次を実行してください：lms server start --cors
    [llama] llama-server を起動し、ポートを確認してください。新しい版は 9931 を使います。
   *[other] アドレスと、サーバーが動いているかを確認してください。
  }
cure-permission = ブラウザーが { $origin } からこのコンピューターやネットワークへの接続を禁じています。アドレスバー横のサイト設定で許可してください。
prompt-open = このページがコンピューターやネットワークに接続してよいか、ブラウザーが尋ねています。アドレスバーの横で答えてください。
cure-unreadable = { $server } は応答しましたが、ブラウザーは内容を読めません。多くはキーの拒否です。キーを確認してください。
cure-mixed = このページは HTTPS のため、ブラウザーが { $server } への接続を許さないことがあります。サーバーを https:// にするか、「cargo play」で自分でゲームを動かしてください。
tab-choose = このタブで使うモデル
tab-model = { $name }、{ $size } MB
tab-own-file = 手持ちの GGUF ファイル
tab-own-url = GGUF ファイルのアドレス
tab-cpu = このブラウザーではモデルがグラフィックカードを使えないため、低速です。起動に数分、返答ごとに1分以上かかります。また、これほど小さなモデルは話があまり通じません。
tab-gpu = 小さなモデルが WebGPU でグラフィックカード上で動きます。クラウドのモデルほど話は通じません。
tab-download = ダウンロード
tab-download-size = { $size } MB をダウンロード
tab-start = 起動
tab-cancel = 中止
tab-remove = 削除
tab-no-file = .gguf ファイルを選んでください。
tab-bad-url = .gguf で終わるファイルのアドレスを入力してください。
tab-not-loaded = モデルがまだこのタブにありません。先にダウンロードしてください。
tab-downloading = モデルをダウンロード中：{ $percent }%。その間も見て回れます。
tab-starting = モデルを起動中…
tab-warming = モデルがルールを読んでいます：{ $percent }%。その間も見て回れます。
tab-ready = モデルの準備ができました。
tab-failed-download = モデルをダウンロードして保存できませんでした。アドレス、接続、空き容量を確認してください。保存には HTTPS も必要です。（{ $said }）
tab-failed-file = 2 GB 未満の GGUF モデルではありません。
tab-failed-start = モデルを起動できませんでした。壊れているか、この端末には大きすぎる可能性があります。（{ $said }）
test = この頭脳を試す
test-cancel = テストを中止
test-name = 旅人
test-greeting = こんにちは！あなたは誰ですか？
test-thinking = 誰かに挨拶しています…
test-said = { $who }の返事：「{ $line }」
test-silent = { $who }は何も言わないことにしました。
call-took = { $seconds }秒かかり、費用は{ $cost ->
    [unknown] 不明
    [free] 無料
    [estimated] 約 ${ $usd }
   *[named] ${ $usd }
  }でした。
test-no-schema = このサーバーはスキーマに対応していないため、使えない返答が混じることがあります。
test-unusable = サーバーは応答しましたが、{ $why }。もう一度試すか、別のモデルを選んでください。
test-nobody = 尋ねる相手がいませんでした。
test-not-ready = モデルの準備ができてから試してください。

trouble-no-mind = 考えるモデルがないので、誰も動きません。
trouble-unusable = 登場人物が何もしませんでした。{ $why }。もう一度尋ねます。
trouble-hopeless = { $count }回続けて返答に決定がなかったため、呼び出しを止めました。最後は、{ $why }。別のモデルをお試しください。
trouble-detail = サーバーの応答：{ $said }
trouble-none-lent = 頭脳を貸していないので、登場人物は他のプレイヤーが支払う間だけ考えます。
trouble-relay-resting = リレーのモデルが失敗しているため、登場人物は止まっています。リレーは再試行を続けます。
trouble-relay-spent = リレーが支出の上限に達したため、登場人物は止まっています。ホストが引き上げられます。
limit-cap = 1日の上限 ${ $usd } を超えないよう、呼び出しを止めています。
limit-spent = 今日の支出：${ $usd }。
limit-held = 保留：${ $usd }。費用が報告されていない呼び出しの最大額です。
limit-next = 次の呼び出しは ${ $usd } かかる可能性があり、残りを超えます。
limit-calls = このサーバーの料金が不明なため、1日 { $calls } 回の上限で止まっています。料金を入力するか、回数を増やしてください。
limit-rate = 1分間の回数上限に達したため、頭脳は休んでいます。
limit-ceiling = 1分間の呼び出しを使い切りました。返事は{ $seconds }秒後に届きます。
limit-size = プロンプトが長すぎたため、モデルに送りませんでした。
limit-others = 他のプレイヤー用の予算を使い切りました。今後は自分の会話の分だけ支払います。
trouble-raise = 上限を上げる
trouble-price = 料金を入力
trouble-key = キーを変更
trouble-change = 頭脳を選ぶ
trouble-retry = 再試行
unusable-blank = モデルの返答が空でした
unusable-too_long = モデルの返答が長すぎました
unusable-only_thinking = モデルが考えるだけで答えませんでした
unusable-no_object = モデルが JSON ではなく文章を書きました
unusable-cut_off = モデルの返答が途中で切れました
unusable-malformed = モデルの JSON が読めませんでした
unusable-no_fields = モデルの JSON が決定になっていませんでした
trouble-stopped = 登場人物は止まっており、費用はかかっていません。{ $why }
trouble-price-unseen = { $why }その呼び出しは不明な料金で課金された可能性があるため、指示があるまで次は行いません。
trouble-passing = { $why }自動で再試行します。
failure-unreachable = { $server } が応答しません。
failure-timeout = モデルの応答が遅すぎました。続くようなら、速いモデルを選ぶか、自分のサーバーを「遅い」に設定してください。
failure-too_slow_here = この端末ではモデルに3分以上かかりました。小さいものを選んでください。
failure-bad_key = キーが拒否されました。貼り直すか、新しく作ってください。
failure-no_credit = アカウントかキーのクレジットがありません。追加してから再試行してください。
failure-daily_limit = 今日の無料分を使い切りました。有料モデルを選ぶか、UTC の0時以降にお戻りください。
failure-no_model = サーバーにそのモデルはありません。名前を確認するか、別のものを選んでください。
failure-no_provider = アカウントのプライバシーや価格の設定に合う提供元がありません。設定かモデルを変えてください。
failure-too_long = プロンプトがモデルのコンテキストに収まりません。4,096トークン以上にするか、別のものを選んでください。
failure-bad_request = 最も単純な形でも、サーバーが要求を拒否しました。別のモデルを選んでください。
failure-moderated = 提供元のフィルターがある場面を拒否しました。続くようなら、別のモデルを選んでください。
failure-forbidden = サーバーがこのアカウントか地域を拒否しています。別のモデルかサーバーを選んでください。
failure-rate_limited = サーバーが呼び出しを減らすよう求めています。
failure-reserved = 残高が少なく、処理中の呼び出しがすべて押さえています。
failure-overloaded = モデルのサーバーが混み合っています。
failure-server_error = モデルのサーバーで障害が起きました。
failure-broken_off = モデルの返答が途切れました。
failure-empty = モデルは何も書きませんでした。
failure-reasoning = このモデルは、枠を増やしても推論にトークンを使い切ります。直接答えるものを選んでください。
failure-not_a_model = { $server } の応答はモデルのものではありません。アドレスを確認してください。

list-separator = 、
someone = 誰か
everyone = 全員
close = 閉じる
menu = メニュー
home = トップへ
no-place = 道の途中
acts = 行動
mute-sound = すべて消音
health = 体力
clock = { $day }日目 { $time }
meter-calls = { $calls }回
meter-spent = ${ $usd } / ${ $cap }
meter-estimated = ≈{ meter-spent }
meter-at-least = { meter-spent } 以上
meter-held = 保留 ${ $usd }
meter-unpriced = { $calls } / { $cap }回 · { $tokens }トークン
meter-rate = ${ $usd }/時
meter-time = 各{ $seconds }秒
meter-no-mind = 頭脳なし
meter-not-ready = 頭脳は準備中
meter-resting = 頭脳は休止中
meter-stopped = 頭脳は停止中
meter-bad-key = 停止：キーが無効
meter-no-credit = 停止：残高なし
meter-capped = 上限で停止中
meter-title = 今日のモデルの呼び出し回数と支出。クリックで頭脳を変更します。
account-calls = 今日の呼び出し（全タブ）：{ $calls }回、{ $tokens }トークン。
account-unpriced = 料金が不明で金額に含まれない呼び出し：{ $calls }回。
account-others = 他のプレイヤー分：${ $usd }。
account-unstored = このブラウザーには保存できないため、再読み込みすると0から数え直します。
stopped = 世界は一時停止中で、費用はかかりません。クリックかキー入力で再開します。
down-title = あなたは倒れました。
down = 話すことしかできません。{ $seconds }秒以内に起き上がります。誰かが助け起こせば、もっと早く立てます。
dead = 見守ることはできます。{ $seconds }秒後に家で目覚めます。
dead-for-good = この世界では死者は目覚めません。見守るか、メニューから新しい世界を始めてください。
dead-thought = { $name }はこう考えていました：「{ $words }」
dead-said = { $name }の最後の言葉：「{ $words }」
dead-began = きっかけ：{ $deed }
pose-dead = 死亡
pose-asleep = 睡眠中
night-near = { $place }の近く
night-home-to-bed = 家に帰って就寝
pose-down = 倒れている
pose-yielding = 降参
log = 見聞きしたこと
log-welcome-back = 前回の続きからです。
log-begun-anew = この世界は最初から始まったか、あなたを忘れています。以前の記録とピンは残っています。
log-still-you = この世界では、あなたはすでに{ $name }（{ $calling }）として知られています。別の人として遊ぶには、別の世界を始めてください。
settings-damaged = 保存された設定の一部を読めなかったため、別に取っておきました。モデルと上限を確認してください。
settings-later = 設定は新しい版で保存されたものなので、このページでは使わず、変更もしません。再読み込みして新しいページを開いてください。
log-not-remembered = ブラウザーがキーを保存しなかったため、次回も貼り付けが必要です。
talk-addressee = 相手
talk-voice = 声
talk-line = あなたの言葉
talk-leave = で歩く
talk-send = 送信
talk-follow = 追う
talk-protect = 守る
talk-strike = 攻撃
talk-help-up = 起こす
talk-kill = 殺す
talk-yield = 降参
dictate = 押して話す
dictate-sure = 音声を文字にするため、ブラウザーがマイクの音を Google や Apple などの提供元に送ることがあります。このページが受け取るのは文字だけです。マイクを使いますか？
dictate-yes = 使う
dictate-silence = 何も聞こえませんでした。ボタンを押しながら話してください。
dictate-no-microphone = マイクを使えません。アドレスバー横のサイト設定で許可してください。
dictate-failed = ブラウザーが音声を文字にできませんでした。接続が必要かもしれません。
voice-whisper = 小声
voice-normal = 話す
voice-shout = 叫ぶ
talk-to = { $voice ->
    [whisper] { $name }にささやく…
    [shout] { $name }に叫ぶ…
   *[normal] { $name }に話しかける…
}
talk-to-all = { $voice ->
    [whisper] ささやく…
    [shout] 叫ぶ…
   *[normal] 何か言う…
}
hearers-none = 見える範囲に、声の届く人はいません。
hearers-clear = 聞こえる：{ $clear }
hearers-faint = 一部だけ聞こえる：{ $faint }
hearers-both = 聞こえる：{ $clear }／一部：{ $faint }
pick-someone = 先に相手を選んでください。
event-speech = { $voice ->
    [whisper] { $actor }（小声）
    [shout] { $actor }（叫び）
   *[normal] { $actor }
}
event-speech-to = { $voice ->
    [whisper] { $actor }から{ $target }へ（小声）
    [shout] { $actor }から{ $target }へ（叫び）
   *[normal] { $actor }から{ $target }へ
}
event-far-shout = 誰かが叫んでいるが、遠くて聞き取れない。
harm = { $amount ->
    [0] { "" }
   *[other] （−{ $amount }）
}
healing = { $amount ->
    [0] { "" }
   *[other] （+{ $amount }）
}
event-blow = { $actor }が{ $target }を殴った{ harm }。
event-protect = { $actor }が{ $target }をかばいに入った。
event-walk = { $actor }が歩き出した。
event-accusation = { $actor }が{ $target }を告発した！
event-noise = 見えない所で物音がする。
event-death = { $whom ->
    [other] { $actor }が{ $target }を殺した。
    [self] { $actor }が死んだ。
   *[nobody] { $actor }が誰かを殺した。
}
event-revival = { $actor }が生き返った。
event-down = { $whom ->
    [other] { $actor }が{ $target }を打ち倒した。
    [self] { $actor }が倒れた。
   *[nobody] { $actor }が誰かを打ち倒した。
}
event-yield = { $whom ->
    [other] { $actor }が{ $target }に降参した。
   *[nobody] { $actor }が降参した。
}
event-help-up = { $actor }が{ $target }を助け起こした。
silence-chosen = { $name }はあなたに答えない。
silence-unheard = { $name }には聞こえなかった。
silence-parted = { $name }はもう答えられない。
silence-failed = { $name }は答えません。モデルから使える返答がありませんでした。もう一度話しかけてください。
silence-busy = { $name }はまだ答えていません。モデルが混み合っています。
silence-retrying = { $name }はまだ答えていません。モデルが失敗したので、もう一度問い合わせます。
silence-no_model = { $name }はまだ答えられません。考えるモデルがありません。
silence-stopped = { $name }はまだ答えられません。

refused-version = ページと世界のバージョンが違います。再読み込みしてください。
refused-not_joined = 先に参加してください。
refused-already_joined = すでに参加しています。
refused-world_full = この世界は満員です。
refused-bad_name = 名前は文字・数字・空白・ハイフン・アポストロフィで{ $name_chars }文字までです。「you」のような語は使えません。
refused-name_taken = その名前の人物か場所が、すでにあります。
refused-bad_language = ページの言語指定が不正です。再読み込みしてください。
refused-unknown_role = この世界にその生業はありません。
refused-empty_line = 先に何か書いてください。
refused-long_line = { $line_chars }文字を超えています。分けて話してください。
refused-too_fast = 速すぎます。
refused-dead = 死者には何もできません。
refused-down = 倒れている間は、話すことしかできません。
refused-not_down = 相手は倒れていません。
refused-not_in_sight = 相手を見失いました。
refused-target_dead = 相手は死んでいます。
refused-already_accused = 一度きりの告発は、もう済んでいます。
refused-no_way = そこへ行く道はありません。
refused-unknown_action = ここではできません。

satchel = 持ち物
satchel-in-hand = 手に持っている
satchel-out-of-sight = しまってある
satchel-carried = あなたの持ち物
satchel-empty = 何も持っていません。
satchel-nobody = 渡す・見せる・取引するには、先に相手を選んでください。
search-here = このあたりを探す
nearby-things = 物
hunger-hungry = 空腹
hunger-famished = 飢餓
log-hungry = お腹が空いた。
log-famished = ひどく飢えている。
lot = { $plural }×{ $count }
something = 何か
with-notes = { $name }（{ $notes }）
whose-you = あなたの物
whose-other = { $name }の物
price-words = 「{ $words }」
lock-locked = 施錠中
lock-broken = 錠が壊れている
handling-take = 取る
handling-put = 置く
handling-hide = ここに隠す
handling-pocket = しまう
handling-give = 渡す
handling-give-to = { $name }に渡す
handling-show = 見せる
handling-show-to = { $name }に見せる
handling-hold = 手に持つ
handling-search = 調べる
handling-eat = 食べる
handling-drink = 飲む
handling-read = 読む
handling-lock = 鍵をかける
handling-unlock = 鍵を開ける
handling-knock = ノックする
handling-force = こじ開ける
dealings = { $name }との物のやり取り
dealings-offer = 取引
dealings-holds = { $name }が{ $things }を持っている
tray-walk = 通る
tray-buy = 買いたいと言う…
tray-offer = 取引…
tray-show = { $gives }を見せる
tray-put-in = 入れる
tray-inside = 中身
tray-on-them = 相手の持ち物
tray-nothing = 何もない。
tray-hidden = 隠されている
tray-count = 個数
tray-fewer = 1つ減らす
tray-more = 1つ増やす
tray-all = 全部
tray-none-in-sight = 見える所に物はありません。

offer-title = { $name }との取引
offer-gives = 渡す物
offer-asks = 求めるもの
asking-things = 物
asking-words = 頼みごと
asking-nothing = なし
wanted = 何がほしい？
wanted-count = 求める個数
wanted-words = してほしいこと
wanted-words-hint = 例：黙っていること
suggestions = 見たことのある物
offer-make = { $gives }で{ $price }を求める
offer-gift = { $gives }を渡す
offer-unpriced = 求めるものを{ $most }文字以内で書いてください。
offer-theirs = { $name }が、{ $price }と引き換えに{ $gives }を差し出しています。
offer-mine = { $name }に、{ $price }と引き換えに{ $gives }を差し出しています。
offer-search-theirs = { $name }があなたの持ち物を調べたいと言っています。
offer-search-mine = { $name }に持ち物を調べさせてほしいと頼んでいます。
offer-waiting = 返事を待っています…
offer-you-carry = あなたの手持ち：{ $things }
offer-key = で返答
offer-accept = 応じる
offer-refuse = 断る

event-take = { $place ->
    [person] { $actor }が{ $target }から{ $things }を取った。
    [site] { $actor }が{ $site }から{ $things }を取った。
   *[none] { $actor }が{ $things }を取った。
}
event-put = { $place ->
    [site] { $actor }が{ $things }を{ $site }に入れた。
   *[none] { $actor }が{ $things }を置いた。
}
event-hide = { $actor }が{ $things }を隠した。
event-pocket = { $actor }が{ $things }をしまった。
event-hold = { $actor }が{ $things }を取り出した。
event-give = { $actor }が{ $target }に{ $things }を渡した。
event-show = { $actor }が{ $target }に{ $things }を見せた。
event-search = { $place ->
    [person] { $actor }が{ $target }の持ち物を調べている。
    [site] { $actor }が{ $site }を調べている。
   *[none] { $actor }があたりを探している。
}
event-found = { $place ->
    [person] { $target }は{ $things }を持っていた。
    [site] { $site }で{ $things }を見つけた。
   *[none] { $things }を見つけた。
}
event-found-nothing = 何も見つからなかった。
event-eat = { $actor }が{ $things }を食べた。
event-drink = { $actor }が{ $things }を飲んだ。
event-read = { $actor }が{ $things }を読んだ。
event-lock = { $actor }が{ $site }に鍵をかけた。
event-unlock = { $actor }が{ $site }の鍵を開けた。
event-knock = { $actor }が{ $site }をノックした。
event-force = { $actor }が{ $site }をこじ開けようとしている。
event-break = { $actor }が{ $site }をこじ開けた。
event-make = { $actor }が{ $things }を作った。
event-offer = { $actor }が{ $target }に、{ $price }と引き換えに{ $things }を差し出した。
event-offer-unheard = { $actor }が{ $target }に{ $things }を差し出した。
event-trade = { $actor }が{ $price }と引き換えに、{ $target }から{ $things }を受け取った。
event-trade-unheard = { $actor }が{ $target }から{ $things }を受け取った。
event-ask-search = { $actor }が{ $target }に、持ち物を調べさせてほしいと頼んだ。
event-allow-search = { $actor }が{ $target }に持ち物を調べさせた。
event-refuse = { $actor }が{ $target }の申し出を断った。
event-lapse = { $target }が返事をしないまま、{ $actor }の申し出は流れた。
event-missing = { $place ->
    [site] { $site }から{ $things }がなくなっている。
   *[none] 持ち物から{ $things }がなくなっている。
}
event-noise-knock = どこかでノックの音がする。
event-noise-force = どこかで錠をこじ開ける音がする。

refused-not_there = もうそこにはありません。
refused-not_carried = それは持っていません。
refused-too_few = そんなに数がありません。
refused-satchel_full = 持ち物がいっぱいです。先に何か置いてください。
refused-their_satchel_full = 相手はこれ以上持てません。
refused-no_room = そこには置けません。
refused-fixed = それは動かせません。
refused-held = 人が持っています。渡してもらうか、降参させるしかありません。
refused-too_big = 大きすぎてしまえません。
refused-locked = 鍵がかかっています。
refused-no_key = 合う鍵がありません。
refused-not_locked = 鍵はかかっていません。
refused-lock_broken = 錠が壊れています。
refused-no_use = そうしても何も起きません。
refused-not_awake = 相手は起きていません。
refused-moved_away = 相手が離れてしまいました。
refused-no_offer = その申し出はもうありません。
refused-offer_empty = 相手はもう、差し出した物を持っていません。
refused-cannot_pay = 求められた物を持っていません。
refused-bad_price = 求めるものを短い言葉で書いてください。

help-next-thing = 見えている次の物（クリックでも）
help-offer = 返事を待っている申し出へ移る
help-things-title = 物
help-things = 持ち物は{ $kinds }種類までです。他の人に見えるのは、手に持った物だけです。物を取るところを見た人はそれを知り、持ち主は見に来たときに気づきます。隠された物は、探さないと見つかりません。起きていて降参していない人は、持ち物を調べられるのを断れます。錠は鍵で開けるか、こじ開けます。こじ開けると大きな音がして、跡が残ります。
help-trade-title = 取引
help-trade = 取引では、渡す物と求めるものを示します。{ $seconds }秒以内に相手が応じれば、同時に交換されます。頼みごとを求めれば賄賂になりますが、相手が約束を守るとは限りません。

nearby = 周囲
nearby-about = 人を選ぶと近づいて話し、場所を選ぶとそこへ歩きます。
nearby-people = 見える人
nearby-nobody = 誰もいません。
nearby-places = 場所
nearby-scene = 事件の現場
nearby-beside = すぐそば
nearby-paces = { $heading }へ{ $paces }歩
nearby-health = 体力{ $health }
heading-north = 北
heading-north_east = 北東
heading-east = 東
heading-south_east = 南東
heading-south = 南
heading-south_west = 南西
heading-west = 西
heading-north_west = 北西

relay-connecting = 接続中…
relay-unreachable = { $relay } に接続できないか、このページが許可されていません。アドレスを確認してください。ホストが次を追加する必要があるかもしれません：--allow-origin { $origin }
relay-blocked = ブラウザーがそのリレーへの接続を許しません。wss:// のアドレスを使うか、リレー自身が配信するページを開いてください。
relay-misbehaves = リレーが不正な内容を送ってきたため、切断しました。
relay-lost = 接続が切れました。
relay-retrying = 再試行中…
relay-rejoin = 参加画面に戻る
farewell-relay_is_older = リレーがこのページより古い版です。ホストに更新を頼むか、リレーが配信するページを開いてください。
farewell-relay_is_newer = リレーがこのページより新しい版です。再読み込みするか、リレーが配信するページを開いてください。
farewell-unreadable = リレーがこのページのメッセージを読めませんでした。再読み込みしてください。
farewell-too_big = メッセージが長すぎて、リレーに拒否されました。
farewell-too_fast = リレーに一度に送りすぎました。
farewell-too_many_connections = 一つのアドレスからの接続は{ $limit }件までです。他のタブを閉じてください。
farewell-too_many_worlds = 非公開の世界が上限の{ $limit }個に達しています。公開の世界に入るか、後でお試しください。
farewell-bad_world_name = このリンクは壊れているか、その世界がもうありません。もう一度もらってください。
farewell-too_many_new_worlds = このリレーでは、ひとつのアドレスから作れる世界は1時間に{ $limit }個までです。既存の世界に入るか、1分ほど待ってください。
farewell-too_many_new_names = このリレーでは、ひとつのアドレスから新しく入れるのは1時間に{ $limit }人までです。1分ほど待ってください。
farewell-gave_way = 世界が満員だったため、あなたの席は待っていた人に渡りました。あなたのことは覚えられているので、また戻れます。
farewell-not_invited = その世界は終了したか、招待が変更されました。新しいリンクをもらってください。
farewell-removed = この世界の作成者があなたを退出させました。
farewell-replaced = 別のタブからこの世界に参加しました。
farewell-stalled = 接続が止まりました。
farewell-world_ended = エラーで世界が終了しました。
farewell-deleted = 作成者がこの世界を削除しました。
farewell-storage_full = リレーに新しい世界を置く空きがありません。公開の世界に入るか、ホストに相談してください。
farewell-unopenable = リレーがこの世界のセーブを開けません。原因はリレーのログにあります。
shared-delete = この世界を削除
shared-delete-sure = この世界を全員から削除しますか？元には戻せません。
farewell-stopping = リレーが停止しました。
refused-not_the_maker = 非公開の世界の作成者だけができます。
friends = 友だち
log-invite = ここはあなたの世界です。招待リンクはメニューの「友だち」にあります。
invite = 招待する
invite-private = このリンクがあれば誰でも参加できます。新しいリンクを作ると、未参加の人には無効になります。
invite-public = この世界には、リレーに接続できる人なら誰でも入れます。
invite-loopback = このリンクはこのコンピューターでしか使えません。ほかの人を入れるには、リレーを --host 0.0.0.0 で起動してください。
invite-copy = リンクをコピー
invite-copied = コピーしました。
invite-copy-it = 選択しました。コピーしてください。
invite-new = 新しいリンクを作る
guests = 参加中の人
guests-about = あなたにだけ見えます。退出させた人は、あなたが戻すまで入れません。リンクも新しくなります。
guests-none = まだ他に誰もいません。
guest-here = 参加中
guest-away = 不在
guest-removed = 退出済み
guest-remove = 退出させる
guest-remove-named = { $name }を退出させる
guest-readmit = 戻す
guest-readmit-named = { $name }を戻す
personal = 別のブラウザーから遊ぶ
personal-about = このリンクを開いた人は、このリレーでのあなたの権限ごと、あなたになります。人には渡さないでください。
personal-link = 本人用のリンク
personal-copy = 本人用のリンクをコピー
mute = ミュート
mute-about = その人の発言が表示されなくなります。相手には知らされません。

relations = 関係
relations-about = 顔を選んでください。矢印は相手への気持ちで、緑は好意、赤は敵意です。
relations-changed = 破線は変化したものです。
dossier-plan = 予定：「{ $plan }」
dossier-day = これからの予定
dossier-promises = まだ果たされていない約束と貸し借り
dossier-changes = 変わったこと
dossier-shift = { $who }から{ $of }へ { $change }。きっかけ：「{ $over }」
dossier-judged = { $who }から{ $of }へ { $change }。考え：「{ $over }」
dossier-opinions = 評価
dossier-recollections = { $name }が覚えていること
dossier-log = { $name }に最近起きたこと
relations-cell = { $feeling ->
    [friend] { $who }は{ $of }を友だと思っている
    [liked] { $who }は{ $of }に好意がある
    [disliked] { $who }は{ $of }を嫌っている
    [hated] { $who }は{ $of }を憎んでいる
   *[neutral] { $who }は{ $of }に特別な感情がない
}

world = 世界
worlds = 保存した世界
worlds-short = 世界
worlds-about = ひとりで遊ぶ世界は、このブラウザーに自動で保存されます。書き出せば、控えを残したり、移したり、リレーで開いたりできます。共有の世界はリレーにあり、このブラウザーには戻り方とあなたの記録が残ります。
worlds-none = まだありません。
world-new = 新しい世界
world-name = { $game } の{ $player }
world-name-public = 公開の { $game } の{ $player }
world-name-private = 非公開の { $game } の{ $player }
world-rename = 世界の名前
world-about = { $when }。{ $date } に保存。
world-playing = { $when }。プレイ中です。
world-play = 遊ぶ
world-export = 書き出す
world-delete = 削除
world-delete-sure = 「{ $name }」を削除しますか？元には戻せません。
world-forget = 一覧から消す
world-forget-sure = 「{ $name }」を一覧から消しますか？記録とピンは削除されます。世界はリレーに残りますが、入るにはリンクが必要になります。
world-import = ファイルを読み込む
world-imported = 「{ $name }」を読み込みました。
world-export-present = この未保存の世界を書き出す
world-leave-sure = この世界は保存されていません。それでも離れますか？
world-leave-yes = 離れる
world-leave = 別の世界で遊ぶ
save-too_large = { $most } MiB を超えています。これほど大きなセーブはありません。
save-not_text = UTF-8 のテキストではありません。編集した場合は UTF-8 で保存してください。
save-cut_off = セーブが途中で切れています。コピーか書き出しをやり直してください。
save-not_a_save = このファイルは保存された世界ではありません。
save-newer = このページより新しい版のセーブです。再読み込みするか、作成した場所で開いてください。
save-other_game = 別のゲーム（{ $detail }）の世界です。そのゲームのページで読み込んでください。
save-corrupt = セーブが壊れています：{ $detail }
save-impossible = セーブにありえない状態があります：{ $detail }
shelf-full = このサイト用の空きがありません。世界を削除するか、容量を空けてください。
shelf-forbidden = ブラウザーがこのページに世界の保存を許していません。
shelf-gone = その世界は別のタブで削除されました。
shelf-ousted = その世界は別のタブでプレイ中です。
unsaved-full = 空きがないため、この世界は保存されていません。書き出さないと、タブを閉じたときに消えます。
unsaved-forbidden = ブラウザーが許可しないため、この世界は保存されていません。書き出さないと、タブを閉じたときに消えます。
unsaved-ousted = この世界は別のタブで開かれたか削除されたため、ここではもう保存されません。書き出せば、ここでの出来事を残せます。
unsaved-shared = この世界はリレーが保存しますが、記録・ピン・ミュートはブラウザーに保存できません。記録は書き出せます。
unsaved-unreadable = 保存しても開けなくなるため、この世界は保存されていません。最後の正常な保存は残っています。{ $why }
visit-damaged = この世界の記録を読めません。保存した世界の一覧から消して、リンクから入ってください。
visit-become = この世界ではすでに{ $name }として遊んでいます。このリンクを作った人になりますか？{ $name }に戻るには、保存した世界の一覧からこの世界を消す必要があります。
visit-become-yes = その人になる
visit-stay = { $name }のままでいる

chronicle = 記録
chronicle-search = 言葉や時刻で検索
chronicle-person = 人物
chronicle-days = 日
chronicle-all-days = すべての日
chronicle-day = { $day }日目
chronicle-count = { $count }行のうち、最新の{ $shown }行です。古い行は検索で探せます。記録は{ $most }行まで残ります。
chronicle-empty = 表示するものがありません。
chronicle-export = テキストで書き出す
chronicle-file = { $game } の記録
spoilers = ネタバレ：行動の理由と考えを表示
replay = リプレイを作る
replay-about = リプレイはモデルなしで再生でき、キーは含まれません。ページを開いてからの直近1時間までが残ります。
replay-from = 開始
replay-to = 終了
replay-length = 長さ：{ $length }
replay-contents = 含める内容
replay-perceived = 自分が見聞きしたことだけ
replay-secrets = 秘密も：世界全体と、それぞれの行動の理由。事件のネタバレになることがあります。
replay-prompts = 秘密に加えて、すべてのプロンプトと生の返答
replay-shared = あなたが見聞きしたことだけが入ります。あなたへのささやきも含まれます。
replay-watch = 観る
replay-save = ファイルに保存
replay-file = { $game }の{ $player }
replay-saved = 保存しました。観るには、トップページで「1分だけ観てみる」を選び、そこにファイルをドロップしてください。
replay-unsaved = このブラウザではファイルを圧縮できませんでした。
replay-unopened = 新しいタブで開けませんでした。このサイトのポップアップと保存領域を許可するか、ファイルに保存してください。
replay-too-large = リプレイに収まりません。もっと短い範囲を選んでください。
replay-empty = まだ何も起きていません。

why = なぜ？
why-sure = 「なぜ？」は登場人物が知っていたことと考えたことを表示するので、真相が分かってしまうかもしれません。ネタバレをオンにしますか？記録の画面でオフに戻せます。
why-yes = 表示する
why-who = { $who }の決定。{ $when }。
why-perceived = 知覚
why-noticed = 気づき
why-recalled = 想起
why-thought = 考え
why-chose = 選択
why-said = 発言
why-promised = 約束
why-planned = 予定
why-step-meet = { $name }と会う
why-step-dropped = { $at } · 取りやめ
why-being-written = 返答はまだ書かれている途中です。ここまでは実行に移されています。
why-broken-off = 返答はここで途切れました。すでに実行に移されていたので、ここまでは有効です。
why-idle = 何も起きず、時間が過ぎました。
why-nothing = なし。
why-model = 決めたモデル：{ $model }
why-prompt = プロンプト全文
why-reply = 生の返答
why-forgotten = 古すぎます。保存されるのは直近{ $most }件の決定だけです。

case-lead = { $name }が何か知っているらしい。少し前には{ $place }にいたそうです。
opening-begin = はじめる
case-how = 何人かが手がかりを一つずつ持っています。聞いた話をメモして、手帳から告発しましょう。
notebook = 手帳
notebook-cast = ここにいる人々と、一日の始まりにいた場所
pin = メモ
unpin = 外す
undo = 元に戻す
pinned = 手帳にメモしました。
unpinned = メモを外しました。
pins-full = 手帳は{ $most }行までです。先にどれかを外してください。
pins-none = まだメモはありません。聞いた言葉の横の「メモ」を押してください。
accuse = 告発する
accuse-whom = 見えている人…
accuse-about = 告発は一度きり。面と向かって、皆の前で行います。真相が明かされます。
accuse-sure = { $name }を告発しますか？告発は一度きりです。
ending-right = 正解でした
ending-wrong = 間違いでした
ending-found = 犯人は{ $culprit }でした。
ending-missed = { $accused }を告発しましたが、犯人は{ $culprit }でした。
ending-holders = 手がかりを持っていた人：{ $names }。
ending-knew = それぞれに伝えられた言葉（原文のまま）
ending-new = 新しい謎
ending-go-on = 続けて遊ぶ
ending-again = 真相をもう一度見る


help = ヘルプ
help-controls = 操作
help-taps = 誰かをタップすると、近づいて話せます。地面のタップで歩き、ピンチで拡大縮小します。
help-walk = 歩く（地面のクリックでも）
help-zoom = 拡大縮小（ホイールやピンチでも）
help-talk = 言葉を書く、送る
help-leave = 書くのをやめる
help-pick = 次の人を選ぶ（クリックでも）
help-protect = 身代わりになって守る、または助け起こす
help-strike = 攻撃する、または倒れた相手を殺す
help-yield = 降参する（傷を負っているとき）
help-voice = 小声・話す・叫ぶ
help-minds-title = 台本はありません
help-minds = 登場人物は、モデルが決めたときだけ行動します。{ $pace ->
    [lively] あなたの言葉や攻撃にはすぐ応じ、それ以外は{ $settle }秒静かになってから考えます。
   *[human] { $settle }秒静かになってから、多くて{ $gap }秒に一度考え、話すのにも時間をかけます。
}何でも頼んでみてください。ついて来て、秘密を教えて、放っておいて。応じることも、断ることも、嘘をつくこともあり、そして覚えています。
help-why = 登場人物の言動の横にある「なぜ？」を押すと、何を見聞きし、思い出し、考えたかが分かります。真相が分かることもあるので、先に確認します。
help-senses-title = 視界と声
help-senses = 壁がなければ、誰でも{ $sight }歩先まで見えます。小声は{ $whisper }歩、普通の声は{ $normal }歩、叫びは{ $shout }歩届きます。その外側の半分では言葉が欠けます。壁は声をさえぎります。
help-harm-title = 攻撃
help-harm = 体力は{ $health }で、{ $heal }秒ごとに1回復します。一撃で{ $least }〜{ $most }減り、眠っている人は一撃で倒れます。体力が尽きた人は倒れ、話すことしかできません。{ $down }秒後に起き上がりますが、助け起こされればすぐに立ち、体力が{ $helped }回復します。
help-force-title = 降参と死
help-force = キャラクターはどこまでやるかを選びます。一撃だけ、相手が降参するか倒れるまで、あるいは死ぬまでです。降参で止まるのは二つ目だけで、ほかの行動をすると降参は終わります。あなたが人を殺すのは、すでに倒れている相手を攻撃したときだけです。{ $death }
help-death = 死者は{ $death }秒後に家で目覚め、誰に殺されたかを覚えています。
help-death-final = この世界では、死者は目覚めません。
help-opinions-title = 評価
help-opinions = −{ $limit }から{ $limit }まであります。言葉では一度に最大{ $words }動きます。最初の一撃で、被害者は{ $struck }、目撃者は{ $saw }、被害者の友は{ $friend }下がります。{ $fade }秒ごとに1ずつ薄れます。
help-cost-title = 費用
help-cost = 決定一つがモデルの呼び出し一回で、毎分{ $ceiling }回までです。回数と費用はメーターに出ます。タブが隠れている間と、{ $idle }分間操作がないときは、世界が止まります。

## A crime: which case

case = 事件
case-any = おまかせ
case-daily = 今日の事件（{ $number }）
case-linked = リンクの事件 { $number }
case-link = 事件 { $number } を始めます。誰が遊んでも同じ夜になります。
case-link-unused = リンクの事件には、一人用か非公開の新しい世界が必要です。
case-link-bad = このリンクの事件番号は正しくありません（0〜{ $most } の整数）。リンクをもらい直すか、別の事件を遊んでください。
case-link-no-crime = この世界には番号つきの事件がないため、リンクの番号は使われません。
case-another = 別の事件
case-how-crime = 誰がどこにいたかを聞き、現場を探しましょう。三日目の夕方の裁判で、皆を納得させてください。

## A crime: the notebook

leaf-case = 事件
leaf-claims = 証言
leaf-signs = 特徴
leaf-things = 証拠品
leaf-hours = 時間表
own-night = あなたはその夜ずっと眠っていましたが、それを証明できる人はいません。各自が誰かに投票するか、「該当者なし」に投票します。最多の票で決まり、あなたが有罪になることもあります。
fact-scene = 現場
fact-loot = 盗品
fact-trial = 裁判
claims-about = それぞれから聞いた話です。誰でも嘘をつけます。メモした言葉は、人や法廷に突きつけられます。
signs-about = 会った人の見た目の特徴です。犯人の特徴だと思うものに印をつけると、当てはまらない人がここと時間表で薄くなります。
signs-unmet = まだ会っていない
evidence-about = 見つけた物と持ち物です。何か隠されていそうな場所で、持ち物の「このあたりを探す」を選びましょう。
evidence-site = 発見：{ $site }
evidence-noted = 手がかりです。見つけたものはすべて手帳にあり、裁判で示せます。
evidence-open = 手帳を開く
evidence-carried = 所持中
hours-about = あの夜、誰がどこにいたかを自分で書き込む表です。正誤は判定されません。
hours-mark = 印
hours-suspected = 怪しい
hours-cleared = 除外
cite = 証言…
cite-to = { $name }に突きつける
quotation = { $name }「{ $words }」
event-quote = { $actor }が{ $speaker }の言葉を伝える
event-quote-to = { $actor }が{ $target }に{ $speaker }の言葉を突きつける
confirm-no = やめておく
confirm-keep = 残す
handling-destroy = 処分する
destroy-sure = { $things }を処分しますか？元には戻せず、見ていた人には知られます。
event-destroy = { $actor }が{ $things }を処分した。
refused-sturdy = 頑丈すぎて処分できません。
refused-never_said = その言葉はもう引用できません。

## A crime: passing time

wait = 待つ・眠る
wait-about = 一時間が約一秒で過ぎます。何かをしたり、話しかけられたりすると止まります。
wait-hour = 一時間待つ
wait-noon = 正午まで
wait-evening = 夕方まで
wait-night = 夜まで
wait-trial = 裁判まで
wait-sleep = 朝まで眠る
wait-sleep-about = まず宿まで歩きます。
wait-sitting = 裁判の間は、待つことも眠ることもできません。
log-to-bed = 眠るために宿へ向かう。
passing-wait = { $when } まで待っています
passing-sleep = 朝まで眠っています
passing-alone = 時間が進んでいます。何かをすると止まります。
passing-shared = 全員が待つか眠っている間だけ、時間が早く進みます。
passing-stop = やめる

## A crime: the trial

nobody = 該当なし
trial-now = 開廷中
trial-call = 今すぐ裁判を開く
trial-call-sure = 今すぐ裁判を開きますか？裁判は一度きりで、事件はそこで終わります。
trial-call-sure-shared = 裁判を求めますか？半数のプレイヤーが求めると始まります。裁判は一度きりで、全員の事件が終わります。
trial-ring = 鐘を鳴らす
trial-callers = { $count ->
    [0] まだ誰も求めていません。
   *[other] 求めた人（{ $count }人）：{ $names }。
  }
log-summons = 鐘が鳴った。皆、裁判のため{ $place }へ呼ばれている。
log-hearing = 審理が始まった。主張を述べ、質問をしてから、投票を求めよう。
log-vote = 審理は終わった。一人ひとりが心を決める。
banner-called = 半数のプレイヤーが求めると裁判が始まります
banner-summons = 裁判の鐘が鳴っています
banner-coming = { $count ->
    [0] 来る人はこちらへ向かっています。
   *[other] 来るか迷っている人：{ $count }人
  }
banner-walk = { $place }へ行く
banner-hearing = 審理
banner-floor = 審理：{ $name }の番
banner-vote-called = 投票を求めました
banner-left = 沈黙が続けば、あと { $time }。
banner-vote = 投票
banner-deciding = 考え中：{ $count }人
banner-count = 開票
banner-no-model = 裁判はモデルを待っています。
hearers-court = 法廷の全員に聞こえます。
charge = 主張を述べる
charge-again = 主張を変える
charge-prepare = 主張を準備する
charge-who = 誰が？
charge-how = どうやって？
charge-where = 盗品はどこに隠された？
charge-choose = 選ぶ…
charge-unsaid = 言わない
charge-words = あなたの論拠
charge-words-hint = 皆が知っているのは、自分で見たことと、いま聞くことだけです。
charge-evidence = 証拠（品物とメモした言葉）：{ $count } / { $most }
charge-make = 法廷に訴える
charge-early = 下書きは保存されます。審理が始まったら訴えられます。
charge-away = 下書きは保存されます。先に{ $place }へ行ってください。
charge-nameless = 犯人を選んでください。
charge-late = 審理は終わりました。
vote-call = 投票を求める
vote-call-sure = まだ主張を述べていません。それでも投票を求めますか？
event-charge = { $actor }が{ $name }を告発した。
event-charge-how = 手口：{ $what }。
event-charge-where = 隠し場所：{ $what }。
event-charge-evidence = 証拠：{ $what }
event-vote = { $actor }は{ $name }を有罪とした。
event-vote-nobody = { $actor }は誰も有罪としなかった。
bubble-charge = 犯人は{ $name }だ！
bubble-vote = 有罪：{ $name }
bubble-vote-nobody = 有罪：該当なし
refused-wrong_stage = 裁判のいまの段階ではできません。
refused-not_at_court = それは法廷でしかできません。
refused-bad_charge = この世界にいる、自分以外の人を名指ししてください。
refused-too_many_exhibits = 証拠が多すぎます。いくつか外してください。
refused-too_many_charges = これ以上は主張できません。
help-banner = 待機中や裁判中に、上の案内のボタンへ
help-case-title = 事件
help-case = 事件は本当に起きたことで、誰もがあの夜の自分の分しか知りません。無実の人にも秘密があり、嘘は有罪の証明になりません。どこにいて誰を見たかを聞きましょう。「このあたりを探す」で{ $paces }歩以内の隠された物が見つかります。メモした言葉は別の人に突きつけられます。時計の横の砂時計で時間を進められます。
help-trial-title = 裁判
help-trial = 裁判は三日目の夕方か、手帳から求めたときに開かれます。来るかどうかは各人が決めます。法廷から{ $paces }歩以内で、品物とメモを{ $exhibits }点まで添えて、{ $charges }回まで主張できます。被告が答え、ささやき以外は全員に聞こえます。その後、投票を求めるか、沈黙が{ $minutes }分続くと投票になります。投票するのは登場人物だけで、各自の判断です。最多票の人が有罪になり、あなたも例外ではありません。同数なら誰も有罪になりません。

## A crime: the epilogue

outcome-believed = 真相を見抜き、信じてもらえた
outcome-doubted = 真相を見抜いたが、信じてもらえなかった
outcome-overtaken = 皆が自力で犯人を見つけた
outcome-miscarried = 無実の人が有罪になった
outcome-convicted = あなたが有罪になった
outcome-unsolved = 犯人は逃げおおせた
verdict = 投票の結果、{ $name }が有罪となった。
verdict-nobody = 投票の結果、誰も有罪とならなかった。
finding-who = 犯人
finding-how = 手口
finding-where = 隠し場所
finding-right = あなたの主張どおり
finding-wrong = あなたの主張：{ $answer }
finding-unsaid = 主張なし
motive = 動機：{ $motive }
accounts = それぞれの夜と、あなたに語ったこと
account-culprit = 犯人
account-secret = 秘密があった
account-night = 実際の行動
account-said = あなたに語ったこと
account-watch = { $name }の夜を見る
noticed-stayed = そこで見た人：{ $what }。
noticed-out = 留守だった人：{ $what }。
noticed-passed = 通りかかった人：{ $what }。
noticed-figure = 暗がりの人影：{ $what }。
noticed-prowler = 覆面の人影：{ $what }。
noticed-laden = 盗品を運ぶ人影：{ $what }。
noticed-noise = 聞こえた音：{ $what }。
noticed-no-sign = 特徴は見えなかった
votes = 投票
votes-none = 誰も投票しませんでした。
night = 回想：あの夜
night-watch = あの夜を見る
night-back = 戻る
night-follow = 追う人
night-play = 再生
night-pause = 一時停止
result = あなたの結果
result-about = ネタバレはないので、友だちも同じ事件に挑めます。
result-title = Unscripted: { $game } 事件 { $number }
result-taken = { $day }日目 · 発言 { $lines }回
result-copy = 結果をコピー

## Hints, one at a time

hint-walk = { $input ->
    [touch] 地面をタップすると歩きます。
   *[keys] 地面をクリックするか、W A S D で歩きます。
}
hint-talk = { $input ->
    [touch] 誰かをタップし、何でも書いて送ります。
   *[keys] 誰かをクリックし、何でも書いて Enter を押します。
}
hint-whisper = { $input ->
    [touch] 周りにも聞こえています。入力欄をタップして「小声」を選び、話してみましょう。
   *[keys] 周りにも聞こえています。近づいて「小声」を選び、話してみましょう。
}
hint-scene = 犯人は{ $place }に痕跡を残しています。
hint-search = 探すと、近くに隠れたものが見つかります。持ち物からも探せます。
hint-notebook = 上の手帳に、聞いたことと見つけたものがまとまっています。開いてみましょう。
shortcut-walk_there = そこへ行く
shortcut-walk_up = 聞きに行く
shortcut-search_here = { search-here }
hint-skip = このヒントを飛ばす
hints-again = ヒントをもう一度見る

## What is in a character’s head. An English page has the prompt’s own words for the gists.

gist-noted = 心に留めた：「{ $what }」
gist-unsaid = 言わずにおいた：「{ $what }」
gist-done = やり終えた。
gist-failed = しようとしたことは、うまくいかなかった。
gist-charge = { $name }が{ $what }を告発した。
gist-unheard = { $name }が何か話したが、聞こえなかった。
gist-summons = 鐘が皆を{ $what }へ呼んでいる。
gist-floor = 皆があなたの言葉を待っている。
gist-vote = 投票の時だ。
gist-verdict = 投票で{ $what }が有罪になった。
gist-no-verdict = { verdict-nobody }
gist-knocking = { event-noise-knock }
gist-noise = { event-noise }
gist-came = { $name }の姿が見えた。
gist-left = { $name }の姿が見えなくなった。
gist-busy = { $name }：{ $what }
gist-walked-up = { $name }が近づいてきた。
gist-in-the-way = { $name }が立ちふさがっている。
gist-woke = 目が覚めた。
gist-got-up = 立ち上がった。
gist-hungry = { log-hungry }
gist-met = 予定どおり{ $what }で{ $name }に会った。
gist-not-met = { $what }で{ $name }に会えなかった。
gist-killed = { $what }に殺された。
gist-died = 死んだ。
gist-arrived = { $what }に着いた。
gist-reached = { $name }のそばに着いた。
gist-locked = { $what }には鍵がかかっていた。
action-continue = 続ける
action-stay = とどまる
action-follow = ついて行く
action-go = 向かう
action-walk_away = 立ち去る
action-attack = 攻撃する
action-flee = 逃げる
action-go_home = 家に帰る
action-sleep = 眠る
action-work = 働く
action-wander = ぶらつく
action-protect = かばう
action-yield = 降参する
action-help_up = 助け起こす
action-take = 取る
action-put = 置く
action-hide = 隠す
action-give = 渡す
action-show = 見せる
action-search = 探す
action-use = 使う
action-lock = 鍵をかける
action-unlock = 鍵を開ける
action-destroy = 壊す
action-accept = 受け入れる
action-refuse = 断る
action-force = 錠をこじ開ける
action-handle = 物を扱う
action-dead = { pose-dead }
action-down = { pose-down }
action-one_blow = 一撃だけ
action-until_they_yield = 降参するまで
action-to_the_death = 死ぬまで
