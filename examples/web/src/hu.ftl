web-games = Minden játék
web-heading = Egy doboz társasjáték
web-intro = Játssz gépi ellenfelekkel, vagy a barátaiddal ezen az eszközön. Semmi sem hagyja el a böngésződet.
web-choose = Válassz játékot
web-players = { $count } játékos
web-your-games = A játszmáid
web-more = Továbbiak
web-delete = Törlés
web-delete-confirm = Végleg törlöd ezt a játszmát?
web-damaged = Ez a mentett játszma sérült.
web-moves = { $moves } lépés
web-finished = Vége, { $moves } lépés
web-open = Fájl megnyitása
web-open-help = Folytass egy innen letöltött játszmát, vagy lépkedj végig egy PGN-, PDN-, ostábla- vagy PHH-fájlon. A fájlt az oldalra is húzhatod.
web-open-button = Fájl kiválasztása
web-language = Nyelv
web-colours = Színek
web-theme-auto = Auto
web-theme-light = Világos
web-theme-dark = Sötét
web-dismiss = Bezárás
web-new-game = Új játszma
web-variant = Szabályok
web-who-plays = Kik játszanak?
web-name = Név
web-name-of = { $side } neve
web-occupant =
    { $name ->
        [human] Ember
        [beginner] Kezdő gép
        [casual] Amatőr gép
        [strong] Erős gép
        [expert] Mester gép
       *[other] { $name }
    }
web-clock = Óra
web-no-clock = Nincs óra
web-clock-of =
    { $seconds ->
        [0] Fejenként { $minutes } perc
       *[other] { $minutes } perc + { $seconds } mp lépésenként
    }
web-house-rules = Házi szabályok
web-bad-rules = Így nem lehet játszani:
web-play = Játék
web-how-to-play = Játékszabály
web-speed = Tempó
web-speed-slow = Lassú tempó
web-speed-normal = Rendes tempó
web-speed-fast = Gyors tempó
web-speed-instant = Várakozás nélkül
web-step-through = Visszanézés
web-back-to-game = Vissza a játszmához
web-download = Letöltés
web-export = Exportálás más programnak
web-export-later = A fájlból látszanának a játékban lévő lapok. Két leosztás között vagy a játszma végén exportálj.
web-cannot-export = Ez a játszma nem exportálható:
web-cannot-show = Ez nem jeleníthető meg:
web-cannot-open = „{ $name }” nem nyitható meg:
web-other-tab = Ez a játszma egy másik lapon is folytatódott. Mindkettő megmarad: az itteni mostantól külön játszma.
web-not-kept = A böngésző nem őrzi meg ezt a játszmát, ezért töltsd le, mielőtt elmész:
web-file-help = Válaszd ki, melyik játszmát nézed végig.
web-bad-game = Ez a játszma nem olvasható:
web-bad-part = Eddig a hibáig látható:
web-back-to-file = A fájl összes játszmája
web-play-on = A játszma folytatása

# The seats are numbered as the element numbers them.
player = { table-player }
