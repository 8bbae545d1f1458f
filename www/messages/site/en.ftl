## The title page

title-watch = Watch a minute of it
title-watch-about = It is a recording. It needs no key and no sign-in.
title-play = Play { $game }
title-kind-oakhollow = A village in 2D
title-picture-oakhollow = Villagers talking round the well of Oakhollow
title-kind-quarthaven = An isle of mages in 3D
title-picture-quarthaven = Four towers on an isle under a shimmering dome
title-how = What you need
title-how-model = A model to think with: an OpenRouter account, your own server such as Ollama, or a small one that runs in this tab with no key.
title-how-key = Nothing else. The world runs in this tab, and your key goes only to the server you name.
title-how-cost = A meter shows every call and what it cost, and calls stop at your cap for the day. A hidden tab spends nothing.
title-daily = The case of the day is the same for everyone:

## Your own world

own-title = Your own world
own-about = A world is one text file: a map, some people, and a mystery if you like. Drop a game.toml on this page to play it.
own-choose = Choose a file
own-play-oakhollow = Play in 2D
own-play-quarthaven = Play in 3D, with magic
own-faulty = That file cannot be played yet:
own-mend = Mend it in the workshop
own-no-storage = The browser would not hand the world on to the game’s page. Allow this site to store data.

## The workshop

workshop = Workshop
workshop-open = Open the workshop
workshop-start = Start from…
workshop-template = The smallest world
workshop-replace = What is in the editor is not stored. Replace it anyway?
workshop-replace-yes = Replace
workshop-download = Download
workshop-editor = The game.toml
workshop-sound = No problems.
workshop-line = Line
workshop-map = The map
workshop-point = Point at a tile for its column and row.
workshop-stale = This is the last version that had no problems.
workshop-signs = Signs
workshop-prompt = The prompt for
workshop-deal = Draw another world
workshop-unsaved = The browser is not keeping this draft. Download it before you leave.
drafts = Drafts
drafts-about = Each is stored in this browser as you type. A template or a file always opens as a draft of its own.
drafts-name = The draft’s name
drafts-open = Open
drafts-delete = Delete
drafts-sure = Delete this draft and its versions? That cannot be undone.
drafts-lines = Lines:
drafts-versions = Earlier versions of the open draft
drafts-restore = Restore
drafts-forked = Another tab had changed this draft, so yours goes on as a second one. Both are under Drafts.
drafts-too-many = This browser holds as many drafts as it may. Delete one under Drafts, and try again.
