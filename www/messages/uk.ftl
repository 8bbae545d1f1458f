# Translated from en.ftl by a language model. Names are not declined, so sentences keep them in the nominative.

language = Мова
language-name = Українська
language-in-english = Ukrainian
language-about = Інтерфейс переклала мовна модель.

product = Unscripted
tagline = Тут ніхто не грає за сценарієм.
pitch = Детективні ігри просто в цій вкладці. Кожен крок і слово кожного підозрюваного вирішує мовна модель у вас на очах. Шепочіть, торгуйтеся, брешіть чи лізьте в бійку: вони запам’ятають.

loading = Завантажується { $game }…
needs-script = Грі потрібен JavaScript. Дозвольте його для цієї сторінки й оновіть її.
fault-webgl = Браузер не дає сторінці WebGL 2, тож вона не може малювати. Увімкніть апаратне прискорення в налаштуваннях або спробуйте інший браузер.
fault-start = Гра не запустилася. Перевірте з’єднання й оновіть сторінку.
workshop-back = Назад до майстерні
workshop-copy = Скопіювати в майстерню
workshop-copy-about = Майстерня показує таємниці цього світу.
fault-link-damaged = Це посилання обрізане або пошкоджене. Деякі месенджери скорочують довгі посилання. Попросіть його ще раз або файл світу.
fault-link-huge = Це посилання містить більше, ніж може важити світ, тому його не відкрито.
fault-link-later = Це посилання створила новіша версія цього сайту.
fault-world = У цьому світі не можна грати:
fault-lost = Браузер забрав у сторінки графіку. Якщо гра не повернеться сама, оновіть сторінку.
fault-crash = Гра зупинилася через помилку. Оновіть сторінку, щоб грати далі.
reload = Оновити

join-you = Хто ви?
join-name = Ім’я
join-no-name = Скажіть, як вас називати.
join-role = Заняття
join-preview = Ваш вигляд
join-shuffle = Навмання
join-dress = Змінити вигляд
join-play = Грати
join-names = Зоряна Левко Орися Тиміш Дарина Остап Калина Устим
join-sign-in = Увійти через OpenRouter
join-sign-in-about = Модель працює там: близько 10 центів на годину, з денним лімітом.
join-other-minds = Ключ та інші способи
join-change = Змінити
join-stay = Не виходити в цьому браузері
join-whither = Друзі й налаштування
join-watch = Переглянути запис
find-server = Знайти мій сервер
find-looking = Шукаю на цьому комп’ютері…
find-none = На цьому комп’ютері не відповідає ні Ollama, ні LM Studio, ні llama-server. Запустіть щось із них і спробуйте знову.
glance-free = Це безплатно.
glance-cap = Витратить щонайбільше ${ $usd } на день.
done = Готово
join-continue = Продовжити
join-mindless = Роздивитися без моделі
look-skin = Шкіра
look-hair = Зачіска
look-hair_colour = Волосся
look-beard = Борода
look-hat = Убір
look-outfit = Одяг
look-colour = Колір
look-tool = У руках
look-spectacles = Окуляри
part-none = немає
part-tan = засмагла
part-pale = бліда
part-ruddy = рум’яна
part-dark = темна
part-short = коротка
part-long = довга
part-braid = коса
part-bun = ґулька
part-curly = кучері
part-bald = лисина
part-blond = білявий
part-hood = каптур
part-cap = шапка
part-straw = бриль
part-kerchief = хустка
part-helmet = шолом
part-pointed = ковпак
part-tunic = туніка
part-dress = сукня
part-robe = мантія
part-apron = фартух
part-armour = обладунок
part-green = зелений
part-teal = бірюзовий
part-blue = синій
part-purple = ліловий
part-rose = рожевий
part-red = червоний
part-orange = жовтогарячий
part-yellow = жовтий
part-brown = брунатний
part-white = білий
part-grey = сірий
part-black = чорний
part-staff = посох
part-spear = спис
part-hammer = молот
part-hoe = сапа
part-basket = кошик
part-keys = ключі
part-bow = лук
part-fedora = федора
part-bowler = казанок
part-top_hat = циліндр
part-cloche = клош
part-peaked_cap = кашкет
part-beanie = шапка
part-space_helmet = шолом скафандра
part-suit = костюм
part-coat = пальто
part-uniform = мундир
part-overalls = комбінезон
part-round = круглі
part-shades = темні

venue-title = Де і з ким?
venue-invited = Запрошення
venue-known = Закритий
venue-alone = Наодинці
venue-public = Відкритий
venue-private = Новий закритий
venue-invited-about = Закритий світ, до якого веде ваше посилання.
venue-known-about = Закритий світ, де ви вже грали. Ви повернетеся тим, ким були там.
venue-personal-about = Це особисте посилання: ви ввійдете як той, хто його створив.
venue-alone-about = Власний світ у цій вкладці.
venue-public-about = Спільний світ для всіх, хто має доступ до ретранслятора.
venue-private-about = Спільний світ для запрошених. Посилання отримаєте, щойно ввійдете.
pace = Темп
pace-lively = Жвавий: без пауз
pace-human = Людський: друкують
venue-relay = Ретранслятор
venue-relay-about = Адреса програми, що робить світ спільним. Її запускає хтось із друзів.
whose-public = Відкритий світ на { $relay }.
whose-private = Ваш закритий світ на { $relay }.
whose-invited = Закритий світ на { $relay }. Ви тут у гостях.
venue-bad-relay = Вкажіть адресу ретранслятора, як-от wss://relay.example.org або 192.168.1.20:9000.
venue-relay-thinks = Цей ретранслятор сам думає за персонажів, тож ключ не потрібен. Ваші слова йдуть до його моделі.

setup-title = Хто думає за персонажів?
setup-openrouter = OpenRouter
setup-server = Мій сервер
setup-tab = У цій вкладці
setup-key = Ключ OpenRouter
setup-paste-key = або вставте ключ
setup-get-key = Отримати
setup-models = Модель, далі запасні
setup-default-models = Типова модель
setup-preset = Тип сервера
setup-any-url = або будь-яка адреса, сумісна з OpenAI
preset-other = Оберіть…
presets-home = Удома
presets-hosted = У хмарі
preset-ollama = Ollama
preset-lmstudio = LM Studio
preset-llama = llama-server
setup-url = Адреса
setup-model = Модель
setup-server-key = Ключ, якщо потрібен
setup-slow = Він повільний: питати по одному й чекати
setup-free = Цей сервер безкоштовний
setup-price = Ціна за мільйон токенів:
setup-price-in = вхід $
setup-price-out = вихід $
setup-unpriced = Без ціни можна обмежити лише виклики. Викликів на день:
setup-remember = Запам’ятати ключ тут
setup-cap = За день не більше ніж $
setup-others = з них на інших гравців $
setup-ceiling = Викликів за хвилину
setup-bad-calls = Вкажіть ціле число викликів, від 1 до { $most }.
setup-bad-amount = Вкажіть суму від 0 до { $most }, як-от 0.25.
setup-sharing = Ваш ключ ніколи не потрапляє на ретранслятор. Натомість запити приходять у вкладку того, хто платить. У них є таємниці й підслуханий шепіт, зокрема ваш, і платник за бажання може їх прочитати або підробити відповідь.
setup-agree = Погоджуюся отримувати запити й платити за них
setup-must-agree = Поставте позначку, щоб позичити свій розум цьому світові, або ввійдіть без нього.
setup-privacy = Ключ іде лише на цей сервер. Туди ж ідуть запити з вашими словами у грі й таємницями персонажів.
setup-privacy-tab = Без ключа й безкоштовно. Ніщо зі сказаного вами нікуди не надсилається.
setup-plain-http = Сторінка прийшла простим HTTP, тож будь-хто в мережі міг її змінити. Беріть лише ключ із малим лімітом витрат.
setup-use = Узяти цей розум
setup-bad_url = Вкажіть адресу сервера, як-от http://localhost:11434/v1.
setup-secret_in_url = В адресі не має бути пароля чи «?». Для ключа є окреме поле.
setup-no_key = Персонажам потрібна модель. Увійдіть або вставте ключ.
setup-bad_key = Це не ключ: у ньому є пробіли або дивні символи. Скопіюйте його ще раз.
setup-no_model = Вкажіть модель.
setup-bad_models = Вкажіть щонайбільше три моделі, через кому.
setup-batch_model = Модель із «:batch» не вміє розмовляти. Приберіть це закінчення.

sign-in = Увійти
sign-in-waiting = Завершіть вхід у вікні, що відкрилося.
sign-in-blocked = Браузер заблокував вікно входу. Дозвольте спливні вікна для цієї сторінки або вставте ключ.
sign-in-refused = Вхід не завершено. Спробуйте ще раз або вставте ключ.
sign-in-failed = OpenRouter не видав ключа: можливо, час входу минув. Увійдіть ще раз.
sign-in-done = Можете закрити це вікно й повернутися до гри.
key-checking = Перевіряємо ключ…
key-good = Ключ працює.
key-limited = Ключ працює й може витратити ще ${ $usd }.
key-free-tier = Ключ працює. На його рахунку ще немає коштів, а більшості моделей вони потрібні.
key-used-up = Цей ключ вичерпав власний ліміт витрат. Підніміть його на OpenRouter або візьміть інший.
key-unchecked = OpenRouter не відповів, тож ключ не перевірено.
models-browse = Моделі
models-title = Моделі на OpenRouter
models-about = Ціни — за годину гри наодинці з безперервною розмовою, за прейскурантом. Найкраще грають малі й швидкі моделі.
models-search = Пошук
models-loading = Запитуємо список моделей…
models-unreachable = OpenRouter не надіслав списку. Назву моделі можна ввести вручну.
models-count = { $count ->
    [0] Моделей із такою назвою немає.
   *[other] { $shown } із { $count }: типові, далі найдешевші.
  }
models-no-defaults = OpenRouter вилучив усі типові моделі. Оберіть іншу.
model-unknown = На OpenRouter немає моделі { $id }. Оберіть зі списку.
model-price = близько ${ $usd } за годину
model-free = безкоштовна
model-unpriced = ціна змінна
model-must-reason = Вона спершу мусить міркувати: це повільніше й дорожче, ніж указано, а відповіді може й не бути.
model-rationed = Безкоштовні моделі дають 50 викликів на день — кілька хвилин гри.
model-retires = Її вилучать { $date }.
models-retires = { $id } вилучать { $date }. Тоді знадобиться інша модель.
models-default-retires = Типову модель { $id } вилучать { $date }. Її замінить наступна, і ціна може змінитися.
server-list = З’єднатися
server-needs-key = Вставте свій ключ до цього сервісу й натисніть «З’єднатися».
server-models = { $count ->
    [1] Є одна модель: { $names }.
   *[other] Моделей: { $count }, зокрема { $names }.
  }
server-no-models = Сервер відповідає, але не має чат-моделі. { $kind ->
    [ollama] Завантажте її: ollama pull llama3.2
   *[other] Завантажте її туди й з’єднайтеся знову.
  }
cure-cors = { $kind ->
    [ollama] Ollama працює, але не пускає цю сторінку. Перезапустіть із OLLAMA_ORIGINS={ $origin }
    [lmstudio] LM Studio працює, але не пускає сторінки. Увімкніть «Enable CORS» у налаштуваннях сервера або виконайте: lms server start --cors
    [llama] llama-server працює, але не пускає цю сторінку. Перезапустіть із --cors-origins { $origin }
   *[other] Сервер працює, але не пускає цю сторінку. Дозвольте джерело { $origin } у його налаштуваннях CORS.
  }
cure-down = За адресою { $server } ніхто не відповідає. { $kind ->
    [ollama] Запустіть Ollama або виконайте: ollama serve
    [lmstudio] Запустіть сервер LM Studio або виконайте: lms server start --cors
    [llama] Запустіть llama-server і перевірте порт: новіші випуски беруть 9931.
   *[other] Перевірте адресу і чи запущено сервер.
  }
cure-permission = Браузеру заборонено пускати { $origin } до вашого комп’ютера й мережі. Дозвольте це в налаштуваннях сайту, біля рядка адреси.
prompt-open = Браузер питає, чи може ця сторінка звертатися до вашого комп’ютера або мережі. Відповідайте біля адресного рядка.
cure-unreadable = { $server } відповів, але браузерові не дозволено прочитати відповідь. Найчастіше це відхилений ключ: перевірте його.
cure-mixed = Ця сторінка відкрита через HTTPS, і браузер може не пустити її до { $server }. Дайте серверу адресу https:// або запустіть гру самі: «cargo play».
tab-choose = Модель для цієї вкладки
tab-model = { $name }, { $size } МБ
tab-own-file = Мій файл GGUF
tab-own-url = Адреса файлу GGUF
tab-cpu = У цьому браузері модель не може користуватися відеокартою, тож працюватиме повільно: хвилини на запуск і від хвилини на відповідь. До того ж такі малі моделі часто верзуть дурниці.
tab-gpu = Мала модель працює на вашій відеокарті через WebGPU. Глузду в неї менше, ніж у хмарної.
tab-download = Завантажити
tab-download-size = Завантажити { $size } МБ
tab-start = Запустити
tab-cancel = Скасувати
tab-remove = Видалити
tab-no-file = Оберіть файл .gguf.
tab-bad-url = Вкажіть адресу файлу, що закінчується на .gguf.
tab-not-loaded = Моделі ще немає в цій вкладці. Спершу завантажте її.
tab-downloading = Модель завантажується: { $percent }%. Тим часом можна роздивитися.
tab-starting = Модель запускається…
tab-warming = Модель читає правила: { $percent }%. Тим часом можна роздивитися.
tab-ready = Модель готова.
tab-failed-download = Не вдалося завантажити й зберегти модель. Перевірте адресу, з’єднання й вільне місце; для збереження також потрібен HTTPS. ({ $said })
tab-failed-file = Це не модель GGUF розміром до 2 ГБ.
tab-failed-start = Модель не запустилася. Можливо, вона пошкоджена або завелика для цього пристрою. ({ $said })
test = Випробувати
test-cancel = Скасувати випробування
test-name = Мандрівник
test-greeting = Добрий день! Хто ви?
test-thinking = Вітаємося з кимось…
test-said = { $who } відповідає: «{ $line }»
test-silent = { $who } вирішує промовчати.
call-took = Тривало { $seconds } с, ціна: { $cost ->
    [unknown] невідома
    [free] нічого
    [estimated] близько ${ $usd }
   *[named] ${ $usd }
  }.
test-no-schema = Сервер не приймає схеми, тож деякі відповіді можуть бути непридатні.
test-unusable = Сервер відповів, але { $why }. Спробуйте ще раз або оберіть іншу модель.
test-nobody = Не було кого спитати.
test-not-ready = Випробуйте, коли модель буде готова.

trouble-no-mind = Усі стоять, бо за них не думає жодна модель.
trouble-unusable = Персонаж нічого не зробив, бо { $why }. Його спитають ще раз.
trouble-hopeless = Відповідей поспіль без рішення: { $count }, тож виклики зупинено. В останній { $why }. Спробуйте іншу модель.
trouble-detail = Сервер відповів: { $said }
trouble-none-lent = Ви не позичаєте розуму, тож персонажі думають, лише поки за них платить інший гравець.
trouble-relay-resting = Персонажі стоять: модель ретранслятора дає збої. Ретранслятор пробує далі.
trouble-relay-spent = Персонажі стоять: ретранслятор вичерпав ліміт витрат. Його господар може підняти ліміт.
limit-cap = Виклики спинено, щоб не перейти ваш ліміт ${ $usd } на день.
limit-spent = Витрачено сьогодні: ${ $usd }.
limit-held = Відкладено ${ $usd }: це найбільше, що можуть коштувати виклики, які не назвали ціни.
limit-next = Наступний виклик може коштувати ${ $usd }, а це більше, ніж лишилося.
limit-calls = Виклики спинено на вашому ліміті { $calls } на день, бо ціна цього сервера невідома. Вкажіть ціну або дозвольте більше викликів.
limit-rate = Ваш розум відпочиває: за цю хвилину його спитали найбільшу дозволену кількість разів.
limit-ceiling = Виклики на цю хвилину вичерпано. Відповідь буде за { $seconds } с.
limit-size = Запит був задовгий, і його не надіслано вашій моделі.
limit-others = Відкладене на інших гравців вичерпано. Тепер ви платите лише за власні розмови.
trouble-raise = Підняти ліміт
trouble-price = Вказати ціну
trouble-key = Змінити ключ
trouble-change = Обрати розум
trouble-retry = Ще раз
unusable-blank = відповідь моделі була порожня
unusable-too_long = відповідь моделі була задовга
unusable-only_thinking = модель лише міркувала й не відповіла
unusable-no_object = модель написала прозу замість JSON
unusable-cut_off = відповідь моделі обірвалася
unusable-malformed = JSON моделі не читався
unusable-no_fields = JSON моделі не був рішенням
trouble-stopped = Персонажі стоять, і нічого не витрачається. { $why }
trouble-price-unseen = { $why } За той виклик могли стягнути плату, а ціна ще невідома, тож наступного не буде без вашої згоди.
trouble-passing = { $why } Сторінка спробує ще раз сама.
failure-unreachable = { $server } не відповідає.
failure-timeout = Модель думала задовго. Якщо так триватиме, оберіть швидшу або позначте свій сервер як повільний.
failure-too_slow_here = На цьому пристрої модель думала понад три хвилини. Оберіть меншу.
failure-bad_key = Ключ відхилено. Вставте його ще раз або створіть новий.
failure-no_credit = На рахунку чи ключі скінчилися кошти. Поповніть і спробуйте ще раз.
failure-daily_limit = Безкоштовні виклики на сьогодні вичерпано. Оберіть платну модель або поверніться після півночі за UTC.
failure-no_model = На сервері немає такої моделі. Перевірте назву або оберіть іншу.
failure-no_provider = Жоден постачальник цієї моделі не відповідає вашим налаштуванням приватності чи ціни. Змініть їх або модель.
failure-too_long = Запит не вміщається в контекст моделі. Дайте їй щонайменше 4096 токенів або оберіть іншу.
failure-bad_request = Сервер відхилив запит навіть у найпростішому вигляді. Оберіть іншу модель.
failure-moderated = Фільтр постачальника відхилив одну мить гри. Якщо так триватиме, оберіть іншу модель.
failure-forbidden = Сервер відмовляє цьому обліковому запису чи регіону. Оберіть іншу модель або сервер.
failure-rate_limited = Сервер просить менше викликів.
failure-reserved = Залишок такий малий, що поточні виклики зарезервували його весь.
failure-overloaded = Сервер моделі перевантажений.
failure-server_error = На сервері моделі стався збій.
failure-broken_off = Відповідь моделі обірвалася.
failure-empty = Модель нічого не написала.
failure-reasoning = Модель витрачає всі токени на міркування, навіть коли їх більше. Оберіть таку, що відповідає одразу.
failure-not_a_model = { $server } відповідає не як модель. Перевірте адресу.

list-separator = ,{ " " }
someone = Хтось
everyone = Усі
close = Закрити
menu = Меню
home = На головну
no-place = У дорозі
acts = Дії
mute-sound = Вимкнути всі звуки
health = Здоров’я
clock = День { $day }, { $time }
meter-calls = { $calls ->
    [one] { $calls } виклик
    [few] { $calls } виклики
   *[many] { $calls } викликів
}
meter-spent = ${ $usd } із ${ $cap }
meter-estimated = ≈{ meter-spent }
meter-at-least = понад { meter-spent }
meter-held = ${ $usd } відкладено
meter-unpriced = викликів: { $calls } із { $cap } · токенів: { $tokens }
meter-rate = ${ $usd }/год
meter-time = по { $seconds } с
meter-no-mind = Без розуму
meter-not-ready = Розум не готовий
meter-resting = Розум відпочиває
meter-stopped = Розум спинено
meter-bad-key = Спинено: ключ відхилено
meter-no-credit = Спинено: немає коштів
meter-capped = Спинено на ліміті
meter-title = Сьогоднішні виклики моделі й витрачені гроші. Натисніть, щоб змінити розум.
account-calls = Викликів сьогодні в усіх вкладках: { $calls }, токенів: { $tokens }.
account-unpriced = Викликів без відомої ціни, не врахованих у сумі: { $calls }.
account-others = На інших гравців: ${ $usd }.
account-unstored = Цей браузер не зберігає цього, тож після перезавантаження лік почнеться з нуля.
stopped = Світ на паузі й нічого не витрачає. Клацніть або натисніть клавішу, щоб грати далі.
down-title = Вас збито з ніг.
down = Ви можете лише говорити. Підведетеся щонайбільше за { $seconds } с або раніше, якщо хтось допоможе.
dead = Ви можете спостерігати. Прокинетеся вдома за { $seconds } с.
dead-for-good = У цьому світі мертві не прокидаються. Можете спостерігати або почати новий світ через меню.
dead-thought = { $name } думає: «{ $words }»
dead-said = Наостанок { $name } каже: «{ $words }»
dead-began = З чого почалося: { $deed }
pose-dead = без життя
pose-asleep = спить
night-near = { $place } (неподалік)
night-home-to-bed = іде додому спати
pose-down = лежить без сил
pose-yielding = здається
log = Що ви бачили й чули
log-welcome-back = Ви там, де зупинилися.
log-begun-anew = Цей світ почався знову або забув вас. Ваші давніші нотатки лишилися в хроніці й записнику.
log-still-you = Цей світ уже знає вас як { $name } ({ $calling }), тож тут ви лишаєтеся собою. Щоб грати кимось іншим, почніть інший світ.
settings-damaged = Частину збережених налаштувань не вдалося прочитати, тож їх відкладено. Перевірте модель і ліміт.
settings-later = Ваші налаштування зберегла новіша версія, тож ця сторінка їх не використовує й не змінює. Перезавантажте, щоб отримати новішу.
log-not-remembered = Браузер не зберіг ключа, тож наступного разу його доведеться вставити знову.
talk-addressee = Кому
talk-voice = Голос
talk-line = Ваші слова
talk-leave = щоб іти
talk-send = Надіслати
talk-follow = Іти слідом
talk-protect = Захищати
talk-strike = Ударити
talk-help-up = Підняти
talk-kill = Убити
talk-yield = Здатися
dictate = Натисніть і говоріть
dictate-sure = Щоб перетворити мовлення на текст, браузер може надсилати звук із мікрофона своєму виробникові, як-от Google чи Apple. Ця сторінка отримує лише текст. Увімкнути мікрофон?
dictate-yes = Увімкнути
dictate-silence = Нічого не почуто. Тримайте кнопку й говоріть.
dictate-no-microphone = Сторінка не має мікрофона. Дозвольте його в налаштуваннях сайту, біля рядка адреси.
dictate-failed = Браузер не зміг перетворити мовлення на текст. Можливо, для цього потрібне з’єднання.
voice-whisper = Шепіт
voice-normal = Голос
voice-shout = Крик
talk-to = { $voice ->
    [whisper] { $name }: прошепотіти…
    [shout] { $name }: крикнути…
   *[normal] { $name }: сказати…
}
talk-to-all = { $voice ->
    [whisper] Прошепотіти…
    [shout] Крикнути…
   *[normal] Сказати щось…
}
hearers-none = Ніхто з тих, кого ви бачите, не почує.
hearers-clear = Почують: { $clear }.
hearers-faint = Почують лише уривки: { $faint }.
hearers-both = Почують: { $clear }; уривками: { $faint }.
pick-someone = Спершу оберіть когось.
event-speech = { $voice ->
    [whisper] { $actor } шепоче
    [shout] { $actor } кричить
   *[normal] { $actor }
}
event-speech-to = { $voice ->
    [whisper] { $actor } → { $target }, пошепки
    [shout] { $actor } → { $target }, криком
   *[normal] { $actor } → { $target }
}
event-far-shout = Хтось кричить, та задалеко, щоб розібрати.
harm = { $amount ->
    [0] { "" }
   *[other] { " " }(−{ $amount })
}
healing = { $amount ->
    [0] { "" }
   *[other] { " " }(+{ $amount })
}
event-blow = { $actor } б’є, { $target } дістає удар{ harm }.
event-protect = { $actor } стає на захист; за спиною — { $target }.
event-walk = { $actor } рушає.
event-accusation = { $actor } звинувачує: це { $target }!
event-noise = Ви щось чуєте, але не бачите.
event-death = { $whom ->
    [other] { $actor } вбиває: { $target } гине.
    [self] { $actor } гине.
   *[nobody] { $actor } когось убиває.
}
event-revival = { $actor } оживає.
event-down = { $whom ->
    [other] { $actor } збиває з ніг: { $target } падає.
    [self] { $actor } падає без сил.
   *[nobody] { $actor } когось збиває з ніг.
}
event-yield = { $whom ->
    [other] { $actor } здається; { $target } бере гору.
   *[nobody] { $actor } здається.
}
event-help-up = { $actor } подає руку, і { $target } підводиться.
silence-chosen = { $name } вам не відповідає.
silence-unheard = { $name } вас не чує.
silence-parted = { $name } уже не може вам відповісти.
silence-failed = { $name } не відповість: модель не дала нічого придатного. Скажіть ще раз.
silence-busy = { $name } поки не відповідає: модель зайнята.
silence-retrying = { $name } поки не відповідає: модель дала збій, її запитають знову.
silence-no_model = { $name } поки не може відповісти: за персонажів не думає жодна модель.
silence-stopped = { $name } поки не може відповісти.

refused-version = Сторінка і світ мають різні версії. Оновіть сторінку.
refused-not_joined = Спершу ввійдіть.
refused-already_joined = Ви вже ввійшли.
refused-world_full = Цей світ заповнений.
refused-bad_name = Оберіть ім’я до { $name_chars } літер, цифр, пробілів, дефісів чи апострофів, і не таке слово, як «you».
refused-name_taken = Тут хтось або щось уже має таке ім’я.
refused-bad_language = Сторінка хибно назвала свою мову. Оновіть її.
refused-unknown_role = У цьому світі немає такого заняття.
refused-empty_line = Спершу щось напишіть.
refused-long_line = Це довше за { $line_chars } символів. Скажіть частинами.
refused-too_fast = Не так швидко.
refused-dead = Мертві нічого не можуть.
refused-down = Вас збито з ніг: ви можете лише говорити.
refused-not_down = Ця людина не потребує, щоб її піднімали.
refused-not_in_sight = Ви втратили цю людину з очей.
refused-target_dead = Ця людина мертва.
refused-already_accused = Своє єдине звинувачення ви вже висунули.
refused-no_way = Туди немає дороги.
refused-unknown_action = Тут цього зробити не можна.

satchel = Торба
satchel-in-hand = У руках
satchel-out-of-sight = Сховано від очей
satchel-carried = У вас є
satchel-empty = У вас нічого немає.
satchel-nobody = Щоб дати, показати чи запропонувати, спершу оберіть когось.
search-here = Пошукати тут
nearby-things = Речі
hunger-hungry = Голод
hunger-famished = Знемога
log-hungry = Вам хочеться їсти.
log-famished = Ви знемагаєте від голоду.
lot = { $plural } × { $count }
something = щось
with-notes = { $name } ({ $notes })
whose-you = ваше
whose-other = належить: { $name }
price-words = «{ $words }»
lock-locked = замкнено
lock-broken = замок зламано
handling-take = Узяти
handling-put = Покласти
handling-hide = Сховати тут
handling-pocket = У торбу
handling-give = Дати
handling-give-to = Дати: { $name }
handling-show = Показати
handling-show-to = Показати: { $name }
handling-hold = Узяти в руки
handling-search = Обшукати
handling-eat = З’їсти
handling-drink = Випити
handling-read = Прочитати
handling-lock = Замкнути
handling-unlock = Відімкнути
handling-knock = Постукати
handling-force = Виламати
dealings = Речі: { $name }
dealings-offer = Обмін
dealings-holds = { $name } тримає: { $things }
tray-walk = Пройти
tray-buy = Купити…
tray-offer = Обмін…
tray-show = Показати: { $gives }
tray-put-in = Покласти всередину
tray-inside = Усередині
tray-on-them = При собі має
tray-nothing = Нічого.
tray-hidden = видно лише після обшуку
tray-count = Скільки
tray-fewer = На одне менше
tray-more = На одне більше
tray-all = Усе
tray-none-in-sight = Поблизу не видно жодної речі.

offer-title = Пропозиція: { $name }
offer-gives = Ви даєте
offer-asks = Ви просите
asking-things = Річ
asking-words = Послугу
asking-nothing = Нічого
wanted = Яку річ?
wanted-count = Скільки просите
wanted-words = Що треба зробити
wanted-words-hint = наприклад: мовчання
suggestions = Речі, які ви бачили
offer-make = Запропонувати: { $gives } ⇄ { $price }
offer-gift = Дати: { $gives }
offer-unpriced = Напишіть, що ви просите: до { $most } символів.
offer-theirs = { $name } пропонує вам: { $gives }. Натомість просить: { $price }.
offer-mine = { $name } має вашу пропозицію: { $gives }. Ви просите: { $price }.
offer-search-theirs = { $name } просить дозволу вас обшукати.
offer-search-mine = Ви просите дозволу на обшук; вирішує { $name }.
offer-waiting = Чекаємо на відповідь…
offer-you-carry = У вас є: { $things }.
offer-key = відповісти
offer-accept = Згода
offer-refuse = Відмова

event-take = { $place ->
    [person] { $actor } забирає, а { $target } втрачає: { $things }.
    [site] { $actor } виймає: { $things } — { $site }.
   *[none] { $actor } бере: { $things }.
}
event-put = { $place ->
    [site] { $actor } кладе всередину: { $things } — { $site }.
   *[none] { $actor } кладе: { $things }.
}
event-hide = { $actor } робить схованку: { $things }.
event-pocket = { $actor } ховає при собі: { $things }.
event-hold = { $actor } дістає: { $things }.
event-give = { $actor } дає, а { $target } отримує: { $things }.
event-show = { $actor } показує, а { $target } розглядає: { $things }.
event-search = { $place ->
    [person] { $actor } обшукує, а { $target } чекає.
    [site] { $actor } обшукує: { $site }.
   *[none] { $actor } щось шукає довкола.
}
event-found = { $place ->
    [person] { $target } має при собі: { $things }.
    [site] Ви знаходите: { $things } — { $site }.
   *[none] Ви знаходите: { $things }.
}
event-found-nothing = Ви нічого не знаходите.
event-eat = { $actor } їсть: { $things }.
event-drink = { $actor } п’є: { $things }.
event-read = { $actor } читає: { $things }.
event-lock = { $actor } замикає: { $site }.
event-unlock = { $actor } відмикає: { $site }.
event-knock = { $actor } стукає: { $site }.
event-force = { $actor } починає виламувати: { $site }.
event-break = { $actor } ламає замок: { $site }.
event-make = { $actor } виготовляє: { $things }.
event-offer = { $actor } пропонує: { $things }. { $target } має дати натомість: { $price }.
event-offer-unheard = { $actor } пропонує, а { $target } зважує: { $things }.
event-trade = { $actor } погоджується й отримує: { $things }. { $target } дістає натомість: { $price }.
event-trade-unheard = { $target } дає, а { $actor } приймає: { $things }.
event-ask-search = { $actor } просить дозволу на обшук; вирішує { $target }.
event-allow-search = { $actor } дозволяє: { $target } може обшукати.
event-refuse = { $actor } відмовляє; { $target } чує «ні».
event-lapse = { $target } не відповідає, і { $actor } знімає пропозицію.
event-missing = { $place ->
    [site] Зникло: { $things } — { $site }.
   *[none] З вашої торби зникло: { $things }.
}
event-noise-knock = Ви чуєте стукіт.
event-noise-force = Ви чуєте, як десь ламають замок.

refused-not_there = Цього там уже немає.
refused-not_carried = У вас цього немає.
refused-too_few = Стільки немає.
refused-satchel_full = Торба повна. Спершу щось покладіть.
refused-their_satchel_full = Ця людина більше не понесе.
refused-no_room = Там для цього немає місця.
refused-fixed = Цього не зрушити.
refused-held = Це хтось тримає. Хіба що віддасть або здасться.
refused-too_big = Це завелике, щоб сховати при собі.
refused-locked = Замкнено.
refused-no_key = У вас немає потрібного ключа.
refused-not_locked = Тут не замкнено.
refused-lock_broken = Замок зламано.
refused-no_use = З цього нічого не вийде.
refused-not_awake = Ця людина спить.
refused-moved_away = Ця людина відійшла.
refused-no_offer = Ця пропозиція вже не чинна.
refused-offer_empty = Запропонованого вже немає.
refused-cannot_pay = У вас немає того, що просять.
refused-bad_price = У пропозиції треба коротко сказати, що ви просите.

help-next-thing = Наступна річ, або клацніть на ній
help-offer = До пропозиції, що чекає на вас
help-things-title = Речі
help-things = Торба вміщує до { $kinds } видів речей. Інші бачать лише те, що у вас у руках. Хто бачив, як ви щось узяли, той знає, а власник дізнається, коли подивиться. Сховане можна знайти лише пошуком. Хто не спить і не здався, може відмовитися від обшуку. Замок відмикають ключем або ламають: це гучно й лишає слід.
help-trade-title = Пропозиції
help-trade = У пропозиції сказано, що ви даєте і що просите. Якщо її приймуть протягом { $seconds } с, обмін відбудеться одразу. Попросите послугу — це хабар: ніщо не змушує дотримати слова.

nearby = Поруч
nearby-about = Оберіть людину, щоб підійти й заговорити, або місце, щоб піти туди.
nearby-people = У полі зору
nearby-nobody = Нікого.
nearby-places = Місця
nearby-scene = місце злочину
nearby-beside = біля вас
nearby-paces = { $paces ->
    [one] { $paces } крок
    [few] { $paces } кроки
   *[many] { $paces } кроків
} на { $heading }
nearby-health = здоров’я { $health }
heading-north = північ
heading-north_east = північний схід
heading-east = схід
heading-south_east = південний схід
heading-south = південь
heading-south_west = південний захід
heading-west = захід
heading-north_west = північний захід

relay-connecting = З’єднання…
relay-unreachable = { $relay } недоступний або не пускає цю сторінку. Перевірте адресу. Можливо, його господареві треба додати --allow-origin { $origin }
relay-blocked = Браузер не пускає цю сторінку до ретранслятора. Візьміть адресу wss:// або відкрийте сторінку, яку віддає сам ретранслятор.
relay-misbehaves = Ретранслятор надіслав щось неприпустиме, тож сторінка від’єдналася.
relay-lost = З’єднання обірвалося.
relay-retrying = Пробуємо ще раз…
relay-rejoin = Назад до входу
farewell-relay_is_older = Ретранслятор старіший за цю сторінку. Попросіть господаря оновити його або відкрийте сторінку, яку він віддає.
farewell-relay_is_newer = Ретранслятор новіший за цю сторінку. Оновіть її або відкрийте сторінку, яку він віддає.
farewell-unreadable = Ретранслятор не зміг прочитати повідомлення сторінки. Оновіть її.
farewell-too_big = Ретранслятор відхилив задовге повідомлення.
farewell-too_fast = Ретрансляторові надіслано забагато за раз.
farewell-too_many_connections = З однієї адреси дозволено з’єднань: { $limit }. Закрийте іншу вкладку.
farewell-too_many_worlds = На ретрансляторі вже найбільша кількість закритих світів: { $limit }. Увійдіть у відкритий або спробуйте пізніше.
farewell-bad_world_name = Це посилання пошкоджене, або його світу вже немає. Попросіть його ще раз.
farewell-too_many_new_worlds = Ретранслятор дозволяє створювати з однієї адреси { $limit } світів на годину. Приєднайтеся до наявного або зачекайте хвилину.
farewell-too_many_new_names = Ретранслятор пускає з однієї адреси { $limit } новачків на годину. Зачекайте хвилину.
farewell-gave_way = Світ був повний, і ваше місце дісталося тому, хто чекав. Вас пам’ятають, і ви можете повернутися.
farewell-not_invited = Цього світу вже немає, або запрошення змінено. Попросіть нове посилання.
farewell-removed = Творець цього світу вилучив вас із нього.
farewell-replaced = Ви ввійшли в цей світ з іншої вкладки.
farewell-stalled = З’єднання зависло.
farewell-world_ended = Світ зупинився через помилку.
farewell-deleted = Творець цього світу видалив його.
farewell-storage_full = На ретрансляторі немає місця для ще одного світу. Увійдіть у відкритий або зверніться до господаря.
farewell-unopenable = Ретранслятор не може відкрити збереження цього світу. Причину господар знайде в журналі.
shared-delete = Видалити цей світ
shared-delete-sure = Видалити цей світ для всіх? Скасувати це неможливо.
farewell-stopping = Ретранслятор зупинено.
refused-not_the_maker = Це може лише творець закритого світу.
friends = Друзі
log-invite = Цей світ ваш. Запрошення — у меню, в розділі «Друзі».
invite = Запросити когось
invite-private = Увійти може кожен, хто має це посилання. Нове посилання скасує його для всіх, хто ще не заходив.
invite-public = Цей світ відкритий для всіх, хто має доступ до ретранслятора.
invite-loopback = Це посилання працює лише на цьому комп’ютері. Щоб могли приєднатися інші, запустіть ретранслятор із --host 0.0.0.0.
invite-copy = Копіювати посилання
invite-copied = Скопійовано.
invite-copy-it = Його виділено: скопіюйте.
invite-new = Нове посилання
guests = Хто грає
guests-about = Це бачите лише ви. Вилучений не ввійде, доки ви його не повернете; вилучення створює нове посилання.
guests-none = Поки що більше нікого.
guest-here = тут
guest-away = відсутній
guest-removed = вилучено
guest-remove = Вилучити
guest-remove-named = Вилучити: { $name }
guest-readmit = Повернути
guest-readmit-named = Повернути: { $name }
personal = Грати з іншого браузера
personal-about = Хто відкриє це посилання, стане вами, з усіма вашими правами на цьому ретрансляторі. Нікому його не давайте.
personal-link = Ваше особисте посилання
personal-copy = Копіювати моє посилання
mute = Заглушити
mute-about = Ви не бачитимете їхніх слів. Їм про це не скажуть.

relations = Стосунки
relations-about = Оберіть обличчя. Стрілка показує ставлення одного до іншого: зелена — тепле, червона — холодне.
relations-changed = Пунктир означає, що ставлення змінилося.
dossier-plan = План: «{ $plan }»
dossier-day = Плани на день
dossier-promises = Невиконані обіцянки й борги
dossier-changes = Що змінилося
dossier-shift = { $who } → { $of }, { $change }, через сприйняте: «{ $over }»
dossier-judged = { $who } → { $of }, { $change }, з думкою: «{ $over }»
dossier-opinions = Ставлення
dossier-recollections = Що пам’ятає { $name }
dossier-log = { $name }: останні події
relations-cell = { $who } → { $of }: { $feeling ->
    [friend] дружба
    [liked] приязнь
    [disliked] неприязнь
    [hated] ненависть
   *[neutral] байдужість
}

world = Світ
worlds = Збережені світи
worlds-short = Світи
worlds-about = Світ, у якому граєте наодинці, сам зберігається в цьому браузері. Експортуйте його, щоб мати копію, перенести або розмістити на ретрансляторі. Спільний світ живе на ретрансляторі, а браузер зберігає шлях до нього й ваші нотатки.
worlds-none = Поки що немає.
world-new = Новий світ
world-name = { $player }, { $game }
world-name-public = { $player }, { $game } (відкритий)
world-name-private = { $player }, { $game } (закритий)
world-rename = Назва світу
world-about = { $when }. Збережено { $date }.
world-playing = { $when }. Ви зараз у ньому граєте.
world-play = Грати
world-export = Експорт
world-delete = Видалити
world-delete-sure = Видалити «{ $name }»? Скасувати це неможливо.
world-forget = Забути
world-forget-sure = Забути «{ $name }»? Ваш літопис й закріплене буде видалено. Світ лишиться на ретрансляторі, але вам знадобиться посилання.
world-import = Імпортувати файл
world-imported = «{ $name }» імпортовано.
world-export-present = Експортувати цей незбережений світ
world-leave-sure = Цей світ не збережено. Усе одно вийти?
world-leave-yes = Вийти
world-leave = Грати в іншому світі
save-too_large = Файл більший за { $most } МіБ, а таких збережень не буває.
save-not_text = Файл не є текстом у UTF-8. Якщо ви його редагували, збережіть у UTF-8.
save-cut_off = Збереження обірване. Скопіюйте або експортуйте його ще раз.
save-not_a_save = Цей файл не є збереженим світом.
save-newer = Збереження з новішого випуску, ніж ця сторінка. Оновіть її або відкрийте його там, де створили.
save-other_game = Це світ іншої гри, { $detail }. Імпортуйте його на її сторінці.
save-corrupt = Збереження пошкоджене: { $detail }.
save-impossible = У збереженні неможливий стан: { $detail }.
shelf-full = У браузері більше немає місця для цього сайту. Видаліть якийсь світ або звільніть місце.
shelf-forbidden = Браузер не дозволяє цій сторінці зберігати світи.
shelf-gone = Цей світ видалено в іншій вкладці.
shelf-ousted = У цьому світі грають в іншій вкладці.
unsaved-full = Світ не зберігається: у браузері немає місця. Експортуйте його, інакше він зникне разом із вкладкою.
unsaved-forbidden = Світ не зберігається: браузер не дозволяє. Експортуйте його, інакше він зникне разом із вкладкою.
unsaved-ousted = Цей світ відкрито або видалено в іншій вкладці, тож ця його більше не зберігає. Експорт збереже те, що сталося тут.
unsaved-shared = Ретранслятор зберігає цей світ, але браузер не зберігає вашої хроніки, закріпленого й заглушених. Хроніку можна експортувати.
unsaved-unreadable = Цей світ не зберігається, бо таке збереження не вдалося б відкрити. Останнє справне лишається. { $why }
visit-damaged = Ваші нотатки про цей світ не вдається прочитати. Забудьте його у збережених світах і ввійдіть за посиланням.
visit-become = Ви вже граєте тут як { $name }. Стати натомість тим, хто створив це посилання? Щоб знову бути { $name }, доведеться забути цей світ у збережених світах.
visit-become-yes = Стати ними
visit-stay = Лишитися: { $name }

chronicle = Літопис
chronicle-search = Шукати слова або час
chronicle-person = Особа
chronicle-days = День
chronicle-all-days = Усі дні
chronicle-day = День { $day }
chronicle-count = Це останні { $shown } із { $count } рядків. Давніші знайде пошук. Літопис зберігає { $most }.
chronicle-empty = Нічого показати.
chronicle-export = Експорт у текст
chronicle-file = Літопис { $game }
spoilers = Спойлери: показувати, чому вони так діють і що думають
replay = Записати гру
replay-about = Запис відтворюється без моделі й не містить ключа. Сторінка пам’ятає до останньої години, відколи її відкрито.
replay-from = Від
replay-to = До
replay-length = Тривалість: { $length }
replay-contents = Що в ньому є
replay-perceived = Лише побачене й почуте мною
replay-secrets = Також таємниці: увесь світ і причини кожного вчинку. Це може розкрити справу.
replay-prompts = Таємниці, а також усі запити й сирі відповіді
replay-shared = У ньому лише побачене й почуте вами, зокрема те, що вам шепотіли.
replay-watch = Переглянути
replay-save = Зберегти у файл
replay-file = { $player } у { $game }
replay-saved = Збережено. Щоб переглянути, оберіть «Подивитися хвилину гри» на головній сторінці й перетягніть туди файл.
replay-unsaved = Цей браузер не зміг запакувати файл.
replay-unopened = Браузер не відкрив запис у новій вкладці. Дозвольте цьому сайту спливні вікна та сховище або збережіть файл.
replay-too-large = Стільки запис не вмістить. Оберіть коротший відтинок.
replay-empty = Ще нічого не сталося.

why = Чому?
why-sure = «Чому?» показує, що персонаж знав і думав, а це може розкрити справу. Увімкнути спойлери? Вимкнути їх можна в Літописі.
why-yes = Показати
why-who = Вирішує { $who }. { $when }.
why-perceived = Сприйнято
why-noticed = Помічено
why-recalled = Пригадано
why-thought = Думка
why-chose = Вибір
why-said = Сказано
why-promised = Обіцянка
why-planned = Заплановано
why-step-meet = зустріч: { $name }
why-step-dropped = { $at } · скасовано
why-being-written = Відповідь іще пишеться. Цю частину вже виконано.
why-broken-off = На цьому відповідь обірвалася. Написане вже почали виконувати, тож воно лишається чинним.
why-idle = Нічого не сталося: минав час.
why-nothing = Нічого.
why-model = Вирішила модель { $model }.
why-prompt = Увесь запит
why-reply = Необроблена відповідь
why-forgotten = Це було надто давно: зберігаються лише останні { $most } рішень.

case-lead = Кажуть, { $name } щось знає. Де бачили нещодавно: { $place }.
opening-begin = Почати
case-how = Кілька людей мають по одній зачіпці. Пришпилюйте їхні слова, а звинувачуйте з Нотатника.
notebook = Нотатник
notebook-cast = Хто тут є і де почався їхній день
pin = Пришпилити
unpin = Відшпилити
undo = Скасувати
pinned = Пришпилено в Нотатнику.
unpinned = Відшпилено.
pins-full = Нотатник уміщає { $most } рядків. Спершу відшпиліть якийсь.
pins-none = Ще нічого не пришпилено. Тисніть «Пришпилити» біля почутого.
accuse = Звинуватити
accuse-whom = Хтось у полі зору…
accuse-about = У вас одне звинувачення — в очі й перед усіма. Воно відкриє правду.
accuse-sure = Це { $name }? Звинуватити можна лише раз.
ending-right = Ви мали рацію
ending-wrong = Ви помилилися
ending-found = Це { $culprit }.
ending-missed = Ви думали, що це { $accused }, але це { $culprit }.
ending-holders = По підказці мали: { $names }.
ending-knew = Що саме сказали кожному з них, мовою світу
ending-new = Нова загадка
ending-go-on = Грати далі
ending-again = Знову побачити правду


help = Довідка
help-controls = Керування
help-taps = Торкніться когось, щоб підійти й заговорити. Торкніться землі, щоб іти; двома пальцями змінюйте масштаб.
help-walk = Іти, або клацніть на землі
help-zoom = Масштаб, або коліщатко чи щипок
help-talk = Написати репліку й надіслати
help-leave = Припинити писати
help-pick = Наступна людина, або клацніть на ній
help-protect = Закрити собою або підняти лежачого
help-strike = Ударити або вбити лежачого
help-yield = Здатися, коли вас поранено
help-voice = Шепіт, голос або крик
help-minds-title = Жодного сценарію
help-minds = Персонаж діє, лише коли за нього вирішує модель. { $pace ->
    [lively] На ваші слова чи удар він відповідає одразу. Про решту думає після { $settle } с тиші.
   *[human] Він думає після { $settle } с тиші, не частіше ніж раз на { $gap } с, а тоді ще бере час на слова.
} Просіть про що завгодно: піти за вами, відкрити таємницю, дати вам спокій. Він може погодитися, відмовити чи збрехати, і він пам’ятає.
help-why = Натисніть «Чому?» біля будь-яких слів чи вчинку персонажа, щоб побачити, що він сприйняв, згадав і подумав. Це може розкрити справу, тож спершу вас запитають.
help-senses-title = Зір і слух
help-senses = Усі бачать на { $sight } кроків, якщо не заважає стіна. Шепіт чути на { $whisper } кроку, голос — на { $normal }, крик — на { $shout }. У дальній половині цієї відстані слова губляться. Стіни приглушують.
help-harm-title = Удари
help-harm = Здоров’я — { $health }, і кожні { $heal } с повертається одиниця. Удар забирає від { $least } до { $most }, а в сплячого — усе. Кому більше нічого втрачати, той падає й може лише говорити. Він підводиться за { $down } с, а якщо його піднімуть — одразу й дістає { $helped } здоров’я.
help-force-title = Здача і смерть
help-force = Персонаж обирає, як далеко зайти: один удар, доки супротивник не здасться чи не впаде, або на смерть. Здача зупиняє лише другий напад і триває, доки ви не зробите щось інше. Ви вбиваєте, лише коли нападаєте на того, хто вже лежить без сил. { $death }
help-death = Мертві прокидаються вдома за { $death } с і пам’ятають убивцю.
help-death-final = У цьому світі мертві не прокидаються.
help-opinions-title = Ставлення
help-opinions = Воно буває від −{ $limit } до { $limit }. Слова змінюють його щонайбільше на { $words } за раз. Перший удар коштує { $struck } в очах жертви, { $saw } — свідка і { $friend } — друзів жертви. Кожні { $fade } с забувається одиниця.
help-cost-title = Скільки це коштує
help-cost = Кожне рішення — один виклик вашої моделі, щонайбільше { $ceiling } за хвилину; лічильник показує їх разом із ціною. Світ спиняється, поки вкладку приховано, і після { $idle } хв без ваших дій.

## A crime: which case

case = Справа
case-any = Нова, навмання
case-daily = Справа дня ({ $number })
case-linked = Справа { $number }, з вашого посилання
case-link = Ви починаєте справу { $number }. Усім, хто її грає, випадає та сама ніч.
case-link-unused = Для справи з посилання потрібен новий світ: власний або приватний.
case-link-bad = Це посилання не називає справи: її номер — ціле число від 0 до { $most }. Попросіть посилання ще раз або зіграйте іншу.
case-link-no-crime = У цьому світі немає нумерованих справ, тож номер із посилання нічого не змінює.
case-another = Інша справа
case-how-crime = Розпитайте, хто де був, і обшукайте місце злочину. Третього вечора буде суд, і вам доведеться переконати громаду.

## A crime: the notebook

leaf-case = Справа
leaf-claims = Слова
leaf-signs = Прикмети
leaf-things = Речі
leaf-hours = Години
own-night = Ту ніч ви проспали, і ніхто не може цього підтвердити. Кожен голосує за когось або ні за кого. Вирішує більшість, і засудити можуть вас.
fact-scene = Місце
fact-loot = Зникло
fact-trial = Суд
claims-about = Що вам казав кожен. Збрехати може будь-хто. Пришпиліть слова, щоб навести їх комусь або судові.
signs-about = Прикмети тих, кого ви зустріли. Позначте ті, які, на вашу думку, має винний, і ті, кому якоїсь бракує, зблякнуть тут і в «Годинах».
signs-unmet = ще не бачилися
evidence-about = Що ви знайшли і що несете. Щоб знайти більше, ідіть туди, де щось може бути сховане, і виберіть у торбі «Пошукати тут».
evidence-site = знайдено: { $site }
evidence-noted = Це доказ. Усе знайдене записано в Нотатнику, і про це можна розповісти на суді.
evidence-open = Відкрити Нотатник
evidence-carried = у вас
hours-about = Заповнюйте самі: де був кожен тієї ночі? Тут ніщо не перевіряється.
hours-mark = Позначка
hours-suspected = Підозра
hours-cleared = Викреслити
cite = Цитата…
cite-to = Навести: { $name }
quotation = { $name }: «{ $words }»
event-quote = { $actor } повторює чужі слова ({ $speaker })
event-quote-to = { $actor } наводить чужі слова ({ $speaker }), а { $target } слухає
confirm-no = Ще ні
confirm-keep = Залишити
handling-destroy = Знищити
destroy-sure = Знищити це: { $things }? Вороття не буде, і хто побачить, той знатиме.
event-destroy = { $actor } знищує: { $things }.
refused-sturdy = Це надто міцне, щоб знищити.
refused-never_said = Ці слова вже не можна навести.

## A crime: passing time

wait = Чекати або спати
wait-about = Година минає десь за секунду. Це припиниться, щойно ви щось зробите або до вас заговорять.
wait-hour = Годину
wait-noon = До полудня
wait-evening = До вечора
wait-night = До ночі
wait-trial = До суду
wait-sleep = Спати до ранку
wait-sleep-about = Спершу ви підете на нічліг.
wait-sitting = Під час суду не можна ні чекати, ні спати.
log-to-bed = Ви рушаєте на нічліг.
passing-wait = Чекаєте до: { $when }
passing-sleep = Спите до ранку
passing-alone = Час минає. Будь-яка дія це припинить.
passing-shared = Час летить, лише поки всі гравці чекають або сплять.
passing-stop = Досить

## A crime: the trial

nobody = ніхто
trial-now = Зараз
trial-call = Скликати суд зараз
trial-call-sure = Скликати суд зараз? Він лише один, і ним справа закінчиться.
trial-call-sure-shared = Вимагати суду? Він почнеться, коли цього захоче половина гравців. Він лише один, і закінчить справу для всіх.
trial-ring = Бити в дзвін
trial-callers = { $count ->
    [0] Ще ніхто не вимагав.
   *[other] Вимагають ({ $count }): { $names }.
  }
log-summons = Дзвін кличе всіх на суд. Місце: { $place }.
log-hearing = Слухання почалося. Викладіть справу, розпитайте кого хочете, а тоді оголосіть голосування.
log-vote = Слухання скінчилося. Тепер кожен вирішує сам.
banner-called = Суд почнеться, коли його захоче половина гравців
banner-summons = Дзвін кличе на суд
banner-coming = { $count ->
    [0] Хто вирішив прийти, уже в дорозі.
   *[other] Ще вирішують, чи йти: { $count }
  }
banner-walk = Іти: { $place }
banner-hearing = Слухання
banner-floor = Слухання: говорить { $name }
banner-vote-called = Ви вимагаєте голосування
banner-left = Ще { $time }, якщо всі мовчать.
banner-vote = Голосування
banner-deciding = Ще вирішують: { $count }
banner-count = Лічать голоси
banner-no-model = Суд чекає на модель.
hearers-court = Чують усі, хто на суді.
charge = Викласти справу
charge-again = Змінити звинувачення
charge-prepare = Підготувати звинувачення
charge-who = Хто це зробив?
charge-how = Як?
charge-where = Де сховали здобич?
charge-choose = Виберіть…
charge-unsaid = Не казати
charge-words = Ваші доводи
charge-words-hint = Вони знають лише те, що бачили, і те, що почують зараз.
charge-evidence = Докази з ваших речей і пришпилених слів: { $count } із { $most }
charge-make = Подати судові
charge-early = Чернетка зберігається. Подати її можна, коли почнеться слухання.
charge-away = Чернетка зберігається. Спершу прийдіть на суд: { $place }.
charge-nameless = Назвіть, хто це зробив.
charge-late = Слухання скінчилося.
vote-call = До голосування
vote-call-sure = Ви нікого не звинуватили. Усе одно голосувати?
event-charge = { $actor } звинувачує: це { $name }.
event-charge-how = Як: { $what }.
event-charge-where = Схованка: { $what }.
event-charge-evidence = Докази: { $what }
event-vote = { $actor } голосує: це { $name }.
event-vote-nobody = { $actor } нікого не визнає винним.
bubble-charge = Це { $name }!
bubble-vote = Голос: { $name }
bubble-vote-nobody = Голос: ніхто
refused-wrong_stage = На цьому етапі суду так не можна.
refused-not_at_court = Це роблять на суді, а вас там немає.
refused-bad_charge = Звинуватити можна лише когось іншого з цього світу.
refused-too_many_exhibits = Для одного звинувачення доказів забагато. Приберіть якісь.
refused-too_many_charges = Більше звинувачувати не можна.
help-banner = До кнопок угорі, під час чекання чи суду
help-case-title = Справа
help-case = Злочин справді стався, і кожен знає лише свою частину тієї ночі. Невинні теж мають таємниці, тож брехня ще не доводить вини. Питайте, де вони були й кого бачили. «Пошукати тут» знаходить сховане в межах { $paces } кроків. Пришпилені слова можна навести комусь іншому. Пісковий годинник угорі дає часові минути.
help-trial-title = Суд
help-trial = Він буде третього вечора або коли ви скличете його з Нотатника. Кожен персонаж сам вирішує, чи прийти. У межах { $paces } кроків від суду можна викласти справу, до { $charges } разів, додавши до { $exhibits } речей і пришпилених слів. Звинувачений відповідає, а всі присутні чують усе, крім шепоту. Тоді вимагайте голосування, або воно настане після { $minutes } хвилин тиші. Голосують лише персонажі, кожен на свій розсуд. Засуджують того, проти кого найбільше голосів, навіть вас, а за рівності — нікого.

## A crime: the epilogue

outcome-believed = Правда ваша, і вам повірили
outcome-doubted = Правда ваша, та вам не повірили
outcome-overtaken = Винного знайшли без вас
outcome-miscarried = Засудили не того
outcome-convicted = Засудили вас
outcome-unsolved = Винний лишився на волі
verdict = Вирок громади: це { $name }.
verdict-nobody = Громада нікого не засудила.
finding-who = Хто
finding-how = Як
finding-where = Де
finding-right = Як ви й казали
finding-wrong = Ви казали: { $answer }
finding-unsaid = Ви не сказали
motive = Мотив: { $motive }
accounts = Ніч кожного і що вам казали
account-culprit = злочин
account-secret = є таємниця
account-night = Що було
account-said = Що казали вам
account-watch = Дивитися ніч: { $name }
noticed-stayed = Поруч: { $what }.
noticed-out = Не було вдома: { $what }.
noticed-passed = Проходили повз: { $what }.
noticed-figure = Постать у темряві: { $what }.
noticed-prowler = Постать у масці: { $what }.
noticed-laden = Постать зі здобиччю: { $what }.
noticed-noise = Було чути: { $what }.
noticed-no-sign = прикмет не розгледіти
votes = Голоси
votes-none = Ніхто не голосував.
night = Погляд назад: та ніч
night-watch = Подивитися ту ніч
night-back = Назад
night-follow = Стежити
night-play = Далі
night-pause = Пауза
result = Ваш результат
result-about = Він нічого не виказує, тож друг може спробувати ту саму справу.
result-title = Unscripted: { $game }, справа { $number }
result-taken = День { $day } · реплік: { $lines }
result-copy = Скопіювати результат

## Hints, one at a time

hint-walk = { $input ->
    [touch] Щоб іти, торкніться землі.
   *[keys] Щоб іти, клацніть по землі або тисніть W A S D.
}
hint-talk = { $input ->
    [touch] Торкніться когось, напишіть будь-що й надішліть.
   *[keys] Клацніть когось, напишіть будь-що й натисніть Enter.
}
hint-whisper = { $input ->
    [touch] Вас чують інші. Торкніться поля, оберіть «Шепіт» і щось скажіть.
   *[keys] Вас чують інші. Станьте поруч, оберіть «Шепіт» і щось скажіть.
}
hint-scene = Злочинець лишив сліди. Де: { $place }.
hint-search = Обшукайте місце, щоб знайти сховане. Ця кнопка є і в торбі.
hint-notebook = У Нотатнику вгорі — усе почуте й знайдене. Відкрийте його.
shortcut-walk_there = Піти туди
shortcut-walk_up = Підійти й спитати
shortcut-search_here = { search-here }
hint-skip = Пропустити підказку
hints-again = Показати підказки знову

## What is in a character’s head. An English page has the prompt’s own words for the gists.

gist-noted = Нотатка: «{ $what }»
gist-unsaid = Ви не сказали: «{ $what }»
gist-done = Це зроблено.
gist-failed = Задумане не вдалося.
gist-charge = { $name } звинувачує: це { $what }.
gist-unheard = { $name } щось каже, але не чути.
gist-summons = Дзвін кличе всіх на суд: { $what }.
gist-floor = Усі чекають на ваше слово.
gist-vote = Час голосувати.
gist-verdict = Вирок громади: це { $what }.
gist-no-verdict = { verdict-nobody }
gist-knocking = { event-noise-knock }
gist-noise = { event-noise }
gist-came = З’являється { $name }.
gist-left = { $name } зникає з очей.
gist-busy = { $name }: { $what }
gist-walked-up = До вас підходить { $name }.
gist-in-the-way = { $name } заступає вам дорогу.
gist-woke = Ви прокидаєтеся.
gist-got-up = Ви підводитеся.
gist-hungry = { log-hungry }
gist-met = Зустріч відбулася: { $name }, { $what }.
gist-not-met = Зустріч не відбулася: { $name }, { $what }.
gist-killed = Вас убиває { $what }.
gist-died = Ви гинете.
gist-arrived = Ви на місці: { $what }.
gist-reached = Ви дійшли, поруч { $name }.
gist-locked = Замкнено: { $what }.
action-continue = продовжувати
action-stay = стояти
action-follow = іти слідом
action-go = іти
action-walk_away = відійти
action-attack = нападати
action-flee = тікати
action-go_home = іти додому
action-sleep = спати
action-work = працювати
action-wander = гуляти
action-protect = захищати
action-yield = здатися
action-help_up = допомогти встати
action-take = узяти
action-put = покласти
action-hide = сховати
action-give = дати
action-show = показати
action-search = шукати
action-use = використати
action-lock = замкнути
action-unlock = відімкнути
action-destroy = знищити
action-accept = погодитися
action-refuse = відмовити
action-force = ламати замок
action-handle = поратися з річчю
action-dead = { pose-dead }
action-down = { pose-down }
action-one_blow = один удар
action-until_they_yield = доки не здасться
action-to_the_death = до смерті
