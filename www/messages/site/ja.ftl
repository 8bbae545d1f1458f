## The title page

title-watch = 1分だけ観てみる
title-watch-about = 録画です。キーもサインインも要りません。
title-play = { $game } で遊ぶ
title-kind-oakhollow = 2Dの村
title-picture-oakhollow = 井戸のまわりで話す村人たち
title-kind-quarthaven = 3Dの魔術師の島
title-picture-quarthaven = きらめくドームに覆われた島と四つの塔
title-how = 必要なもの
title-how-model = 考えるためのモデル。OpenRouter のアカウント、Ollama などの自分のサーバー、またはキーなしでこのタブで動く小さなモデル。
title-how-key = ほかには何もいりません。世界はこのタブで動き、キーは指定したサーバーにだけ送られます。
title-how-cost = 呼び出しと費用はメーターに表示され、1日の上限で止まります。タブが隠れている間は費用がかかりません。
title-daily = 今日の事件は、全員が同じ夜に挑みます：

## Your own world

own-title = 自分の世界
own-about = 世界はテキストファイル一つ。地図と人々、お好みで謎を書きます。game.toml をこのページにドロップすれば遊べます。
own-choose = ファイルを選ぶ
own-play-oakhollow = 2Dで遊ぶ
own-play-quarthaven = 3Dで遊ぶ（魔法あり）
own-faulty = このファイルはまだ遊べません：
own-mend = 工房で直す
own-no-storage = ブラウザーが世界をゲームのページに渡しませんでした。このサイトにデータの保存を許可してください。

## The workshop

workshop = 工房
workshop-open = 工房を開く
workshop-start = ひな形…
workshop-template = 最小の世界
workshop-replace = エディターの内容は保存されていません。それでも置き換えますか？
workshop-replace-yes = 置き換える
workshop-download = ダウンロード
workshop-editor = game.toml
workshop-sound = 問題はありません。
workshop-line = 行
workshop-map = 地図
workshop-point = マスを指すと列と行が出ます。
workshop-stale = 問題のなかった最後の版です。
workshop-signs = 記号
workshop-prompt = プロンプト：
workshop-deal = 世界を引き直す
workshop-unsaved = この下書きはブラウザーに保存されていません。離れる前にダウンロードしてください。
drafts = 下書き
drafts-about = 入力するたびに、このブラウザーに保存されます。ひな形やファイルは、必ず別の下書きとして開きます。
drafts-name = 下書きの名前
drafts-open = 開く
drafts-delete = 削除
drafts-sure = この下書きと過去の版を削除しますか？元には戻せません。
drafts-lines = 行数:
drafts-versions = 開いている下書きの過去の版
drafts-restore = この版に戻す
drafts-forked = 別のタブがこの下書きを変更していたため、こちらは別の下書きとして続きます。どちらも「下書き」にあります。
drafts-too-many = 下書きの数が上限に達しています。「下書き」からひとつ削除して、もう一度試してください。
