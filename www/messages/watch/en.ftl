# The page that plays replays. No other carries these.

watch = Watch
watch-loading = Loading the recording…
watch-badge = Unscripted · a recording
watch-title = { $player } in { $game }
watch-made = The file says that its characters were played by { $models }.
watch-made-unknown = The file does not say which model played its characters.
watch-whole = It shows the whole world, and not only what { $player } saw.
watch-perceived = It shows only what { $player } saw and heard, and nobody’s thoughts.
watch-more = More scenes
watch-play-yourself = Play this yourself
watch-end = A language model chose each word and act of those characters. With you there, it will go another way.
watch-how-made = How this recording was made
watch-next = Next scene
watch-again = Watch again
watch-play = Play
watch-pause = Pause
watch-earlier = The last notable moment
watch-later = The next notable moment
watch-highlights = Notable moments
watch-timeline = Timeline
watch-speed = Speed
watch-explain = Why the character whom you follow is doing this
watch-clip = Record a video clip from here
watch-own = A replay of your own
watch-own-about = Make one from the Chronicle as you play. Drop its file anywhere on this page.
watch-choose = Open a replay…
watch-in-2d = Show this one in 2D
watch-in-3d = Show this one in 3D

scene-lie = A lie, caught
scene-about-lie = A merchant boasts of his ship, until Robin shows him a letter. Oakhollow.
scene-quarrel = A quarrel, stopped
scene-about-quarrel = Robin goads the smith too far, and the guard steps in. Oakhollow.
scene-duel = A duel
scene-about-duel = A young mage fights for his warden’s name, and a healer will not keep out of it. Quarthaven.
scene-made-short = Robin is the player. A language model decides for everyone else.
scene-made = This was played at a terminal, in English. A large language model wrote each character’s reply from that character’s prompt alone, and the waits for it are cut to a second. Another model played Robin, knew the world’s secrets, and set out to provoke this scene. No line was edited. A smaller model plays less well.

unplayable-other = That file is not a replay.
unplayable-large = That file is too large. A replay is at most 64 MiB when unpacked.
unplayable-cut = That replay is cut off, or was damaged on its way. Ask for the file again.
unplayable-later = That replay has format { $format }, from a later release. This site must be updated to play it.
unplayable-damaged = That replay is damaged at line { $line }: { $why }.
unplayable-gone = This address plays the last replay that was opened in this browser, and there is none. To share one, send its file.
unplayable-unkept = The browser would not hold the file while the page loads it. Allow storage for this site.
