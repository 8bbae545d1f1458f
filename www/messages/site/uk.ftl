## The title page

title-watch = Подивитися хвилину гри
title-watch-about = Це запис. Не потрібно ні ключа, ні входу.
title-play = Грати в { $game }
title-kind-oakhollow = Село у 2D
title-picture-oakhollow = Селяни розмовляють біля криниці
title-kind-quarthaven = Острів магів у 3D
title-picture-quarthaven = Чотири вежі на острові під мерехтливим куполом
title-how = Що потрібно
title-how-model = Модель, яка думатиме: обліковий запис OpenRouter, власний сервер на зразок Ollama або мала модель просто в цій вкладці, без ключа.
title-how-key = Більше нічого. Світ працює в цій вкладці, а ключ іде лише на вказаний вами сервер.
title-how-cost = Лічильник показує кожен виклик і його ціну, а на вашому денному ліміті виклики спиняються. Прихована вкладка нічого не витрачає.
title-daily = Справа дня — одна для всіх:

## Your own world

own-title = Ваш власний світ
own-about = Світ — це один текстовий файл: мапа, кілька людей і, за бажання, загадка. Перетягніть game.toml на цю сторінку, щоб зіграти.
own-choose = Обрати файл
own-play-oakhollow = Грати у 2D
own-play-quarthaven = Грати у 3D, з магією
own-faulty = У цей файл ще не можна грати:
own-mend = Виправити в майстерні
own-no-storage = Браузер не передав світ на сторінку гри. Дозвольте цьому сайту зберігати дані.

## The workshop

workshop = Майстерня
workshop-open = Відкрити майстерню
workshop-start = Почати з…
workshop-template = Найменший світ
workshop-replace = Вміст редактора не збережено. Усе одно замінити?
workshop-replace-yes = Замінити
workshop-download = Завантажити
workshop-editor = Файл game.toml
workshop-sound = Проблем немає.
workshop-line = Рядок
workshop-map = Мапа
workshop-point = Наведіть на клітинку, щоб побачити її стовпець і рядок.
workshop-stale = Це остання версія без проблем.
workshop-signs = Позначки
workshop-prompt = Запит для
workshop-deal = Інший розклад
workshop-unsaved = Браузер не зберігає цю чернетку. Завантажте її, перш ніж піти.
drafts = Чернетки
drafts-about = Кожна зберігається в цьому браузері, поки ви пишете. Шаблон або файл завжди відкривається окремою чернеткою.
drafts-name = Назва чернетки
drafts-open = Відкрити
drafts-delete = Видалити
drafts-sure = Видалити цю чернетку та її версії? Цього не можна скасувати.
drafts-lines = Рядків:
drafts-versions = Попередні версії відкритої чернетки
drafts-restore = Відновити
drafts-forked = Інша вкладка змінила цю чернетку, тож ваша триває як друга. Обидві є в «Чернетках».
drafts-too-many = У цьому браузері вже найбільша дозволена кількість чернеток. Видаліть одну в «Чернетках» і спробуйте знову.
